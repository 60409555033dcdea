package workbook.code.sandbox;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Notes which branches a call takes and where an int overflows, inside the child JVM. {@link ObserverProbes} writes the calls to it. */
public final class Observer {
    static final int BRANCHES = 1 << 11;
    private static final int MOST_OVERFLOWS = 8;

    private static final int[] REACHED = new int[BRANCHES];
    private static final int[] PASSED = new int[BRANCHES];
    private static final Set<String> OVERFLOWS = Collections.synchronizedSet(new LinkedHashSet<>());
    private static @Nullable String lastOverflow;
    private static boolean hasBranches;

    /**
     * @param branches a number for each way that was taken, and for roughly how often
     * @param overflows the lines, the first to overflow first
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Seen(int[] branches, List<Failure.Line> overflows) {}

    private Observer() {}

    public static void reach(int branch) {
        hasBranches = true;
        REACHED[branch]++;
    }

    /** The branch was not taken. */
    public static void pass(int branch) {
        PASSED[branch]++;
    }

    public static int add(int a, int b, String place) {
        return toInt((long) a + b, place);
    }

    public static int subtract(int a, int b, String place) {
        return toInt((long) a - b, place);
    }

    public static int multiply(int a, int b, String place) {
        return toInt((long) a * b, place);
    }

    public static int sum(IntStream numbers, String place) {
        return toInt(numbers.asLongStream().sum(), place);
    }

    @SuppressWarnings("ReferenceEquality") // a hash overflows millions of times, and each place is one constant
    public static int toInt(long exact, String place) {
        if (exact != (int) exact && place != lastOverflow && OVERFLOWS.size() < MOST_OVERFLOWS) {
            lastOverflow = place;
            OVERFLOWS.add(place);
        }
        return (int) exact;
    }

    /** What has been noted since this was last asked, or null if that is nothing. */
    static @Nullable Seen take() {
        if (!hasBranches && lastOverflow == null) {
            return null;
        }
        IntStream.Builder ways = IntStream.builder();
        for (int branch = 0; branch < BRANCHES; branch++) {
            if (REACHED[branch] != 0) {
                ways.add(way(2 * branch, PASSED[branch])).add(way(2 * branch + 1, REACHED[branch] - PASSED[branch]));
                REACHED[branch] = 0;
                PASSED[branch] = 0;
            }
        }
        List<Failure.Line> lines = new ArrayList<>();
        for (String place : List.copyOf(OVERFLOWS)) {
            int colon = place.lastIndexOf(':');
            lines.add(
                    new Failure.Line("", "", place.substring(0, colon), Integer.parseInt(place.substring(colon + 1))));
        }
        OVERFLOWS.clear();
        lastOverflow = null;
        hasBranches = false;
        return new Seen(ways.build().toArray(), lines);
    }

    /** Counts of one magnitude are the same, so that an input is new only if it makes some loop about twice as long. */
    private static int way(int number, int times) {
        return number * Long.SIZE + Integer.numberOfLeadingZeros(times);
    }
}
