package workbook.katas.advert;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import workbook.kata.parts.Mistake;
import workbook.picture.Span;

/** The mistakes that {@code kata check} names, beyond those that grade a learner's scenarios. */
final class OtherMistakes {
    // spotless:off
    static final Mistake ADDS_UP_AGAIN = new Mistake("adds-up-again", "@best-window",
            "adds up all the seconds of the advert again for each start", Mistake.Shows.AS_SLOWNESS, new Reference() {
        @Override int bestStart(int[] viewers, int length) {
            return best(viewers.length - length,
                    start -> Video.viewerSeconds(viewers, new Span(start, start + length - 1)));
        }
    });

    static final List<Mistake> ALL = List.of(
        new Mistake("first-window-longer", "@most-watched",
                "counts one second too many for the start at 00:00:00", new Reference() {
            @Override int bestStart(int[] viewers, int length) {
                long[] sums = runningSums(viewers);
                return best(viewers.length - length,
                        start -> sums[Math.min(viewers.length, start == 0 ? length + 1 : start + length)] - sums[start]);
            }
        }),
        new Mistake("first-window-shorter", "@most-watched",
                "leaves out the first second for the start at 00:00:00", new Reference() {
            @Override int bestStart(int[] viewers, int length) {
                long[] sums = runningSums(viewers);
                return best(viewers.length - length, start -> sums[start + length] - sums[Math.max(1, start)]);
            }
        }),
        new Mistake("never-at-zero", "@start-at-ends",
                "never tries the advert at 00:00:00", new Reference() {
            @Override int bestStart(int[] viewers, int length) {
                return 1 + super.bestStart(Arrays.copyOfRange(viewers, 1, viewers.length + 1), length);
            }
        }),
        new Mistake("one-second-shorter", "@most-watched",
                "leaves out the last second of the advert", new Reference() {
            @Override int bestStart(int[] viewers, int length) {
                return super.bestStart(Arrays.copyOf(viewers, viewers.length - 1), length - 1);
            }
        }),
        new Mistake("one-second-late", "@most-watched",
                "adds up the seconds from one after the advert's start", new Reference() {
            @Override int bestStart(int[] viewers, int length) {
                return super.bestStart(Arrays.copyOfRange(viewers, 1, viewers.length + 1), length);
            }
        }),
        ADDS_UP_AGAIN);
    // spotless:on

    private OtherMistakes() {}

    private static long[] runningSums(int[] viewers) {
        long[] sums = new long[viewers.length + 1];
        for (int second = 0; second < viewers.length; second++) {
            sums[second + 1] = sums[second] + viewers[second];
        }
        return sums;
    }

    /** The earliest of the starts up to {@code last} that has the highest total. */
    private static int best(int last, IntToLongFunction totalAt) {
        long[] totals = IntStream.rangeClosed(0, last).mapToLong(totalAt).toArray();
        return IntStream.rangeClosed(0, last).reduce(0, (best, start) -> totals[start] > totals[best] ? start : best);
    }
}
