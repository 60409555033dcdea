package workbook.code.edit;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import workbook.code.source.JavaFile.Range;
import workbook.text.Literal;

/** Edits that change a constant, a marker or an array's size, move a number by one, or add a step that was forgotten. */
final class ValueEdits {
    /** Characters that puzzles hardly ever use, and so are safe as the marker of an empty cell. */
    private static final String SPARE_MARKERS = "#@~";

    private static final Pattern FORMAT_WIDTH = Pattern.compile("%\\d*d");

    private final Consumer<SmallEdit> found;
    private final Set<Object> constants = new LinkedHashSet<>();
    private final char marker;

    /** {@code nodes} are all those of the solution. Its own constants are the likeliest replacements for another. */
    ValueEdits(List<Node> nodes, Consumer<SmallEdit> found) {
        this.found = found;
        nodes.forEach(node -> literal(node.tree()).ifPresent(constants::add));
        this.marker = (char) SPARE_MARKERS
                .chars()
                .filter(sign -> !constants.contains((char) sign))
                .findFirst()
                .orElse('$');
    }

    void of(Node node) {
        Optional<Object> value = literal(node.tree());
        if (value.isPresent()) {
            constant(node, value.get());
        } else if (isWholeSum(node)) {
            // On the left of a comparison, the same edit on the right does as well.
            int rank = node.parent().tree() instanceof BinaryTree pair
                            && pair.getLeftOperand().equals(node.tree())
                            && node.parent().is(TypeKind.BOOLEAN)
                    ? 6
                    : 3;
            found.accept(plus(node, rank, 1));
            found.accept(plus(node, rank, -1));
        }
        forgottenStep(node);
        if (node.tree() instanceof NewArrayTree array) {
            array.getDimensions().forEach(size -> enlarge(node.child(size)));
        } else if (node.tree() instanceof BinaryTree sum && addend(sum).isPresent()) {
            found.accept(plus(node, 2, 1));
            found.accept(plus(node, 2, -1));
        }
    }

    private void constant(Node node, Object value) {
        if (value instanceof Boolean truth) {
            found.accept(node.becomes(2, Boolean.toString(!truth)));
        } else if (value instanceof Integer || value instanceof Long) {
            number(node, ((Number) value).longValue());
        } else if (value instanceof Character letter) {
            found.accept(node.becomes(2, Literal.of(marker)).inFamily("marker " + letter));
            constants.stream()
                    .filter(other -> other instanceof Character && !other.equals(letter))
                    .forEach(other -> found.accept(node.becomes(4, Literal.of(other))));
        } else if (value instanceof String text && text.length() <= 1) {
            found.accept(node.becomes(3, Literal.of(String.valueOf(marker))).inFamily("marker " + text));
            found.accept(node.becomes(4, text.isEmpty() ? "\" \"" : "\"\""));
        } else if (value instanceof String) {
            FORMAT_WIDTH
                    .matcher(node.text())
                    .results()
                    .forEach(width -> Stream.of(1, 2, 3, 4)
                            .forEach(digits -> found.accept(node.replace(
                                    3,
                                    new Range(
                                            node.range().start() + width.start(),
                                            node.range().start() + width.end()),
                                    "%0" + digits + "d"))));
        }
    }

    /** A value that is used without the last step that it needs: a remainder, its size without a sign, or one letter case. */
    private void forgottenStep(Node node) {
        if (node.tree() instanceof BinaryTree division
                && division.getKind() == Tree.Kind.DIVIDE
                && node.is(TypeKind.INT, TypeKind.LONG)) {
            found.accept(node.becomes(
                    4,
                    node.text() + " % " + node.child(division.getRightOperand()).asOperand()));
        } else if (node.tree().getKind() == Tree.Kind.MINUS
                && addend((BinaryTree) node.tree()).isEmpty()) {
            found.accept(node.becomes(5, "Math.abs(" + node.text() + ")"));
        } else if ((node.tree() instanceof ArrayAccessTree || node.tree() instanceof IdentifierTree)
                && node.type().toString().equals("java.lang.String")
                && !node.text().equals("String")
                && !node.isTarget()) {
            found.accept(node.becomes(4, node.text() + ".toLowerCase()"));
        }
    }

