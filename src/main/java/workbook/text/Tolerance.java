package workbook.text;

import java.lang.reflect.Array;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares results. Doubles may differ a little, since the order of the sums changes their last digits. */
public final class Tolerance {
    /** Absolute up to 1, and relative above it. */
    private static final double OF_DOUBLES = 1e-6;

    private Tolerance() {}

    public static boolean same(@Nullable Object one, @Nullable Object other) {
        if (one instanceof Double a && other instanceof Double b) {
            return a.equals(b) || (Double.isFinite(a - b) && Math.abs(a - b) <= OF_DOUBLES * Math.max(1, Math.abs(a)));
        }
        if ((one instanceof double[] && other instanceof double[])
                || (one instanceof double[][] && other instanceof double[][])) {
            return Array.getLength(one) == Array.getLength(other)
                    && IntStream.range(0, Array.getLength(one))
                            .allMatch(i -> same(Array.get(one, i), Array.get(other, i)));
        }
        return Objects.deepEquals(one, other);
    }
}
