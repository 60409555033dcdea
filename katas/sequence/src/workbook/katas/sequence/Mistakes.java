package workbook.katas.sequence;

import java.util.List;
import workbook.kata.parts.KnownMistakes;
import workbook.kata.parts.Mistake;
import workbook.kata.parts.Mistake.Shows;

/** The known ways to get this kata wrong, in the order of its rules. */
final class Mistakes implements KnownMistakes {
    // spotless:off
    static final Mistake FIRST_GOES_BACK = new Mistake("first-goes-back", "@drop-from-left",
            "starts from the left again for every last index", Shows.AS_SLOWNESS, new Reference() {
        @Override int firstThatFits(int[] sums, int first, int last, int k) {
            return super.firstThatFits(sums, 0, last, k);
        }
    });

    static final List<Mistake> ALL = List.of(
        new Mistake("last-is-past-the-run", "@both-ends",
                "gives the index just past the run as its last", new Shifting(0, 1)),
        new Mistake("counts-from-one", "@both-ends",
                "counts the indexes from 1", new Shifting(1, 1)),
        new Mistake("too-large-will-do", "@exact-sum",
                "takes a run whose sum is above k", new Reference() {
            @Override public int[] solution(int[] sequence, int k) {
                int[] sums = runningSums(sequence);
                int[] best = {0, sequence.length};
                for (int last = 0, first = 0; last < sequence.length; last++) {
                    first = firstThatFits(sums, first, last, k - 1);
                    best = first > 0 && isBetter(first - 1, last, best) ? new int[] {first - 1, last} : best;
                }
                return best;
            }
        }),
        new Mistake("drops-only-one", "@exact-sum",
                "drops at most one value for each value that it adds", new Reference() {
            @Override int firstThatFits(int[] sums, int first, int last, int k) {
                return sumOfRun(sums, first, last) > k ? first + 1 : first;
            }
        }),
        new Mistake("never-alone", "@single-value",
                "never counts a single value as a run", new Refusing((first, last, length) -> first == last)),
        new Mistake("misses-the-start", "@run-anywhere",
                "misses a run that starts with the first value", new Refusing((first, last, length) -> first == 0)),
        new Mistake("misses-the-end", "@run-anywhere",
                "misses a run that ends with the last value", new Refusing((first, last, length) -> last == length - 1)),
        new Mistake("never-the-whole", "@run-anywhere",
                "misses a run of the whole sequence", new Refusing((first, last, length) -> last - first == length - 1)),
        new Mistake("first-found", "@shortest",
                "stops at the first run that it finds", new Reference() {
            @Override public int[] solution(int[] sequence, int k) {
                int[] sums = runningSums(sequence);
                for (int last = 0, first = 0; ; last++) {
                    first = firstThatFits(sums, first, last, k);
                    if (sumOfRun(sums, first, last) == k) {
                        return new int[] {first, last};
                    }
                }
            }
        }),
        new Mistake("latest-on-a-tie", "@earliest",
                "takes the latest of equally short runs", new Reference() {
            @Override boolean isBetter(int first, int last, int[] best) {
                return last - first <= best[1] - best[0];
            }
        }),
        new Mistake("a-thousand-at-most", "@long-sequence",
                "misses a run of over 1,000 values", Shows.ON_A_LARGE_INPUT,
                new Refusing((first, last, length) -> last - first >= 1_000)),
        FIRST_GOES_BACK);
    // spotless:on

    @Override
    public List<Mistake> graded() {
        return ALL;
    }

    @Override
    public List<Mistake> others() {
        return OtherMistakes.ALL;
    }

    private static final class Shifting extends Reference {
        private final int first;
        private final int last;

        Shifting(int first, int last) {
            this.first = first;
            this.last = last;
        }

        @Override
        public int[] solution(int[] sequence, int k) {
            int[] run = super.solution(sequence, k);
            return new int[] {run[0] + first, run[1] + last};
        }
    }

    private interface Runs {
        boolean hold(int first, int last, int length);
    }

    /** Is blind to certain runs. With no other to give, it answers [0, 0], as a new array would. */
    private static final class Refusing extends Reference {
        private final Runs refused;

        Refusing(Runs refused) {
            this.refused = refused;
        }

        @Override
        public int[] solution(int[] sequence, int k) {
            int[] run = new Reference() {
                @Override
                boolean isBetter(int first, int last, int[] best) {
                    return !refused.hold(first, last, sequence.length) && super.isBetter(first, last, best);
                }
            }.solution(sequence, k);
            return run[1] == sequence.length ? new int[2] : run;
        }
    }
}
