package blocks; // Leave this line out when you paste the file into the judge.

/**
 * Friends 4 Block. The puzzle is in katas/blocks/README.md.
 *
 * <p>The scenarios ask for the methods from top to bottom. For a design of your own, delete any but solution.
 *
 * <p>cells[row][column] holds a letter or EMPTY. Row 0 is the top.
 */
class Solution {
    static final char EMPTY = '.';

    /** A grid as large as cells, true for every block that lies in a 2x2 square of one letter. */
    boolean[][] findSquares(char[][] cells) {
        throw new UnsupportedOperationException("write me");
    }

    /** Sets the marked cells to EMPTY, and returns how many they are. */
    int popMarked(char[][] cells, boolean[][] marked) {
        throw new UnsupportedOperationException("write me");
    }

    /** Moves every block straight down, as far as it can go. */
    void letFall(char[][] cells) {
        throw new UnsupportedOperationException("write me");
    }

    /** The number of blocks that pop in a whole game on m rows of n letters. */
    public int solution(int m, int n, String[] board) {
        throw new UnsupportedOperationException("write me");
    }
}
