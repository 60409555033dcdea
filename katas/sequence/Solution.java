package sequence; // Leave this line out when you paste the file into the judge.

import java.util.*;

/**
 * Shortest Run. The puzzle is in katas/sequence/README.md.
 *
 * <p>The scenarios ask for the methods from top to bottom. For a design of your own, delete any but solution.
 *
 * <p>A run goes from index first to index last, both included.
 */
class Solution {

    /** One longer than sequence: sums[i] is the sum of the values before index i. */
    int[] runningSums(int[] sequence) {
        throw new UnsupportedOperationException("write me");
    }

    /** The sum of a run, without a loop. */
    int sumOfRun(int[] sums, int first, int last) {
        throw new UnsupportedOperationException("write me");
    }

    /** Moves first to the right until the run sums to at most k, and returns it. That may be last + 1. */
    int firstThatFits(int[] sums, int first, int last, int k) {
        throw new UnsupportedOperationException("write me");
    }

    /** {first, last} of the shortest run that sums to k; the earliest such run on a tie. */
    public int[] solution(int[] sequence, int k) {
        throw new UnsupportedOperationException("write me");
    }
}
