package workbook.picture;

import static java.util.Objects.requireNonNull;
import static workbook.picture.Figure.CELL;
import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import workbook.picture.Figure.Kind;
import workbook.picture.Figure.Look;
import workbook.text.TextWidth;

/**
 * Draws a grid for the book, with its rows and columns numbered. Of a large grid it draws the part around the first
 * outline, and says which part that is.
 */
public final class GridFigure {
    private static final int MOST_CELLS = 150;
    private static final int LONGEST_SIDE = 30;
    private static final int CROPPED_SIDE = 10;
    private static final int MARGIN = 7;

    private final Grid grid;
    private final IntFunction<String> rowName;
    private final BiFunction<Integer, Integer, Look> looks;
    private final List<Outline> outlines = new ArrayList<>();
    private final List<Badge> badges = new ArrayList<>();
    private @Nullable Window window;

    private record Outline(Look look, Span down, Span across) {}

    private record Badge(Look look, String sign, BiPredicate<Integer, Integer> chosen) {}

    /** {@code looks} has each cell's look by its row and column. A faint cell is drawn without its text. */
    public GridFigure(Grid grid, BiFunction<Integer, Integer, Look> looks) {
        this(grid, Integer::toString, looks);
    }

    /** For rows that have names. */
    public GridFigure(Grid grid, List<String> rowNames, BiFunction<Integer, Integer, Look> looks) {
        this(new Grid(rowNames.size(), grid.width(), grid.cells()), List.copyOf(rowNames)::get, looks);
    }

    private GridFigure(Grid grid, IntFunction<String> rowName, BiFunction<Integer, Integer, Look> looks) {
        this.grid = grid;
        this.rowName = rowName;
        this.looks = looks;
    }

    /** If the grid is too large, the part around this cell is drawn. */
    public GridFigure around(int row, int column) {
        boolean fits = grid.height() * grid.width() <= MOST_CELLS;
        Span rows = grid.rows().around(row, fits ? LONGEST_SIDE : CROPPED_SIDE);
        int across = fits && grid.width() <= LONGEST_SIDE ? LONGEST_SIDE : CROPPED_SIDE;
        return only(rows, grid.columns().around(column, across));
    }

    GridFigure only(Span rows, Span columns) {
        window = new Window(rows, columns);
        return this;
    }

    public GridFigure outline(Look look, Span down, Span across) {
        outlines.add(new Outline(look, down, across));
        return window == null ? around(down.first(), across.first()) : this;
    }

    /** Puts a sign on the top right corner of each chosen cell. */
    public GridFigure badge(Look look, String sign, BiPredicate<Integer, Integer> chosen) {
        badges.add(new Badge(look, sign, chosen));
        return this;
    }

    public Frame captioned(String caption) {
        Window shown = window == null ? requireNonNull(around(0, 0).window) : window;
        return new Frame(caption + shown.leftOut(), shown.draw());
    }

    /** The rows and columns that are drawn, and where each of them lies in the figure. */
    private final class Window {
        private final Span rows;
        private final Span columns;
        private final int cellWidth;
        private final int left;
        private final int top;

        Window(Span rows, Span columns) {
            this.rows = rows;
            this.columns = columns;
            cellWidth = IntStream.rangeClosed(rows.first(), rows.last())
                    .flatMap(r -> IntStream.rangeClosed(columns.first(), columns.last())
                            .map(c -> Figure.widthOf(grid.cell(r, c))))
                    .reduce(Math.max(CELL, 3 * grid.cellWidth(rows, columns) + 4), Math::max);
            left = MARGIN + 2 * (longestName() - 1) + room(columns.first() > 0);
            top = MARGIN + room(rows.first() > 0);
        }

        String leftOut() {
            boolean allRows = rows.equals(grid.rows());
            if (columns.equals(grid.columns())) {
                return allRows ? "" : " " + message("picture.rowsCropped", rows, grid.height());
            }
            return allRows
                    ? " " + message("picture.columnsCropped", columns, grid.width())
                    : " " + message("picture.bothCropped", rows, columns, grid.height(), grid.width());
        }

        Figure draw() {
            int right = x(columns.last() + 1);
            int bottom = y(rows.last() + 1);
            boolean moreRight = columns.last() < grid.width() - 1;
            boolean moreBelow = rows.last() < grid.height() - 1;
            Figure figure = new Figure(right + 2 + room(moreRight), bottom + 2 + room(moreBelow));
            for (int c = columns.first(); c <= columns.last() && (grid.width() > 1 || longestName() < 3); c++) {
                figure.add(Kind.TEXT, Look.FAINT, x(c) + cellWidth / 2, 3, c);
            }
            for (int r = rows.first(); r <= rows.last(); r++) {
                figure.add(Kind.TEXT, Look.FAINT, longestName() + 1, y(r) + CELL / 2, rowName.apply(r));
                for (int c = columns.first(); c <= columns.last(); c++) {
                    drawCell(figure, r, c);
                }
            }
            outlines.forEach(outline -> drawOutline(figure, outline));
            more(figure, columns.first() > 0, left - 3, (top + bottom) / 2);
            more(figure, moreRight, right + 3, (top + bottom) / 2);
            more(figure, rows.first() > 0, (left + right) / 2, top - 3);
            more(figure, moreBelow, (left + right) / 2, bottom + 3);
            return figure;
        }

        private void drawCell(Figure figure, int r, int c) {
            Look look = looks.apply(r, c);
            figure.add(Kind.BOX, look, x(c), y(r), cellWidth - 1, CELL - 1);
            if (look != Look.FAINT) {
                figure.add(Kind.TEXT, Look.PLAIN, x(c) + cellWidth / 2, y(r) + CELL / 2, grid.cell(r, c));
            }
            for (Badge badge : badges) {
                if (badge.chosen.test(r, c)) {
                    figure.add(Kind.BADGE, badge.look, x(c + 1) - 2, y(r) + 1, badge.sign);
                }
            }
        }

        private void drawOutline(Figure figure, Outline outline) {
            Span across = common(columns, outline.across);
            Span down = common(rows, outline.down);
            if (across.length() > 0 && down.length() > 0) {
                // Where the outline goes on, it also encloses the sign for that.
                int x = x(across.first()) - room(outline.across.first() < across.first());
                int y = y(down.first()) - room(outline.down.first() < down.first());
                int right = x(across.last() + 1) + room(outline.across.last() > across.last());
                int bottom = y(down.last() + 1) + room(outline.down.last() > down.last());
                figure.add(Kind.OUTLINE, outline.look, x, y, right - x - 1, bottom - y - 1);
            }
        }

        private static Span common(Span one, Span other) {
            return new Span(Math.max(one.first(), other.first()), Math.min(one.last(), other.last()));
        }

        private static void more(Figure figure, boolean goesOn, int x, int y) {
            if (goesOn) {
                figure.add(Kind.TEXT, Look.PLAIN, x, y, Figure.MORE);
            }
        }

        private static int room(boolean goesOn) {
            return goesOn ? 7 : 0;
        }

        private int longestName() {
            return IntStream.rangeClosed(rows.first(), rows.last())
                    .map(r -> TextWidth.of(rowName.apply(r)))
                    .max()
                    .orElse(1);
        }

        private int x(int column) {
            return left + (column - columns.first()) * cellWidth;
        }

        private int y(int row) {
            return top + (row - rows.first()) * CELL;
        }
    }
}
