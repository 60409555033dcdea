package workbook.code.edit;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import workbook.code.source.TypedTrees;
import workbook.text.Literal;

/**
 * Lists the small edits that are likely to break right code, so that a test should notice them. Many of {@link SmallEdits}
 * are meant to fix code and would change nothing here, such as a larger array or a wider type.
 */
public final class BreakingEdits {
    private static final int LIKELY = 2;
    private static final int LONGEST_TEXT_CUT = 6;

    private BreakingEdits() {}

    /** Those that take a whole rule away come first. */
    public static List<SmallEdit> of(TypedTrees code) {
        List<Node> nodes = SmallEdits.nodes(code);
        List<SmallEdit> edits = new ArrayList<>();
        for (Node node : nodes) {
            removals(node, edits::add);
            Tree.Kind kind = node.tree().getKind();
            int worst = switch (kind) {
                case ASSIGNMENT, NEW_ARRAY -> 0;
                case MULTIPLY, DIVIDE, REMAINDER, MULTIPLY_ASSIGNMENT, DIVIDE_ASSIGNMENT -> LIKELY + 1;
                default -> LIKELY;
            };
            Consumer<SmallEdit> likely = edit -> {
                if (edit.rank() <= worst && !edit.families().contains("equals") && !isArraySize(node)) {
                    edits.add(node.tree() instanceof LiteralTree ? inItsExpression(edit, node) : edit);
                }
            };
            OperatorEdits.of(node, likely);
            new ValueEdits(List.of(), likely).of(node);
            if (node.tree() instanceof ReturnTree answer && answer.getExpression() != null) {
                otherResult(node.child(answer.getExpression()), edits::add);
            }
        }
        return SmallEdits.inOrder(SmallEdits.usable(edits, code).stream(), code);
    }

    /** At most so many of the edits, in their order. Each line gets one before any line gets another. */
    public static List<SmallEdit> spreadOverLines(List<SmallEdit> edits, int most) {
        Map<List<Integer>, Integer> inLine = new HashMap<>();
        Map<SmallEdit, Integer> turn = new HashMap<>();
        edits.forEach(edit -> turn.put(
                edit, inLine.merge(List.of(edit.first().file(), edit.first().line()), 1, Integer::sum)));
        Set<SmallEdit> chosen = edits.stream()
                .sorted(Comparator.comparingInt(edit -> turn.getOrDefault(edit, 0)))
                .limit(most)
                .collect(Collectors.toSet());
        return edits.stream().filter(chosen::contains).toList();
    }

    private static void removals(Node node, Consumer<SmallEdit> found) {
        Tree tree = node.tree();
        if (tree instanceof IfTree choice && choice.getCondition() instanceof ParenthesizedTree condition) {
            found.accept(node.child(condition).child(condition.getExpression()).becomes(0, "false"));
        } else if (tree instanceof ConditionalExpressionTree choice) {
            Stream.of("false", "true")
                    .forEach(truth ->
                            found.accept(node.child(choice.getCondition()).becomes(0, truth)));
        } else if (tree instanceof LambdaExpressionTree lambda
                && node.child(lambda.getBody()).is(TypeKind.BOOLEAN)) {
            Stream.of("false", "true")
                    .forEach(truth -> found.accept(node.child(lambda.getBody()).becomes(0, truth)));
        } else if (tree.getKind() == Tree.Kind.CONDITIONAL_AND || tree.getKind() == Tree.Kind.CONDITIONAL_OR) {
            BinaryTree pair = (BinaryTree) tree;
            Stream.of(pair.getLeftOperand(), pair.getRightOperand())
                    .forEach(kept ->
                            found.accept(node.becomes(1, node.child(kept).text())));
        } else if (tree instanceof ExpressionStatementTree && !(node.parent().tree() instanceof ForLoopTree)) {
            found.accept(node.becomes(1, node.parent().tree() instanceof BlockTree ? "" : "{}"));
        } else if (tree instanceof LiteralTree literal && literal.getValue() instanceof String text) {
            shorterTexts(text).forEach(shorter -> found.accept(node.becomes(LIKELY, Literal.of(shorter))));
        }
    }

    /** A short text is often a list of signs, as in {@code split("[,;]")}, and each of them needs a test. */
    private static Stream<String> shorterTexts(String text) {
        return text.length() > LONGEST_TEXT_CUT
                ? Stream.of("")
                : IntStream.range(0, text.length()).mapToObj(i -> text.substring(0, i) + text.substring(i + 1));
    }

    /** Every method that gives a result gets an edit, so that one which no test calls is noticed. */
    private static void otherResult(Node result, Consumer<SmallEdit> found) {
        if (result.is(TypeKind.BOOLEAN)) {
            found.accept(result.becomes(0, "false"));
        } else if (!(result.tree() instanceof LiteralTree)) {
            found.accept(result.becomes(1, result.isNumber() ? result.asOperand() + " + 1" : "null"));
        }
    }

    /** A line may have the same number several times, so the words for the edit need more than the number. */
    private static SmallEdit inItsExpression(SmallEdit edit, Node literal) {
        return literal.parent()
                .replace(edit.rank(), edit.first().range(), edit.first().text());
    }

    private static boolean isArraySize(Node node) {
        return node.parent().tree() instanceof NewArrayTree array
                && array.getDimensions().contains(node.tree());
    }
}
