package workbook.katas.sequence;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import workbook.kata.parts.Mistake;

/** The mistakes that {@code kata check} names, beyond those that grade a learner's scenarios. */
final class OtherMistakes {
    // spotless:off
    static final Mistake ADDS_UP_AGAIN = new Mistake("adds-up-again", "@sum-of-run",
            "goes over a whole run again at every step", Mistake.Shows.AS_SLOWNESS, new Reference() {
        @Override int sumOfRun(int[] sums, int first, int last) {
            return IntStream.rangeClosed(first, last).map(i -> sums[i + 1] - sums[i]).sum();
        }
    });

    static final List<Mistake> ALL = List.of(
        new Mistake("any-single-value", "@earliest",
                "finds a value equal to k by binary search, which may not give the first one", new Reference() {
            @Override public int[] solution(int[] sequence, int k) {
                int at = Arrays.binarySearch(sequence, k);
                return at >= 0 ? new int[] {at, at} : super.solution(sequence, k);
            }
        }),
        lastValueWins(false),
        lastValueWins(true),
        ADDS_UP_AGAIN);
    // spotless:on

    private OtherMistakes() {}

    /** Many solutions answer at once when the first value equals k. */
    private static Mistake lastValueWins(boolean unlessFirst) {
        String habit = "takes the last value when it equals k, even if an earlier one does too";
        return new Mistake("last-value-wins", "@earliest", habit, new Reference() {
            @Override
            public int[] solution(int[] sequence, int k) {
                int end = sequence.length - 1;
                boolean wins = sequence[end] == k && !(unlessFirst && sequence[0] == k);
                return wins ? new int[] {end, end} : super.solution(sequence, k);
            }
        });
    }
}
