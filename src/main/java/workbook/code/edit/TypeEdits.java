package workbook.code.edit;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Edits that add or drop a cast, widen a small type, or turn an {@code int} into a {@code long} together with all that its value flows into. */
final class TypeEdits {
    /** For each variable and method, those that are given its value. */
    private final Map<Element, Set<Element>> flows = new HashMap<>();

    /** For each variable and method of type int, the places that say so. */
    private final Map<Element, List<Node>> mentions = new LinkedHashMap<>();

    private final Set<Element> indexes = new HashSet<>();

    private TypeEdits() {}

    static void of(List<Node> nodes, Consumer<SmallEdit> found) {
        TypeEdits edits = new TypeEdits();
        for (Node node : nodes) {
            inOnePlace(node, found);
            edits.study(node);
        }
        edits.linkSharedDeclarations();
        Set<Element> all = new LinkedHashSet<>();
        for (Element first : edits.mentions.keySet()) {
            Set<Element> reached = edits.reachedFrom(first);
            if (Collections.disjoint(reached, edits.indexes)) {
                // These come first, because they are few.
                // Also, an overflow needs a large input, on which each edit is slow to try.
                edits.widen(0, reached).ifPresent(found);
                all.addAll(reached);
            }
        }
        edits.widen(1, all).ifPresent(found);
    }

    private static void inOnePlace(Node node, Consumer<SmallEdit> found) {
        if (node.tree() instanceof PrimitiveTypeTree && node.is(TypeKind.BYTE, TypeKind.SHORT, TypeKind.FLOAT)) {
            found.accept(node.becomes(1, node.is(TypeKind.FLOAT) ? "double" : "int"));
        } else if (node.tree() instanceof TypeCastTree cast && node.isNumber()) {
            Node operand = node.child(cast.getExpression());
            found.accept(node.becomes(2, operand.text()).inFamily("no cast"));
            if (node.is(TypeKind.INT)) {
                found.accept(node.becomes(3, "(long) " + operand.text()));
            }
        } else if (node.tree() instanceof BinaryTree binary && node.is(TypeKind.INT, TypeKind.LONG)) {
            Node left = node.child(binary.getLeftOperand());
            Node user = node.outwards()
                    .skip(1)
                    .filter(around -> !(around.tree() instanceof ParenthesizedTree))
                    .findFirst()
                    .orElseThrow();
            if (node.is(TypeKind.INT) && user.is(TypeKind.LONG, TypeKind.DOUBLE)) {
                found.accept(left.becomes(3, "(long) " + left.asOperand()));
            }
            if (binary.getKind() == Tree.Kind.DIVIDE && user.is(TypeKind.DOUBLE)) {
                found.accept(left.becomes(2, "(double) " + left.asOperand()));
            }
        }
    }

    private void study(Node node) {
        Tree tree = node.tree();
        if (tree instanceof VariableTree variable) {
            node.element().ifPresent(element -> {
                mention(element, node, variable.getType());
                flow(node, variable.getInitializer(), element);
                if (node.parent().tree() instanceof EnhancedForLoopTree loop) {
                    origins(node.parent().child(loop.getExpression())).forEach(from -> link(from, element));
                }
            });
        } else if (tree instanceof MethodTree method) {
            node.element().ifPresent(element -> mention(element, node, method.getReturnType()));
        } else if (tree instanceof AssignmentTree plain) {
            origins(node.child(plain.getVariable())).forEach(to -> flow(node, plain.getExpression(), to));
        } else if (tree instanceof CompoundAssignmentTree compound) {
            origins(node.child(compound.getVariable())).forEach(to -> flow(node, compound.getExpression(), to));
        } else if (tree instanceof ArrayAccessTree cell) {
            origins(node.child(cell.getIndex())).forEach(indexes::add);
        } else if (tree instanceof ReturnTree result) {
            node.outwards()
                    .filter(around -> around.tree() instanceof MethodTree)
                    .limit(1)
                    .flatMap(method -> method.element().stream())
                    .forEach(method -> flow(node, result.getExpression(), method));
        } else if (tree instanceof MethodInvocationTree call
                && node.element().orElse(null) instanceof ExecutableElement method
                && !method.isVarArgs()
                && node.code().trees().getTree(method) != null) {
            for (int i = 0; i < call.getArguments().size(); i++) {
                flow(node, call.getArguments().get(i), method.getParameters().get(i));
            }
        }
    }

