package workbook.katas.buildings;

import java.util.Arrays;
import java.util.regex.Pattern;
import workbook.picture.GridReader;
import workbook.text.BadInput;
import workbook.text.Rows;

/** A board of durabilities: read from a picture, held to the puzzle's limits, or worked out. */
final class Board {
    static final int LARGEST = 1_000;
    static final int STURDIEST = 1_000;

    private static final Pattern SPACES = Pattern.compile("\\s+");

    private Board() {}

    /** Any numbers: marks, or durability after the skills. */
    static int[][] numbers(String picture) {
        return GridReader.read(picture, Board::row);
    }

    /** A board as the puzzle may give it. */
    static int[][] read(String picture) {
        int[][] board = GridReader.read(picture, line -> checkDurability(row(line)));
        checkSides(board.length, board[0].length);
        return board;
    }

    static void check(int[][] board) {
        checkSides(board.length, board.length == 0 ? 0 : board[0].length);
        Rows.check("board", Rows.requireRectangle("board", board), Board::checkDurability);
    }

    static void checkSides(int rows, int columns) {
        BadInput.unlessWithin(rows, 1, LARGEST, "The number of rows in board");
        BadInput.unlessWithin(columns, 1, LARGEST, "The number of columns in board");
    }

    static int[] checkDurability(int[] row) {
        for (int durability : row) {
            BadInput.unlessWithin(durability, 1, STURDIEST, "Durability at the start");
        }
        return row;
    }

    static int[][] copy(int[][] grid) {
        return Arrays.stream(grid).map(int[]::clone).toArray(int[][]::new);
    }

    /** The legal board that the skills bring nearest to these durabilities. */
    static int[][] endingAt(int[][] ends, int[][] skills) {
        int[][] board = new Reference().durabilityAfter(new int[ends.length][ends[0].length], skills);
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[r].length; c++) {
                board[r][c] = Math.max(1, Math.min(STURDIEST, ends[r][c] - board[r][c]));
            }
        }
        return board;
    }

    /** A building's durability after one more change. */
    interface Effect {
        int on(int start, int now, int change);
    }

    /** The slow way, which visits every building of every skill. */
    static int[][] cellByCell(int[][] board, int[][] skills, Effect effect) {
        int[][] durability = copy(board);
        for (int[] row : skills) {
            Skill skill = Skill.of(row);
            int change = skill.type() == Reference.ATTACK ? -skill.degree() : skill.degree();
            for (int r = skill.top(); r <= skill.bottom(); r++) {
                for (int c = skill.left(); c <= skill.right(); c++) {
                    durability[r][c] = effect.on(board[r][c], durability[r][c], change);
                }
            }
        }
        return durability;
    }

    private static int[] row(String line) {
        return SPACES.splitAsStream(line.strip()).mapToInt(Rows::number).toArray();
    }
}
