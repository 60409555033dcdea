package workbook.code.edit;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.Types;
import workbook.code.source.JavaFile.Range;

/** Edits that put one variable, field or method in the place of another, or swap two indexes or arguments. */
final class NameEdits {
    private static final int NEAREST_VARIABLES = 4;

    private NameEdits() {}

    static void of(Node node, Consumer<SmallEdit> found) {
        endsOfLoop(node).filter(end -> end.is(TypeKind.INT)).forEach(end -> otherEnds(end, found));
        if (node.tree() instanceof IdentifierTree) {
            node.element().ifPresent(element -> name(node, element, found));
        } else if (node.tree().getKind() == Tree.Kind.INT_LITERAL && node.text().matches("[01]")) {
            nearestInts(node).forEach(name -> found.accept(node.becomes(5, name)));
        } else if (node.tree() instanceof UnaryTree step
                && step.getKind().name().endsWith("CREMENT")
                && node.parent().tree() instanceof ExpressionStatementTree) {
            String start = node.child(step.getExpression()).text()
                    + (step.getKind().name().endsWith("INCREMENT") ? " += " : " -= ");
            nearestInts(node).forEach(name -> found.accept(node.becomes(4, start + name)));
        } else if (node.tree() instanceof MemberSelectTree select) {
            member(node, select, found);
        } else if (node.tree() instanceof ArrayAccessTree outer
                && outer.getExpression() instanceof ArrayAccessTree inner) {
            found.accept(
                    node.swap(3, inner.getIndex(), outer.getIndex()).inFamily("indexes of " + inner.getExpression()));
        } else if (node.tree() instanceof NewArrayTree array) {
            swaps(node, array.getDimensions(), found);
            List<? extends ExpressionTree> items = array.getInitializers();
            swaps(node, items == null || items.size() > 4 ? List.of() : items, found);
        } else if (node.tree() instanceof NewClassTree call) {
            Lookalikes.collections(node, call, found);
            swaps(node, call.getArguments(), found);
        } else if (node.tree() instanceof MethodInvocationTree call) {
            call(node, call, found);
        }
    }

    /** Whether two names differ in one letter at most, as {@code i} and {@code j} or {@code r1} and {@code c1} do. */
    static boolean areAlike(String one, String other) {
        return one.length() == other.length()
                && IntStream.range(0, one.length())
                                .filter(i -> one.charAt(i) != other.charAt(i))
                                .count()
                        <= 1;
    }

    /** The first value of a loop's counter, and what its test compares the counter with. */
    private static Stream<Node> endsOfLoop(Node node) {
        Tree parent = node.parent().tree();
        if (node.tree() instanceof VariableTree counter
                && parent instanceof ForLoopTree
                && counter.getInitializer() != null) {
            return Stream.of(node.child(counter.getInitializer()));
        }
        boolean isInTest = node.outwards()
                .skip(1)
                .map(Node::tree)
                .dropWhile(tree -> tree instanceof ParenthesizedTree || tree.getKind() == Tree.Kind.CONDITIONAL_AND)
                .limit(1)
                .anyMatch(tree -> tree.getKind().name().endsWith("_LOOP"));
        return isInTest && node.tree() instanceof BinaryTree test
                ? Stream.of(node.child(test.getRightOperand()))
                : Stream.empty();
    }

    private static void otherEnds(Node end, Consumer<SmallEdit> found) {
        variablesAt(end)
                .filter(variable -> variable.asType().getKind() == TypeKind.INT
                        || variable.asType().getKind() == TypeKind.ARRAY)
                .map(variable ->
                        variable.getSimpleName() + (variable.asType().getKind() == TypeKind.ARRAY ? ".length" : ""))
                .forEach(name -> Stream.of("", " + 1", " - 1")
                        .forEach(step -> found.accept(end.becomes(SmallEdit.LAST_RANK, name + step))));
    }

    private static void name(Node node, Element element, Consumer<SmallEdit> found) {
        if (node.text().matches("this|super")) {
            return;
        }
        if (element instanceof VariableElement && node.is(TypeKind.INT) && !node.isTarget()) {
            found.accept(node.becomes(6, "0"));
            found.accept(node.becomes(6, "1"));
        }
        Stream<Element> others = element instanceof VariableElement
                ? variablesAt(node)
                : element instanceof ExecutableElement ? siblings(element) : Stream.empty();
        others.filter(other -> canStandFor(node, other, element))
                .map(other -> other.getSimpleName().toString())
                .distinct()
                .forEach(other -> found.accept(node.becomes(areAlike(other, node.text()) ? 3 : 4, other)));
    }