    private void mention(Element element, Node parent, @Nullable Tree type) {
        if (type instanceof ArrayTypeTree array) {
            mention(element, parent, array.getType());
        } else if (type instanceof PrimitiveTypeTree primitive
                && primitive.getPrimitiveTypeKind() == TypeKind.INT
                && parent.child(type).isWritten()) {
            mentions.computeIfAbsent(element, any -> new ArrayList<>()).add(parent.child(type));
        }
    }

    /** An int fits into a long, but two arrays must have the very same type. */
    private void flow(Node parent, @Nullable Tree value, Element to) {
        if (value instanceof NewArrayTree array) {
            mention(to, parent, array.getType());
        } else if (value != null) {
            origins(parent.child(value)).forEach(from -> {
                link(from, to);
                if (parent.child(value).is(TypeKind.ARRAY)) {
                    link(to, from);
                }
            });
        }
    }

    /** The variables and methods whose type decides that of an expression. */
    private static Stream<Element> origins(Node node) {
        Tree tree = node.tree();
        List<? extends Tree> parts = List.of();
        if (tree instanceof BinaryTree binary && node.isNumber()) {
            parts = List.of(binary.getLeftOperand(), binary.getRightOperand());
        } else if (tree instanceof ConditionalExpressionTree choice) {
            parts = List.of(choice.getTrueExpression(), choice.getFalseExpression());
        } else if (tree instanceof ParenthesizedTree inner) {
            parts = List.of(inner.getExpression());
        } else if (tree instanceof UnaryTree unary) {
            parts = List.of(unary.getExpression());
        } else if (tree instanceof ArrayAccessTree cell) {
            parts = List.of(cell.getExpression());
        } else if (tree instanceof MethodInvocationTree call && node.text().startsWith("Math.")) {
            parts = call.getArguments();
        }
        return parts.isEmpty()
                ? node.element().stream()
                : parts.stream().map(node::child).flatMap(TypeEdits::origins);
    }

    /** In {@code int sum, best;} one word gives the type of both. */
    private void linkSharedDeclarations() {
        Map<List<Object>, Element> firstAt = new HashMap<>();
        mentions.forEach((element, types) -> {
            Element first = firstAt.computeIfAbsent(
                    List.of(types.get(0).file(), types.get(0).range()), any -> element);
            link(first, element);
            link(element, first);
        });
    }

    private void link(Element from, Element to) {
        flows.computeIfAbsent(from, any -> new LinkedHashSet<>()).add(to);
    }

    private Set<Element> reachedFrom(Element first) {
        Set<Element> reached = new LinkedHashSet<>();
        Deque<Element> next = new ArrayDeque<>(List.of(first));
        while (!next.isEmpty()) {
            Element element = next.remove();
            if (mentions.containsKey(element) && reached.add(element)) {
                next.addAll(flows.getOrDefault(element, Set.of()));
            }
        }
        return reached;
    }

    private Optional<SmallEdit> widen(int rank, Set<Element> elements) {
        return SmallEdit.together(
                rank,
                elements.stream()
                        .flatMap(element -> mentions.getOrDefault(element, List.of()).stream())
                        .collect(Collectors.toMap(
                                type -> List.of(type.file(), type.range()),
                                type -> type.becomes(rank, "long"),
                                (one, same) -> one))
                        .values()
                        .stream()
                        .toList());
    }
}
