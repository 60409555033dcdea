package workbook.katas.sequence;

/**
 * The shortest run with a given sum, by two pointers: {@code last} takes in one value after another, and {@code first}
 * follows whenever the run has grown too large.
 *
 * <p>Every value is positive, so a run that is too large stays too large when it grows. That is why {@code first} never
 * has to go back, and N values take O(N) time. The running sums take O(N) space.
 */
class Reference {

    public int[] solution(int[] sequence, int k) {
        int[] sums = runningSums(sequence);
        int[] best = {0, sequence.length}; // longer than any run
        int first = 0;
        for (int last = 0; last < sequence.length; last++) {
            first = firstThatFits(sums, first, last, k);
            if (sumOfRun(sums, first, last) == k && isBetter(first, last, best)) {
                best[0] = first;
                best[1] = last;
            }
        }
        return best;
    }

    /** sums[i] is the sum of the values before index i. A million values of 1,000 still fit an int. */
    int[] runningSums(int[] sequence) {
        int[] sums = new int[sequence.length + 1];
        for (int i = 0; i < sequence.length; i++) {
            sums[i + 1] = sums[i] + sequence[i];
        }
        return sums;
    }

    /** Both ends included. With first just past last, the run is empty and its sum is 0. */
    int sumOfRun(int[] sums, int first, int last) {
        return sums[last + 1] - sums[first];
    }

    /** One large value may push several small ones out. */
    int firstThatFits(int[] sums, int first, int last, int k) {
        while (sumOfRun(sums, first, last) > k) {
            first++;
        }
        return first;
    }

    /** Runs are found from left to right, so on a tie the one found before is the earlier. */
    boolean isBetter(int first, int last, int[] best) {
        return last - first < best[1] - best[0];
    }
}
