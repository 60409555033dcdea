package workbook.katas.buildings;

/**
 * Undestroyed Buildings by the imos method: note only where each skill starts and stops, and let two running sums
 * fill in all the rectangles at once.
 *
 * <p>After both sweeps a cell holds the sum of every mark above it and to its left, its own row and column included.
 * A skill's four marks are placed so that this sum is the skill's change inside its rectangle, and zero outside.
 *
 * <p>K skills on N rows of M buildings take O(NM + K) time and O(NM) space.
 */
class Reference {
    static final int ATTACK = 1;

    public int solution(int[][] board, int[][] skill) {
        return countStanding(durabilityAfter(board, skill));
    }

    int[][] durabilityAfter(int[][] board, int[][] skills) {
        // A spare row and column take the marks that fall just past the board.
        int[][] marks = new int[board.length + 1][board[0].length + 1];
        for (int[] skill : skills) {
            markCorners(marks, skill);
        }
        sweepRows(marks);
        sweepColumns(marks);
        return add(board, marks);
    }

    void markCorners(int[][] marks, int[] skill) {
        int top = skill[1];
        int left = skill[2];
        int bottom = skill[3];
        int right = skill[4];
        int change = skill[0] == ATTACK ? -skill[5] : skill[5];

        marks[top][left] += change; // start here,
        marks[top][right + 1] -= change; // stop to the right,
        marks[bottom + 1][left] -= change; // stop below,
        marks[bottom + 1][right + 1] += change; // and make up for stopping twice
    }

    /** Spreads each mark to the right end of its row. */
    void sweepRows(int[][] marks) {
        for (int[] row : marks) {
            for (int c = 1; c < row.length; c++) {
                row[c] += row[c - 1];
            }
        }
    }

    /** Spreads each mark to the bottom of its column. Going row by row reads memory in the order it is stored. */
    void sweepColumns(int[][] marks) {
        for (int r = 1; r < marks.length; r++) {
            for (int c = 0; c < marks[r].length; c++) {
                marks[r][c] += marks[r - 1][c];
            }
        }
    }

    int[][] add(int[][] board, int[][] changes) {
        int[][] durability = new int[board.length][board[0].length];
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[r].length; c++) {
                durability[r][c] = board[r][c] + changes[r][c];
            }
        }
        return durability;
    }

    int countStanding(int[][] durability) {
        int standing = 0;
        for (int[] row : durability) {
            for (int building : row) {
                if (building >= 1) {
                    standing++;
                }
            }
        }
        return standing;
    }
}
