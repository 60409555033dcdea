package workbook.code.edit;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.VariableElement;
import workbook.code.source.JavaFile.Range;

/** Edits that drop a statement, add a jump after it, change its keyword, move it by one place, or swap two variables all through it. */
final class StatementEdits {
    private StatementEdits() {}

    /** {@code nodes} are all those of the solution. */
    static void of(Node node, List<Node> nodes, Consumer<SmallEdit> found) {
        Tree tree = node.tree();
        boolean isJump = tree instanceof BreakTree || tree instanceof ContinueTree;
        if (isJump && node.outwards().anyMatch(StatementEdits::isLoop)) {
            found.accept(
                    tree instanceof BreakTree
                            ? keyword(node, 3, "break", "continue")
                            : keyword(node, 3, "continue", "break"));
        }
        if (isJump || tree instanceof ExpressionStatementTree) {
            Tree parent = node.parent().tree();
            if (!(parent instanceof ForLoopTree loop) || loop.getStatement().equals(tree)) {
                found.accept(node.becomes(
                        isJump ? 3 : 5, parent instanceof BlockTree || parent instanceof CaseTree ? "" : "{}"));
            }
        } else if (tree instanceof IfTree choice) {
            branches(node, choice, found);
        } else if (tree instanceof WhileLoopTree) {
            found.accept(keyword(node, 5, "while", "if"));
        } else if (tree instanceof BlockTree block) {
            neighbours(node, block.getStatements(), found);
        }
        if (isLoop(node) || tree instanceof MethodTree) {
            exchanges(node, nodes, found);
        }
    }

    private static void branches(Node node, IfTree choice, Consumer<SmallEdit> found) {
        if (choice.getThenStatement() instanceof BlockTree block
                && !block.getStatements().isEmpty()
                && block.getStatements().get(block.getStatements().size() - 1) instanceof ExpressionStatementTree last
                && node.outwards().anyMatch(StatementEdits::isLoop)) {
            Node statement = node.child(block).child(last);
            Stream.of(" break;", " continue;")
                    .forEach(jump -> found.accept(statement.becomes(4, statement.text() + jump)));
        }
        if (choice.getElseStatement() == null) {
            found.accept(keyword(node, 4, "if", "while"));
            return;
        }
        Range gap = node.between(choice.getThenStatement(), choice.getElseStatement());
        found.accept(node.replace(3, gap, node.text(gap).replaceFirst("\\belse\\b ?", "")));
    }

    private static void neighbours(Node block, List<? extends StatementTree> statements, Consumer<SmallEdit> found) {
        for (int i = 1; i < statements.size(); i++) {
            if (statements.get(i - 1) instanceof ExpressionStatementTree first
                    && statements.get(i) instanceof ExpressionStatementTree second
                    && block.child(first).isWritten()) {
                found.accept(block.swap(5, first, second));
            }
        }
    }

    /** Rows and columns are often mixed up in a whole loop, or in a whole method. */
    private static void exchanges(Node scope, List<Node> nodes, Consumer<SmallEdit> found) {
        Range range = scope.range();
        Map<String, List<Node>> uses = nodes.stream()
                .filter(node -> node.tree() instanceof IdentifierTree && node.file() == scope.file())
                .filter(node ->
                        range.start() <= node.range().start() && node.range().end() <= range.end())
                .filter(node ->
                        node.element().orElse(null) instanceof VariableElement && isKnownThroughout(node, scope))
                .collect(Collectors.groupingBy(Node::text, TreeMap::new, Collectors.toList()));
        uses.forEach((one, ofOne) -> uses.forEach((other, ofOther) -> {
            if (one.compareTo(other) < 0
                    && NameEdits.areAlike(one, other)
                    && ofOne.get(0).hasTypeOf(ofOther.get(0))) {
                SmallEdit.together(
                                4,
                                Stream.concat(
                                                ofOne.stream().map(use -> use.becomes(4, other)),
                                                ofOther.stream().map(use -> use.becomes(4, one)))
                                        .toList())
                        .ifPresent(found);
            }
        }));
    }

    /** Whether the variable is declared outside the scope, or at the top level of its body. */
    private static boolean isKnownThroughout(Node use, Node scope) {
        return use.element()
                .map(variable -> use.code().trees().getPath(variable))
                .map(declaration -> new Node(use.code(), use.file(), declaration))
                .filter(declaration -> declaration.parent().tree() instanceof MethodTree
                        || (declaration.parent().tree() instanceof BlockTree
                                && declaration.parent().parent().tree().equals(scope.tree()))
                        || declaration
                                .outwards()
                                .noneMatch(around -> around.tree().equals(scope.tree())))
                .isPresent();
    }

    private static boolean isLoop(Node node) {
        return node.tree().getKind().name().endsWith("_LOOP");
    }

    private static SmallEdit keyword(Node node, int rank, String old, String other) {
        int start = node.range().start();
        return node.replace(rank, new Range(start, start + old.length()), other);
    }
}
