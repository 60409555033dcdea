package workbook.katas.blocks;

import static workbook.text.Translations.say;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import workbook.kata.parts.Example;
import workbook.kata.parts.JshellHelpers;
import workbook.picture.Drawn;
import workbook.picture.Grid;
import workbook.text.BadInput;
import workbook.text.Rows;

/** The kata at the JShell prompt: the reference's methods, with a message in place of an exception for a bad argument. */
public final class BlocksShell implements JshellHelpers {
    public static final char EMPTY = Reference.EMPTY;

    private static final String HELP = """
            board("AAB", "AAC")  board(picture)  board(example(...))   has .cells
            show(cells)  show(marked)  show(cells, marked)  rows(cells)
            isSquare(cells, r, c)      findSquares(cells)   popMarked(cells, marked)
            letColumnFall(cells, c)    letFall(cells)       solution(m, n, rows)""";

    private static final Reference REFERENCE = new Reference();

    private BlocksShell() {}

    @Override
    public String help() {
        return say(HELP);
    }

    @Override
    public String loader() {
        return "board";
    }

    /** A picture, given as one text or line by line. */
    public static Drawn<char[][]> board(String... picture) {
        return drawn(Board.read(String.join("\n", picture), String.valueOf(EMPTY)));
    }

    /** The scenario's board, as given. */
    public static Drawn<char[][]> board(Example example) {
        return drawn(example.steps(BlocksSteps.class).givenBoard());
    }

    /** The cells in the form that {@code solution} takes. */
    public static String[] rows(char[][] cells) {
        return Arrays.stream(checked(cells)).map(String::new).toArray(String[]::new);
    }

    public static boolean isSquare(char[][] cells, int r, int c) {
        BadInput.unlessWithin(r, 0, checked(cells).length - 2, "On this board, a square's top row");
        BadInput.unlessWithin(c, 0, cells[0].length - 2, "On this board, a square's left column");
        return REFERENCE.isSquare(cells, r, c);
    }

    public static boolean[][] findSquares(char[][] cells) {
        return REFERENCE.findSquares(checked(cells));
    }

    public static int popMarked(char[][] cells, boolean[][] marked) {
        return REFERENCE.popMarked(cells, fitting(cells, marked));
    }

    public static void letColumnFall(char[][] cells, int c) {
        BadInput.unlessWithin(c, 0, checked(cells)[0].length - 1, "On this board, the column");
        REFERENCE.letColumnFall(cells, c);
    }

    public static void letFall(char[][] cells) {
        REFERENCE.letFall(checked(cells));
    }

    public static int solution(int m, int n, String... board) {
        new BlocksCases().checkLimits(new Object[] {m, n, Rows.requireNoNull("board", board)});
        return REFERENCE.solution(m, n, board);
    }

    static String draw(List<Object> arrays) {
        Object first = arrays.get(0);
        if (arrays.size() == 2 && first instanceof char[][] cells && arrays.get(1) instanceof boolean[][] marked) {
            return Board.starred(cells, fitting(cells, marked)).draw();
        }
        return grid(first)
                .filter(alone -> arrays.size() == 1)
                .orElseThrow(() -> new BadInput(
                        say("Here show draws a char[][], a String[], a boolean[][], or the cells and their marks.")))
                .draw();
    }

    static Optional<Grid> grid(Object array) {
        if (array instanceof char[][] cells) {
            return Optional.of(Board.grid(cells));
        }
        if (array instanceof String[] rows) {
            return Optional.of(
                    new Board(Arrays.stream(rows).map(String::valueOf).toList()).grid());
        }
        if (array instanceof boolean[][] marked) {
            int width = Rows.requireRectangle("marked", marked)[0].length;
            return Optional.of(
                    new Grid(marked.length, width, (r, c) -> String.valueOf(marked[r][c] ? Board.STAR : EMPTY)));
        }
        return Optional.empty();
    }

    private static char[][] checked(char[][] cells) {
        return Rows.requireRectangle("cells", cells);
    }

    private static boolean[][] fitting(char[][] cells, boolean[][] marked) {
        if (Rows.requireRectangle("marked", marked).length != checked(cells).length
                || marked[0].length != cells[0].length) {
            throw new BadInput(say("The marks are for a board of another size. Make them again with findSquares."));
        }
        return marked;
    }

    private static Drawn<char[][]> drawn(Board board) {
        return new Drawn<>(board.cells(), cells -> Board.grid(cells).draw());
    }
}