    private void number(Node node, long value) {
        String suffix = node.is(TypeKind.LONG) ? "L" : "";
        BiConsumer<Integer, Long> offer = (rank, other) -> {
            if (other != value && (other == other.intValue() || !suffix.isEmpty())) {
                found.accept(node.becomes(rank, other + suffix));
            }
        };
        if (!(node.parent().tree() instanceof BinaryTree sum && addend(sum).isPresent())) {
            offer.accept(2, value + 1);
            offer.accept(2, value - 1);
        }
        List.of(0L, 1L, -value, value + 2, value - 2).forEach(other -> offer.accept(5, other));
        if (Math.abs(value) >= 10) {
            List.of(value * 10, value / 10, value * 60, value / 60, 1_000_000_000L)
                    .forEach(other -> offer.accept(4, other));
        }
        constants.stream()
                .filter(other -> other instanceof Integer number && number > 2 && value > 2)
                .limit(6)
                .forEach(other -> offer.accept(5, ((Number) other).longValue()));
        if (node.parent().tree() instanceof VariableTree && node.is(TypeKind.INT)) {
            found.accept(node.becomes(4, "Integer.MAX_VALUE"));
            found.accept(node.becomes(5, "Integer.MIN_VALUE"));
        }
    }

    private void enlarge(Node size) {
        for (int more = 1; more <= 2; more++) {
            found.accept(plus(size, 1 + more, more).inFamily("every size plus " + more));
        }
        found.accept(size.becomes(5, size.asOperand() + " * 2"));
    }

    /** Writes {@code n + 2} in place of {@code n + 1}, and not {@code n + 1 + 1}. */
    private static SmallEdit plus(Node node, int rank, int step) {
        if (literal(node.tree()).orElse("") instanceof Integer number) {
            return node.becomes(rank, Long.toString((long) number + step));
        }
        if (node.tree() instanceof BinaryTree sum && addend(sum).isPresent()) {
            return node.becomes(
                    rank,
                    node.child(sum.getLeftOperand()).text() + tail(addend(sum).get() + step));
        }
        Tree parent = node.parent().tree();
        boolean isOperand = parent instanceof UnaryTree
                || parent instanceof TypeCastTree
                || (parent instanceof BinaryTree && !node.parent().is(TypeKind.BOOLEAN));
        String text = node.text() + tail(step);
        return node.becomes(rank, isOperand ? "(" + text + ")" : text);
    }

    private static String tail(long addend) {
        return addend == 0 ? "" : (addend < 0 ? " - " : " + ") + Math.abs(addend);
    }

    /** The constant at the end of a sum, such as -1 in {@code n - 1}. */
    private static Optional<Long> addend(BinaryTree sum) {
        return literal(sum.getRightOperand())
                .filter(value -> value instanceof Integer && isSum(sum))
                .map(value -> ((Number) value).longValue() * (sum.getKind() == Tree.Kind.MINUS ? -1 : 1));
    }

    /** Whether it is a whole number that is read, and is no part of a longer sum. */
    private static boolean isWholeSum(Node node) {
        boolean isValue = switch (node.tree().getKind()) {
            case IDENTIFIER, MEMBER_SELECT, ARRAY_ACCESS, METHOD_INVOCATION, PLUS, MINUS, MULTIPLY, DIVIDE, REMAINDER ->
                true;
            default -> false;
        };
        return isValue
                && node.type().getKind().isPrimitive()
                && node.is(TypeKind.INT, TypeKind.LONG)
                && !node.isTarget()
                && !(isSum(node.parent().tree()) && node.parent().isNumber())
                && !(node.parent().tree() instanceof ExpressionStatementTree);
    }

    private static boolean isSum(Tree tree) {
        return tree.getKind() == Tree.Kind.PLUS || tree.getKind() == Tree.Kind.MINUS;
    }

    private static Optional<Object> literal(Tree tree) {
        return tree instanceof LiteralTree literal ? Optional.ofNullable(literal.getValue()) : Optional.empty();
    }
}
