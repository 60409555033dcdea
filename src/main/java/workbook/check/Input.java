package workbook.check;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import workbook.contract.Kata;

/** The arguments of {@code solution}. Inputs sort from the simplest: by their count of values, and then by those. */
public final class Input implements Comparable<Input> {
    /** Up to here a sound solver answers at once, so waiting means a loop that never ends. */
    private static final int MOST_VALUES_WHEN_SMALL = 400;

    private final Object[] arguments;
    private final int size;
    private final boolean small;

    Input(Kata<?> kata, Object[] arguments) {
        this.arguments = arguments;
        this.size = count(arguments);
        this.small = size <= MOST_VALUES_WHEN_SMALL && !kata.cases().isHeavy(arguments);
    }

    public Object[] arguments() {
        return arguments;
    }

    int size() {
        return size;
    }

    boolean isSmall() {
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
                count += count(item);
            }
            return count;
        }
        return value instanceof int[] numbers ? numbers.length : value instanceof String text ? text.length() : 1;
    }

    private static int compare(Object one, Object other) {
        if (one instanceof Object[] items) {
            return Arrays.compare(items, (Object[]) other, Input::compare);
        }
        if (one instanceof int[] numbers) {
            return Arrays.compare(numbers, (int[]) other);
        }
        return one instanceof String text ? text.compareTo((String) other) : Integer.compare((int) one, (int) other);
    }
}
