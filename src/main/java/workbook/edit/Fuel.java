package workbook.edit;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.Duration;
import org.apiguardian.api.API;

/**
 * Stops an edited solution that does not end, inside the child JVM. Many edits make an endless loop, and a new JVM for
 * each would take far longer than the whole search may.
 */
@API(status = INTERNAL)
public final class Fuel {
    private static final int BURNS_BETWEEN_CLOCK_READS = 256;

    private static long left;
    private static long deadline;

    private Fuel() {}

    /** It is an Error, so that it passes a learner's {@code catch (Exception e)}. */
    private static final class Empty extends Error {
        private static final long serialVersionUID = 1L;

        Empty() {
            super(null, null, false, false);
        }
    }

    /** Each turn of a loop and each call of a method burns one unit. */
    public static void burn() {
        if (--left % BURNS_BETWEEN_CLOCK_READS == 0 && System.nanoTime() - deadline > 0) {
            left = -1;
        }
        if (left < 0) {
            throw new Empty();
        }
    }

    /** The time is for a loop whose turns get ever slower, as they do when it adds to a string. */
    static void fill(long units, Duration time) {
        left = units;
        deadline = System.nanoTime() + time.toNanos();
    }

    static long left() {
        return left;
    }
}
