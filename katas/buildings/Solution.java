package buildings; // Leave this line out when you paste the file into the judge.

import java.util.*;

/**
 * Undestroyed Buildings. The puzzle is in katas/buildings/README.md.
 *
 * <p>The scenarios ask for the methods from top to bottom. For a design of your own, delete any but solution.
 *
 * <p>A skill is {type, r1, c1, r2, c2, degree}. It changes rows r1 to r2 of columns c1 to c2, borders included.
 */
class Solution {
    static final int ATTACK = 1;
    static final int HEAL = 2;

    /**
     * The durability of each building after all the skills. Plain loops will do at first. They are too slow for the
     * judge, so once everything is green, rewrite this with markCorners, sweepRows and sweepColumns.
     */
    int[][] durabilityAfter(int[][] board, int[][] skills) {
        throw new UnsupportedOperationException("write me");
    }

    /** The number of buildings that end with a durability of 1 or more. */
    public int solution(int[][] board, int[][] skill) {
        throw new UnsupportedOperationException("write me");
    }

    /** Adds one skill's four corner marks. The marks have one row and one column more than the board. */
    void markCorners(int[][] marks, int[] skill) {
        throw new UnsupportedOperationException("write me");
    }

    /** Turns every row, the spare one too, into its running sum from left to right. */
    void sweepRows(int[][] marks) {
        throw new UnsupportedOperationException("write me");
    }

    /** Turns every column, the spare one too, into its running sum from top to bottom. */
    void sweepColumns(int[][] marks) {
        throw new UnsupportedOperationException("write me");
    }
}
