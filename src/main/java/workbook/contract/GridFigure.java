package workbook.contract;

import static workbook.contract.Figure.CELL;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import workbook.contract.Figure.Kind;
import workbook.contract.Figure.Look;

/** Draws a grid for the book, with its rows and columns numbered; of a large one, only the top left. */
public final class GridFigure {
    private static final int SIDE = 10;
    private static final int MARGIN = 7;

    private final Grid grid;
    private final int rows;
    private final int columns;
    private final int cellWidth;
    private final int left;
    private final Figure figure;

    /** {@code looks} has each cell's look by its row and column. A faint cell is drawn without its text. */
    public GridFigure(Grid grid, BiFunction<Integer, Integer, Look> looks) {
        this(
                grid,
                IntStream.range(0, Math.min(SIDE, grid.height()))
                        .mapToObj(Integer::toString)
                        .toList(),
                looks);
    }

    /** For rows that go by names. */
    public GridFigure(Grid grid, List<String> rowNames, BiFunction<Integer, Integer, Look> looks) {
        this.grid = grid;
        rows = rowNames.size();
        columns = Math.min(rows <= 3 ? 2 * SIDE : SIDE, grid.width());
        cellWidth = Math.max(CELL, 4 * grid.cellWidth(new Span(0, rows - 1), new Span(0, columns - 1)) + 1);
        left = MARGIN + 2 * (rowNames.stream().mapToInt(String::length).max().orElse(1) - 1);
        figure = new Figure(x(columns) + 2, y(rows) + 2);
        boolean lonelyList = columns == 1 && left > MARGIN;
        for (int c = 0; c < columns && !lonelyList; c++) {
            figure.add(Kind.TEXT, Look.FAINT, x(c) + cellWidth / 2, 3, c);
        }
        for (int r = 0; r < rows; r++) {
            figure.add(Kind.TEXT, Look.FAINT, left / 2 - 1, y(r) + CELL / 2, rowNames.get(r));
            for (int c = 0; c < columns; c++) {
                Look look = looks.apply(r, c);
                figure.add(Kind.BOX, look, x(c), y(r), cellWidth - 1, CELL - 1);
                if (look != Look.FAINT) {
                    figure.add(Kind.TEXT, Look.PLAIN, x(c) + cellWidth / 2, y(r) + CELL / 2, grid.cell(r, c));
                }
            }
        }
    }

    public GridFigure outline(Look look, Span down, Span across) {
        if (down.first() < rows && across.first() < columns) {
            int x = x(across.first());
            int y = y(down.first());
            figure.add(
                    Kind.OUTLINE,
                    look,
                    x,
                    y,
                    x(Math.min(columns, across.last() + 1)) - x - 1,
                    y(Math.min(rows, down.last() + 1)) - y - 1);
        }
        return this;
    }

    /** Puts a sign on the top right corner of each chosen cell. */
    public GridFigure badge(Look look, String sign, BiPredicate<Integer, Integer> chosen) {
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (chosen.test(r, c)) {
                    figure.add(Kind.BADGE, look, x(c + 1) - 2, y(r) + 1, sign);
                }
            }
        }
        return this;
    }

    public Frame captioned(String caption) {
        boolean whole = rows == grid.height() && columns == grid.width();
        return new Frame(
                whole ? caption : caption + " (top left of " + grid.height() + " × " + grid.width() + ")", figure);
    }

    private int x(int column) {
        return left + column * cellWidth;
    }

    private static int y(int row) {
        return MARGIN + row * CELL;
    }
}
