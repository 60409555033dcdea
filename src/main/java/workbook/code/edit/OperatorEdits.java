package workbook.code.edit;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import workbook.code.source.JavaFile.Range;

/** Edits that change an operator, negate a condition, add parentheses, or drop or swap an operand. */
final class OperatorEdits {
    /** Each operator, and then what it may become, with the rank of that edit in front. */
    private static final Map<String, List<String>> OTHERS = table("""
            <   1<= 3> 4>= 4!= 5==
            <=  1< 3>= 4> 4== 5!=
            >   1>= 3< 4<= 4!= 5==
            >=  1> 3<= 4< 4== 5!=
            ==  2!= 3<= 3>= 4< 4>
            !=  2== 4< 4> 5<= 5>=
            &&  2||
            ||  2&&
            +   2- 5*
            -   2+ 6/
            *   3+ 4/
            /   3% 4*
            %   3/
            &   3| 4^
            |   3& 4^
            ^   3& 3|
            <<  3>>
            >>  3<<
            =   2+= 4-= 3|= 3&=
            +=  2= 2-= 5*=
            -=  2= 2+=
            *=  3= 3+=
            /=  3= 3%=
            %=  3= 3/=
            |=  2= 3&=
            &=  2= 3|=
            ++  3--
            --  3++
            """);

    /** Within a group, any operator may stand for any other. Those that the table lacks are tried last. */
    private static final List<List<String>> GROUPS = Stream.of(
                    "< <= > >= == !=", "+ - * / %", "& | ^ << >> >>>", "= += -= *= /= %= |= &= ^= <<= >>=")
            .map(group -> List.of(group.split(" ")))
            .toList();

    private OperatorEdits() {}

    static void of(Node node, Consumer<SmallEdit> found) {
        if (node.tree() instanceof BinaryTree binary) {
            operator(node, binary.getLeftOperand(), binary.getRightOperand(), found);
            operands(node, binary, found);
        } else if (node.tree() instanceof AssignmentTree plain) {
            operator(node, plain.getVariable(), plain.getExpression(), found);
        } else if (node.tree() instanceof CompoundAssignmentTree compound) {
            operator(node, compound.getVariable(), compound.getExpression(), found);
        } else if (node.tree() instanceof UnaryTree unary) {
            unary(node, node.child(unary.getExpression()).text(), found);
        } else if (node.tree() instanceof ConditionalExpressionTree choice) {
            found.accept(node.swap(3, choice.getTrueExpression(), choice.getFalseExpression()));
        }
        if (isPlainCondition(node)) {
            found.accept(node.becomes(2, "!" + node.asOperand())
                    .inFamily("negate " + node.tree().getKind()));
        }
    }

    private static void operator(Node node, Tree leftTree, Tree rightTree, Consumer<SmallEdit> found) {
        Node left = node.child(leftTree);
        Node right = node.child(rightTree);
        String gap = node.text(node.between(leftTree, rightTree));
        String operator = gap.strip();
        int start = left.range().end() + gap.indexOf(operator);
        Range range = new Range(start, start + operator.length());
        for (String ranked : OTHERS.getOrDefault(operator, List.of())) {
            String other = ranked.substring(1);
            if (fits(other, left, right)) {
                String family = operator + " to " + other;
                found.accept(node.replace(ranked.charAt(0) - '0', range, other)
                        .inFamily(family + " before " + right.text())
                        .inFamily(family + " after " + left.text())
                        .inFamily(family));
            }
        }
        if (left.isNumber() && right.isNumber()) {
            GROUPS.stream()
                    .filter(group -> group.contains(operator))
                    .flatMap(List::stream)
                    .forEach(other -> found.accept(node.replace(SmallEdit.LAST_RANK, range, other)));
        }
    }

    /** An edit that does not compile makes its whole batch slower. */
    private static boolean fits(String operator, Node left, Node right) {
        if (operator.matches("[=!]?=|&&|\\|\\|")) {
            return true;
        }
        if (operator.matches("[|&]=")) {
            return left.is(TypeKind.BOOLEAN);
        }
        return operator.matches("[|&^]")
                || (operator.equals("+=") && left.type().toString().equals("java.lang.String"))
                || (left.isNumber() && right.isNumber());
    }

    private static void operands(Node node, BinaryTree binary, Consumer<SmallEdit> found) {
        Node left = node.child(binary.getLeftOperand());
        Node right = node.child(binary.getRightOperand());
        Stream.of(left, right).filter(node::hasTypeOf).forEach(kept -> found.accept(node.becomes(4, kept.text())));
        // Parentheses that were forgotten, as in a - b * c or a || b && c.
        if (right.tree() instanceof BinaryTree tighter && node.hasTypeOf(right)) {
            Range first = new Range(
                    node.range().start(),
                    right.child(tighter.getLeftOperand()).range().end());
            found.accept(node.replace(4, first, "(" + node.text(first) + ")"));
        }
        if (left.tree() instanceof BinaryTree tighter
                && tighter.getKind() != binary.getKind()
                && node.hasTypeOf(left)) {
            Range last = new Range(
                    left.child(tighter.getRightOperand()).range().start(),
                    node.range().end());
            found.accept(node.replace(4, last, "(" + node.text(last) + ")"));
        }
        switch (binary.getKind()) {
            case MINUS, DIVIDE, REMAINDER -> found.accept(node.swap(3, left.tree(), right.tree()));
            case PLUS -> {
                if (!node.isNumber()) {
                    found.accept(node.swap(4, left.tree(), right.tree()));
                }
            }
            case EQUAL_TO, NOT_EQUAL_TO -> {
                if (Stream.of(left, right).allMatch(side -> side.type().getKind() == TypeKind.DECLARED)) {
                    String not = binary.getKind() == Tree.Kind.EQUAL_TO ? "" : "!";
                    found.accept(node.becomes(1, not + left.asOperand() + ".equals(" + right.text() + ")")
                            .inFamily("equals"));
                }
            }
            default -> {}
        }
    }

    private static void unary(Node node, String operand, Consumer<SmallEdit> found) {
        String operator = node.text().replace(operand, "").strip();
        if (!OTHERS.containsKey(operator) || operator.length() == 1) {
            found.accept(node.becomes(2, operand).inFamily("drop " + operator));
            return;
        }
        boolean isPrefix = node.text().startsWith(operator);
        String other = operator.equals("++") ? "--" : "++";
        found.accept(node.becomes(3, isPrefix ? other + operand : operand + other));
        if (!(node.parent().tree() instanceof ExpressionStatementTree)) {
            found.accept(node.becomes(2, isPrefix ? operand + operator : operator + operand));
            found.accept(node.becomes(4, operand));
        }
    }

    /** A comparison is negated by its operator, and a negation by dropping it. */
    private static boolean isPlainCondition(Node node) {
        boolean isPlain = switch (node.tree().getKind()) {
            case IDENTIFIER, MEMBER_SELECT, ARRAY_ACCESS, METHOD_INVOCATION -> true;
            default -> false;
        };
        return isPlain
                && node.is(TypeKind.BOOLEAN)
                && !node.isTarget()
                && node.parent().tree().getKind() != Tree.Kind.LOGICAL_COMPLEMENT
                && !(node.parent().tree() instanceof ExpressionStatementTree);
    }

    private static Map<String, List<String>> table(String rows) {
        return rows.lines()
                .map(row -> List.of(row.split(" +")))
                .collect(Collectors.toMap(row -> row.get(0), row -> row.subList(1, row.size())));
    }
}
