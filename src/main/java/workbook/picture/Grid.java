package workbook.picture;

import static workbook.text.Messages.message;

import java.util.Arrays;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import workbook.text.TextWidth;

/**
 * Draws rows and columns of cells. {@link GridReader} reads the same notation.
 *
 * <pre>
 *     0 1 2
 * 0 | A A B
 * 1 | A A C
 * </pre>
 */
public record Grid(int height, int width, BiFunction<Integer, Integer, String> cells) {
    /** What a failure's screen has room for. */
    public static final int ROWS_SHOWN = 8;

    /** Takes what a solver may return: null is no grid at all, and a cell that a row lacks is "?". */
    public static Grid of(int @Nullable [][] rows) {
        if (rows == null) {
            return of(new int[0][]);
        }
        return ragged(
                Arrays.stream(rows)
                        .mapToInt(row -> row == null ? 0 : row.length)
                        .toArray(),
                (r, c) -> Integer.toString(rows[r][c]));
    }

    public static Grid ragged(int[] lengths, BiFunction<Integer, Integer, String> cells) {
        int width = Arrays.stream(lengths).max().orElse(0);
        return new Grid(lengths.length, width, (r, c) -> c < lengths[r] ? cells.apply(r, c) : "?");
    }

    public String cell(int row, int column) {
        return cells.apply(row, column);
    }

    public String draw() {
        return draw(rows(), columns(), null);
    }

    /** The whole grid if it is small, or else its top left corner, under a title that says so. */
    public Panel corner(String title, int height, int width) {
        Span rows = rows().around(0, height);
        Span columns = columns().around(0, width);
        boolean whole = rows.equals(rows()) && columns.equals(columns());
        return new Panel(whole ? title : message("picture.topLeft", title), draw(rows, columns, null));
    }

    /** A corner small enough for a failure's screen. */
    public Panel corner(String title) {
        return corner(title, ROWS_SHOWN, Math.max(3, 32 / (cellWidth(rows().around(0, ROWS_SHOWN), columns()) + 1)));
    }

    Span rows() {
        return new Span(0, height - 1);
    }

    Span columns() {
        return new Span(0, width - 1);
    }

    /** With {@code marked}, every cell gets room for brackets, and the marked ones get them. */
    public String draw(Span rows, Span columns, @Nullable BiPredicate<Integer, Integer> marked) {
        if (width == 0) {
            return message("picture.nothing");
        }
        int labelWidth = Integer.toString(rows.last()).length();
        int cellWidth = cellWidth(rows, columns);
        String gap = marked == null ? "" : " ";
        StringJoiner lines = new StringJoiner("\n");
        lines.add(line(" ".repeat(labelWidth + 2), columns, c -> " " + pad(c, cellWidth) + gap));
        for (int r = rows.first(); r <= rows.last(); r++) {
            int row = r;
            lines.add(line(pad(row, labelWidth) + " |", columns, c -> {
                String cell = pad(cell(row, c), cellWidth);
                return marked != null && marked.test(row, c) ? "[" + cell + "]" : " " + cell + gap;
            }));
        }
        return lines.toString();
    }

    int cellWidth(Span rows, Span columns) {
        int widest = Integer.toString(columns.last()).length();
        for (int r = rows.first(); r <= rows.last(); r++) {
            for (int c = columns.first(); c <= columns.last(); c++) {
                widest = Math.max(widest, TextWidth.of(cell(r, c)));
            }
        }
        return widest;
    }

    private static String line(String label, Span columns, IntFunction<String> cell) {
        StringBuilder line = new StringBuilder(label);
        for (int c = columns.first(); c <= columns.last(); c++) {
            line.append(cell.apply(c));
        }
        return line.toString().stripTrailing();
    }

    private static String pad(Object value, int width) {
        return TextWidth.rightAligned(value.toString(), width);
    }
}
