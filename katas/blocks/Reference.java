package workbook.katas.blocks;

/**
 * Friends 4 Block: find, pop, fall, and again until nothing pops.
 *
 * <p>Finding only marks blocks and leaves them in place. That is what lets squares overlap and pop all at once.
 *
 * <p>A round on m rows of n blocks takes O(mn) time and space, and there are at most mn / 4 rounds that pop.
 */
class Reference {
    static final char EMPTY = '.';

    public int solution(int m, int n, String[] board) {
        char[][] cells = new char[m][];
        for (int r = 0; r < m; r++) {
            cells[r] = board[r].toCharArray();
        }
        int total = 0;
        while (true) {
            int popped = popMarked(cells, findSquares(cells));
            if (popped == 0) {
                return total;
            }
            total += popped;
            letFall(cells);
        }
    }

    /** Marks every block that lies in a 2x2 square of one letter. */
    boolean[][] findSquares(char[][] cells) {
        boolean[][] marked = new boolean[cells.length][cells[0].length];
        for (int r = 0; r + 1 < cells.length; r++) {
            for (int c = 0; c + 1 < cells[r].length; c++) {
                if (isSquare(cells, r, c)) {
                    marked[r][c] = true;
                    marked[r][c + 1] = true;
                    marked[r + 1][c] = true;
                    marked[r + 1][c + 1] = true;
                }
            }
        }
        return marked;
    }

    /** Is (r, c) the top left block of a square? */
    boolean isSquare(char[][] cells, int r, int c) {
        char letter = cells[r][c];
        if (letter == EMPTY) {
            return false;
        }
        return letter == cells[r][c + 1] && letter == cells[r + 1][c] && letter == cells[r + 1][c + 1];
    }

    /** Counts blocks, not squares, so a block in several squares counts once. */
    int popMarked(char[][] cells, boolean[][] marked) {
        int popped = 0;
        for (int r = 0; r < cells.length; r++) {
            for (int c = 0; c < cells[r].length; c++) {
                if (marked[r][c]) {
                    cells[r][c] = EMPTY;
                    popped++;
                }
            }
        }
        return popped;
    }

    void letFall(char[][] cells) {
        for (int c = 0; c < cells[0].length; c++) {
            letColumnFall(cells, c);
        }
    }

    /** Two pointers climb the column. Every block below {@code landing} has come to rest. */
    void letColumnFall(char[][] cells, int c) {
        int landing = cells.length - 1;
        for (int r = cells.length - 1; r >= 0; r--) {
            char block = cells[r][c];
            if (block != EMPTY) {
                if (r != landing) {
                    cells[landing][c] = block;
                    cells[r][c] = EMPTY;
                }
                landing--;
            }
        }
    }
}
