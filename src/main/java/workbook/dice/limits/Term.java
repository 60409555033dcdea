package workbook.dice.limits;

import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One side of a comparison. */
public sealed interface Term {
    /** What it can be, if {@code known} says what each of its measures can be. */
    Range range(Function<Measure, Range> known);

    Stream<Measure> measures();

    default Term plus(long step) {
        return step == 0
                ? this
                : new Operation(this, step > 0 ? Operator.PLUS : Operator.MINUS, new Constant(Math.abs(step)));
    }

    default boolean isConstant() {
        return measures().findAny().isEmpty();
    }

    record Constant(long value) implements Term {
        @Override
        public Range range(Function<Measure, Range> known) {
            return Range.of(value);
        }

        @Override
        public Stream<Measure> measures() {
            return Stream.empty();
        }

        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%,d", value);
        }
    }

    enum Kind {
        VALUE("%s"),
        LENGTH("%s.length"),
        SUM("sum(%s)"),
        SUM_OF_LENGTHS("sum(%s.length)"),
        /** The number of the row that a comparison is about. */
        ROW("i");

        private final String form;

        Kind(String form) {
            this.form = form;
        }
    }

    /** A number that an input has. */
    record Measure(Kind kind, Part part) implements Term {
        public static Measure value(Part part) {
            return new Measure(Kind.VALUE, part);
        }

        public static Measure length(Part part) {
            return new Measure(Kind.LENGTH, part);
        }

        /** The length of an array or a text, and the value of anything else. */
        public static Measure of(Part part) {
            return part.hasLength() ? length(part) : value(part);
        }

        /** The sum of this measure over all the items that it stands for. */
        public Measure sum() {
            return new Measure(kind == Kind.LENGTH ? Kind.SUM_OF_LENGTHS : Kind.SUM, part);
        }

        boolean isSum() {
            return kind == Kind.SUM || kind == Kind.SUM_OF_LENGTHS;
        }

        /** Whether it is known before any array is filled. */
        public boolean isSize() {
            return kind == Kind.LENGTH
                    ? part.isSingle()
                    : kind == Kind.VALUE && part.indexes().isEmpty();
        }

        boolean covers(Measure other) {
            return kind == other.kind && (isSum() ? part.equals(other.part) : part.covers(other.part));
        }

        /** A decimal lies between two whole numbers. A place that the input lacks can be anything. */
        Range in(@Nullable Object[] input, int row, int column) {
            if (kind == Kind.ROW) {
                return Range.of(row);
            }
            if (isSum()) {
                return part.valuesIn(input).map(Measure::measured).reduce(Range.of(0), Range::plus);
            }
            Object value = part.valueIn(input, row, column);
            return value == null ? Range.ANY : measured(value);
        }

        public static Range measured(Object value) {
            return value instanceof Double decimal
                    ? new Range((long) Math.floor(decimal), (long) Math.ceil(decimal))
                    : Range.of(value instanceof Number number ? number.longValue() : Part.lengthOf(value));
        }

        @Override
        public Range range(Function<Measure, Range> known) {
            return known.apply(this);
        }

        @Override
        public Stream<Measure> measures() {
            return Stream.of(this);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Measure measure && kind == measure.kind && part.equals(measure.part);
        }

        /** A large input asks for this millions of times. */
        @Override
        public int hashCode() {
            return part.hashCode() + kind.form.length();
        }

        @Override
        public String toString() {
            return kind.form.replace("%s", part.text());
        }
    }

    enum Operator {
        PLUS("%s + %s", 1),
        MINUS("%s - %s", 1),
        TIMES("%s * %s", 2),
        DIVIDED_BY("%s / %s", 2),
        REMAINDER("%s %% %s", 2),
        POWER("%s^%s", 3),
        MIN("min(%s, %s)", 4),
        MAX("max(%s, %s)", 4);

        private final String form;
        private final int strength;

        Operator(String form, int strength) {
            this.form = form;
            this.strength = strength;
        }
    }

    record Operation(Term left, Operator operator, Term right) implements Term {
        @Override
        public Range range(Function<Measure, Range> known) {
            Range a = left.range(known);
            Range b = right.range(known);
            return switch (operator) {
                case PLUS -> a.plus(b);
                case MINUS -> a.minus(b);
                case TIMES -> a.times(b);
                case DIVIDED_BY -> a.dividedBy(b);
                case REMAINDER -> a.remainder(b);
                case POWER -> a.toThePower(b);
                case MIN -> a.corners(b, Math::min);
                case MAX -> a.corners(b, Math::max);
            };
        }

        @Override
        public Stream<Measure> measures() {
            return Stream.concat(left.measures(), right.measures());
        }

        @Override
        public String toString() {
            int strength = operator.strength > Operator.POWER.strength ? -1 : operator.strength;
            return operator.form.formatted(written(left, strength), written(right, strength + 1));
        }

        private static String written(Term term, int strength) {
            return term instanceof Operation inner && inner.operator.strength < strength
                    ? "(" + term + ")"
                    : term.toString();
        }
    }
}
