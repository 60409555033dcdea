package workbook.code.sandbox;

import java.time.Duration;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import workbook.code.Reason;

/**
 * Counts the steps of a solution inside the child JVM, and stops it at a limit. A count is the same on every computer.
 * Stopping a loop in this way also needs no new JVM, which matters when hundreds of edits are tried.
 */
public final class Fuel {
    private static final int BURNS_BETWEEN_CLOCK_READS = 256;

    private static long left;
    private static boolean hasDeadline;
    private static long deadline;

    private Fuel() {}

    /** Each turn of a loop and each call of a method burns one unit. */
    public static void burn() {
        left--;
        if (hasDeadline && left % BURNS_BETWEEN_CLOCK_READS == 0 && System.nanoTime() - deadline > 0) {
            left = -1;
        }
        if (left < 0) {
            throw new Failure.Stop(Reason.OUT_OF_STEPS);
        }
    }

    /** A stream is a loop too. */
    public static IntStream burning(IntStream items) {
        return items.peek(item -> burn());
    }

    public static LongStream burning(LongStream items) {
        return items.peek(item -> burn());
    }

    public static <T> Stream<T> burning(Stream<T> items) {
        return items.peek(item -> burn());
    }

    /** The time is for a loop whose turns get ever slower, as they do when it adds to a string. */
    public static void fill(long units, Duration time) {
        left = units;
        hasDeadline = true;
        deadline = System.nanoTime() + time.toNanos();
    }

    /** A loop that never reads the clock runs several times faster. */
    static void fill(long units) {
        left = units;
        hasDeadline = false;
    }

    public static long left() {
        return left;
    }
}
