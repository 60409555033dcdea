package workbook.dice.limits;

import java.util.function.LongBinaryOperator;

/** The whole numbers from {@code least} to {@code most}. An end that is not known is {@link #OPEN}, or its negative. */
public record Range(long least, long most) {
    public static final long OPEN = Long.MAX_VALUE;
    public static final Range ANY = new Range(-OPEN, OPEN);
    static final Range LENGTHS = new Range(0, OPEN);

    static Range of(long value) {
        return new Range(value, value);
    }

    public boolean isClosed() {
        return least != -OPEN && most != OPEN;
    }

    public boolean isOneValue() {
        return least == most;
    }

    boolean isEmpty() {
        return least > most;
    }

    Range within(Range other) {
        return new Range(Math.max(least, other.least), Math.min(most, other.most));
    }

    Range plus(Range other) {
        return new Range(sum(least, other.least), sum(most, other.most));
    }

    Range minus(Range other) {
        return plus(new Range(-other.most, -other.least));
    }

    Range times(Range other) {
        return corners(other, (a, b) -> capped((double) a * b, a * b));
    }

    Range dividedBy(Range other) {
        return other.least <= 0 ? ANY : corners(other, (a, b) -> Math.abs(a) == OPEN ? a : a / b);
    }

    Range remainder(Range other) {
        return isOneValue() && other.isOneValue() && other.least > 0 ? of(Math.floorMod(least, other.least)) : ANY;
    }

    Range toThePower(Range other) {
        return least < 0 || other.least < 0 ? ANY : corners(other, Range::power);
    }

    /** It is right for each operation whose extremes lie at the ends of both ranges. */
    Range corners(Range other, LongBinaryOperator operation) {
        long a = operation.applyAsLong(least, other.least);
        long b = operation.applyAsLong(least, other.most);
        long c = operation.applyAsLong(most, other.least);
        long d = operation.applyAsLong(most, other.most);
        return new Range(Math.min(Math.min(a, b), Math.min(c, d)), Math.max(Math.max(a, b), Math.max(c, d)));
    }

    private static long sum(long a, long b) {
        return Math.abs(a) == OPEN ? a : Math.abs(b) == OPEN ? b : capped((double) a + b, a + b);
    }

    private static long power(long base, long exponent) {
        long power = 1;
        for (int i = 0; i < Math.min(exponent, Long.SIZE); i++) {
            power = capped((double) power * base, power * base);
        }
        return power;
    }

    private static long capped(double roughly, long exactly) {
        return Math.abs(roughly) >= (double) OPEN ? (long) Math.signum(roughly) * OPEN : exactly;
    }
}
