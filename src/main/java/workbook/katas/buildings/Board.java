package workbook.katas.buildings;

import java.util.Arrays;
import java.util.regex.Pattern;
import workbook.contract.BadInput;
import workbook.contract.GridReader;
import workbook.contract.Rows;

/** Reads a picture of numbers, and holds a board to the puzzle's limits. */
final class Board {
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
        BadInput.unlessWithin(rows, 1, 1_000, "The number of rows in board");
        BadInput.unlessWithin(columns, 1, 1_000, "The number of columns in board");
    }

    static int[] checkDurability(int[] row) {
        for (int durability : row) {
            BadInput.unlessWithin(durability, 1, 1_000, "Durability at the start");
        }
        return row;
    }

    static int[][] copy(int[][] grid) {
        return Arrays.stream(grid).map(int[]::clone).toArray(int[][]::new);
    }

    private static int[] row(String line) {
        return SPACES.splitAsStream(line.strip()).mapToInt(Rows::number).toArray();
    }
}
