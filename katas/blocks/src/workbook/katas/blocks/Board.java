package workbook.katas.blocks;

import static workbook.text.Translations.say;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import workbook.picture.Grid;
import workbook.picture.GridReader;
import workbook.picture.Mismatch;
import workbook.text.BadInput;

/** Rows of blocks, top row first. In a picture, "." is an empty cell and "*" a block that lies in a square. */
record Board(List<String> rows) {
    static final char STAR = '*';
    static final int LARGEST = 30;

    /** {@code symbols} are those that may stand beside the letters. */
    static Board read(String picture, String symbols) {
        int[][] cells = GridReader.read(
                picture,
                line -> checkLetters(line.replaceAll("\\s", ""), symbols)
                        .chars()
                        .toArray());
        checkSides(cells.length, cells[0].length);
        return new Board(
                Arrays.stream(cells).map(row -> new String(row, 0, row.length)).toList());
    }

    static void checkSides(int m, int n) {
        BadInput.unlessWithin(m, 2, LARGEST, "The number of rows, m,");
        BadInput.unlessWithin(n, 2, LARGEST, "The number of columns, n,");
    }

    static String checkLetters(String row, String symbols) {
        for (int block : row.codePoints().toArray()) {
            if ((block < 'A' || block > 'Z') && symbols.indexOf(block) < 0) {
                throw new BadInput(
                        say("A block must be a capital letter, A to Z, not \"%s\".", Character.toString(block)));
            }
        }
        return row;
    }

    /** Throws {@link Mismatch} if the solver has put rows of another length in. */
    static Board leftBySolver(char[][] cells, Board before) {
        int width = before.rows.get(0).length();
        if (Arrays.stream(cells).anyMatch(row -> row == null || row.length != width)) {
            throw Mismatch.drawn(
                    say("Every row must stay %d cells long.", width),
                    labels -> List.of(grid(cells).corner(labels.actual())));
        }
        return new Board(Arrays.stream(cells).map(String::new).toList());
    }

    /** The cells as they are now, whatever a solver has left in them. */
    static Grid grid(char[][] cells) {
        List<String> rows = Arrays.stream(cells)
                .map(row -> row == null ? "" : new String(row))
                .toList();
        return Grid.ragged(
                rows.stream().mapToInt(String::length).toArray(),
                (r, c) -> visible(rows.get(r).charAt(c)));
    }

    /** Stars the marked blocks, or throws {@link Mismatch} if the marks do not fit the cells. */
    static Grid starred(char[][] cells, boolean @Nullable [][] marked) {
        Grid grid = grid(cells);
        if (marked == null
                || marked.length != grid.height()
                || Arrays.stream(marked).anyMatch(row -> row == null || row.length != grid.width())) {
            throw new Mismatch(
                    say(
                            "The marks must be as large as the board: new boolean[%d][%d] here.",
                            grid.height(), grid.width()),
                    List.of(grid.corner(say("The board"))));
        }
        boolean[][] stars = Arrays.stream(marked).map(boolean[]::clone).toArray(boolean[][]::new);
        return new Grid(grid.height(), grid.width(), (r, c) -> stars[r][c] ? String.valueOf(STAR) : grid.cell(r, c));
    }

    Grid grid() {
        return grid(cells());
    }

    /** A copy, since a solver may write to it. */
    char[][] cells() {
        return rows.stream().map(String::toCharArray).toArray(char[][]::new);
    }

    private static String visible(char cell) {
        if (cell == ' ') {
            return "' '";
        }
        return ' ' < cell && cell <= '~' ? String.valueOf(cell) : "\\" + Integer.toOctalString(cell);
    }
}
