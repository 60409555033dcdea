package workbook.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.picture.Figure.Kind;
import workbook.picture.Figure.Look;
import workbook.text.TextWidth;

/** Words in rows, under a heading for each column. The same table is drawn in the terminal and in the book. */
public final class TextTable {
    private static final int LONGEST_CELL = 30;
    private static final int TOP = 7;

    private final List<String> headings;
    private final List<List<Cell>> rows = new ArrayList<>();

    /** A faint cell is an empty place. In the terminal, a cell in focus has brackets. */
    public record Cell(String text, Look look) {
        public static Cell of(Object text) {
            return of(text, Look.PLAIN);
        }

        public static Cell of(Object text, Look look) {
            return new Cell(TextWidth.cut(String.valueOf(text), LONGEST_CELL), look);
        }

        private String inTerminal() {
            return look == Look.FOCUS ? "[" + text + "]" : " " + (look == Look.FAINT ? "." : text);
        }
    }

    /** A heading also stands over the columns after it that have an empty one. */
    public TextTable(List<String> headings) {
        this.headings = headings;
    }

    public TextTable row(List<Cell> cells) {
        rows.add(cells);
        return this;
    }

    public Panel panel(String title) {
        int[] lefts = lefts(cell -> TextWidth.of(cell.text) + 2, heading -> TextWidth.of(heading) + 2, false);
        Stream<List<String>> lines = Stream.concat(
                Stream.of(headings.stream()
                        .map(heading -> heading.isEmpty() ? "" : " " + heading)
                        .toList()),
                rows.stream().map(row -> row.stream().map(Cell::inTerminal).toList()));
        return new Panel(
                title,
                lines.map(cells -> TextWidth.cut(line(cells, lefts), TextWidth.SCREEN - 2))
                        .collect(Collectors.joining("\n")));
    }

    public Frame captioned(String caption) {
        int[] lefts = lefts(cell -> Figure.widthOf(cell.text), heading -> 2 * TextWidth.of(heading) + 2, true);
        Figure figure = new Figure(lefts[headings.size()] + 1, TOP + rows.size() * Figure.CELL + 1);
        for (int c = 0; c < headings.size(); c++) {
            figure.add(Kind.TEXT, Look.FAINT, 1 + (lefts[c] + lefts[endOfHeading(c)]) / 2, 3, headings.get(c));
        }
        for (int r = 0; r < rows.size(); r++) {
            for (int c = 0; c < rows.get(r).size(); c++) {
                Cell cell = rows.get(r).get(c);
                int y = TOP + r * Figure.CELL;
                figure.add(Kind.BOX, cell.look, 1 + lefts[c], y, lefts[c + 1] - lefts[c] - 1, Figure.CELL - 1);
                figure.add(Kind.TEXT, Look.PLAIN, 1 + (lefts[c] + lefts[c + 1]) / 2, y + Figure.CELL / 2, cell.text);
            }
        }
        return new Frame(caption, figure);
    }

    /** Where each column starts, and then where the last one ends. The room that a long heading needs {@code isShared} by its columns, or else goes to the last. */
    private int[] lefts(ToIntFunction<Cell> cellWidth, ToIntFunction<String> headingWidth, boolean isShared) {
        int[] widths = IntStream.range(0, headings.size())
                .map(c -> rows.stream()
                        .filter(row -> c < row.size())
                        .map(row -> row.get(c))
                        .mapToInt(cellWidth)
                        .max()
                        .orElse(0))
                .toArray();
        int[] lefts = new int[widths.length + 1];
        for (int c = 0; c < widths.length; c++) {
            int end = endOfHeading(c);
            int lacking = headingWidth.applyAsInt(headings.get(c))
                    - IntStream.of(widths).limit(end).skip(c).sum();
            for (int i = 0; i < lacking; i++) {
                widths[isShared ? c + i % (end - c) : end - 1]++;
            }
            lefts[c + 1] = lefts[c] + widths[c];
        }
        return lefts;
    }

    private int endOfHeading(int column) {
        return IntStream.range(column + 1, headings.size())
                .filter(c -> !headings.get(c).isEmpty())
                .findFirst()
                .orElse(headings.size());
    }

    private static String line(List<String> cells, int[] lefts) {
        String line = "";
        for (int c = 0; c < cells.size(); c++) {
            line = TextWidth.padded(line, lefts[c]) + cells.get(c);
        }
        return line.stripTrailing();
    }
}
