package workbook.kata;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** The arguments of {@code solution}. Inputs sort from the simplest: by their count of values, and then by those. */
public final class Input implements Comparable<Input> {
    /** Up to here a sound solver answers at once, so waiting means a loop that never ends. */
    private static final int MOST_VALUES_WHEN_SMALL = 400;

    private static final Comparator<Number> NEAREST_TO_ZERO = Comparator.<Number>comparingDouble(
                    number -> Math.abs(number.doubleValue()))
            .thenComparingLong(number -> Math.abs(number.longValue()))
            .thenComparing(number -> number.doubleValue() < 0);

    private final Object[] arguments;
    private final int size;
    private final boolean small;

    public Input(Kata kata, Object[] arguments) {
        this.arguments = arguments;
        this.size = count(arguments);
        this.small = size <= MOST_VALUES_WHEN_SMALL && !kata.cases().isHeavy(arguments);
    }

    public Object[] arguments() {
        return arguments;
    }

    public int size() {
        return size;
    }

    public boolean isSmall() {
        return small;
    }

    @Override
    public int compareTo(Input other) {
        return size != other.size ? Integer.compare(size, other.size) : compare(arguments, other.arguments);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Input input && Arrays.deepEquals(arguments, input.arguments);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(arguments);
    }

    private static int count(Object value) {
        if (value instanceof Object[] items) {
            int count = 0;
            for (Object item : items) {
                count += Math.max(1, count(item));
            }
            return count;
        }
        return value instanceof String text ? text.length() : value.getClass().isArray() ? Array.getLength(value) : 1;
    }

    private static int compare(Object one, Object other) {
        if (one.getClass().isArray()) {
            for (int i = 0; i < Math.min(Array.getLength(one), Array.getLength(other)); i++) {
                int order = compare(Array.get(one, i), Array.get(other, i));
                if (order != 0) {
                    return order;
                }
            }
            return Integer.compare(Array.getLength(one), Array.getLength(other));
        }
        return one instanceof Number number
                ? NEAREST_TO_ZERO.compare(number, (Number) other)
                : one.toString().compareTo(other.toString());
    }
}