    private static void member(Node node, MemberSelectTree select, Consumer<SmallEdit> found) {
        String name = select.getIdentifier().toString();
        Range range = new Range(node.range().end() - name.length(), node.range().end());
        Node owner = node.child(select.getExpression());
        if (owner.type() instanceof ArrayType array && name.equals("length")) {
            if (array.getComponentType().getKind() == TypeKind.ARRAY
                    || array.getComponentType().toString().equals("java.lang.String")) {
                String call = array.getComponentType().getKind() == TypeKind.ARRAY ? "" : "()";
                found.accept(node.becomes(3, owner.text() + "[0].length" + call));
            }
            if (owner.tree() instanceof ArrayAccessTree row) {
                found.accept(node.becomes(3, owner.child(row.getExpression()).text() + ".length"));
            }
            return;
        }
        node.element().ifPresent(element -> {
            boolean isTheirs = node.code().trees().getTree(element) != null;
            siblings(element)
                    .filter(other -> canStandFor(node, other, element))
                    .map(other -> other.getSimpleName().toString())
                    .filter(other -> isTheirs || Lookalikes.areMixedUp(name, other))
                    .distinct()
                    .forEach(other -> found.accept(
                            node.replace(isTheirs ? 3 : 2, range, other).inFamily(name + " to " + other)));
        });
    }

    private static void call(Node node, MethodInvocationTree call, Consumer<SmallEdit> found) {
        if (!call.getMethodSelect().toString().matches("Math\\.(max|min)")) {
            swaps(node, call.getArguments(), found);
        }
        if (call.getMethodSelect() instanceof MemberSelectTree select
                && call.getArguments().size() == 1
                && select.getIdentifier().contentEquals("compareTo")) {
            found.accept(
                    node.swap(3, select.getExpression(), call.getArguments().get(0)));
        }
    }

    private static void swaps(Node node, List<? extends Tree> items, Consumer<SmallEdit> found) {
        for (int i = 0; i < items.size(); i++) {
            for (int j = i + 1; j < Math.min(items.size(), i + 3); j++) {
                if (node.child(items.get(i)).hasTypeOf(node.child(items.get(j)))) {
                    found.accept(node.swap(2 + j - i, items.get(i), items.get(j)));
                }
            }
        }
    }

    private static boolean canStandFor(Node node, Element other, Element element) {
        Types types = node.code().types();
        if (other.getSimpleName().equals(element.getSimpleName())
                || (node.isTarget() && other.getModifiers().contains(Modifier.FINAL))) {
            return false;
        }
        if (element instanceof ExecutableElement method) {
            return other instanceof ExecutableElement rival
                    && rival.getParameters().size() == method.getParameters().size()
                    && (node.code().trees().getTree(rival) == null
                            || rival.asType().toString().equals(method.asType().toString()));
        }
        return other instanceof VariableElement && types.isSameType(other.asType(), element.asType());
    }

    private static Stream<Element> siblings(Element member) {
        Element owner = member.getEnclosingElement();
        return owner == null || !(owner.getKind().isClass() || owner.getKind().isInterface())
                ? Stream.empty()
                : List.<Element>copyOf(owner.getEnclosedElements()).stream();
    }

    private static Stream<String> nearestInts(Node node) {
        return variablesAt(node)
                .filter(variable -> variable.asType().getKind() == TypeKind.INT)
                .limit(NEAREST_VARIABLES)
                .map(variable -> variable.getSimpleName().toString());
    }

    /** The variables and fields that are in scope, the nearest first. */
    private static Stream<Element> variablesAt(Node node) {
        boolean isStatic = node.outwards()
                .anyMatch(around -> around.tree() instanceof MethodTree method
                        && method.getModifiers().getFlags().contains(Modifier.STATIC));
        return node.outwards()
                .flatMap(around -> declaredBy(around.tree()).stream()
                        .filter(VariableTree.class::isInstance)
                        .map(around::child)
                        .filter(variable -> around.tree() instanceof ClassTree
                                || variable.range().end() <= node.range().start()))
                .filter(variable -> !(variable.parent().tree() instanceof EnhancedForLoopTree loop)
                        || variable.parent().child(loop.getStatement()).range().start()
                                <= node.range().start())
                .flatMap(variable -> variable.element().stream())
                .filter(variable -> !isStatic
                        || !variable.getKind().isField()
                        || variable.getModifiers().contains(Modifier.STATIC));
    }

    private static List<? extends Tree> declaredBy(Tree tree) {
        if (tree instanceof BlockTree block) {
            return block.getStatements();
        } else if (tree instanceof ForLoopTree loop) {
            return loop.getInitializer();
        } else if (tree instanceof EnhancedForLoopTree loop) {
            return List.of(loop.getVariable());
        } else if (tree instanceof MethodTree method) {
            return method.getParameters();
        } else if (tree instanceof LambdaExpressionTree lambda) {
            return lambda.getParameters();
        } else if (tree instanceof CaseTree branch) {
            return Objects.requireNonNullElse(branch.getStatements(), List.<StatementTree>of());
        }
        return tree instanceof ClassTree type ? type.getMembers() : List.of();
    }
}
