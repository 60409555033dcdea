package workbook.dice.limits;

import java.util.function.Function;
import java.util.stream.Stream;
import workbook.dice.limits.Term.Measure;
import workbook.dice.limits.Term.Operation;
import workbook.dice.limits.Term.Operator;

/** A comparison, solved for one of its measures. {@code end - begin <= 5} gives an upper bound for end, and a lower one for begin. */
record Bound(Measure measure, boolean isUpper, Term term) {
    static Stream<Bound> of(Chain link) {
        Term left = link.terms().get(0);
        Term right = link.terms().get(1);
        boolean hasDecimals = link.measures().anyMatch(measure -> measure.part().type() == double.class);
        return switch (link.signs().get(0)) {
            case LESS -> atMost(left, right, hasDecimals ? 0 : 1);
            case AT_MOST -> atMost(left, right, 0);
            case EQUAL -> Stream.concat(atMost(left, right, 0), atMost(right, left, 0));
            case DIFFERENT -> Stream.empty();
        };
    }

    Range range(Function<Measure, Range> known) {
        Range end = term.range(known);
        return isUpper ? new Range(-Range.OPEN, end.most()) : new Range(end.least(), Range.OPEN);
    }

    private static Stream<Bound> atMost(Term lower, Term higher, int gap) {
        return Stream.concat(solved(lower, true, higher.plus(-gap)), solved(higher, false, lower.plus(gap)));
    }

    /** What cannot be solved gives no bound. It is still checked on the finished input. */
    private static Stream<Bound> solved(Term side, boolean isUpper, Term other) {
        if (side instanceof Measure measure) {
            return measure.kind() == Term.Kind.ROW ? Stream.empty() : Stream.of(new Bound(measure, isUpper, other));
        }
        if (!(side instanceof Operation operation)) {
            return Stream.empty();
        }
        Term left = operation.left();
        Term right = operation.right();
        return switch (operation.operator()) {
            case PLUS ->
                Stream.concat(
                        solved(left, isUpper, new Operation(other, Operator.MINUS, right)),
                        solved(right, isUpper, new Operation(other, Operator.MINUS, left)));
            case MINUS ->
                Stream.concat(
                        solved(left, isUpper, new Operation(other, Operator.PLUS, right)),
                        solved(right, !isUpper, new Operation(left, Operator.MINUS, other)));
            case TIMES ->
                Stream.concat(
                        solved(left, isUpper, new Operation(other, Operator.DIVIDED_BY, right)),
                        solved(right, isUpper, new Operation(other, Operator.DIVIDED_BY, left)));
            case DIVIDED_BY ->
                isUpper ? Stream.empty() : solved(left, false, new Operation(other, Operator.TIMES, right));
            case MIN, MAX ->
                isUpper == (operation.operator() == Operator.MAX)
                        ? Stream.concat(solved(left, isUpper, other), solved(right, isUpper, other))
                        : Stream.empty();
            case REMAINDER, POWER -> Stream.empty();
        };
    }
}
