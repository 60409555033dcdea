package workbook.picture;

import static workbook.text.Messages.message;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.picture.Figure.Look;
import workbook.text.BadInput;

/** Compares two grids, and draws them around their first difference. */
public final class GridDiff {
    private GridDiff() {}

    public static void requireSame(Grid before, Grid expected, Grid actual) {
        Optional<Mismatch> mismatch = compare(List.of(before), expected, actual);
        if (mismatch.isPresent()) {
            throw mismatch.get();
        }
    }

    /** For two grids that have no state before them. It is empty if they are the same. */
    public static Optional<Mismatch> between(Grid expected, Grid actual) {
        return compare(List.of(), expected, actual);
    }

    private static Optional<Mismatch> compare(List<Grid> before, Grid expected, Grid actual) {
        if (expected.height() != actual.height() || expected.width() != actual.width()) {
            return Optional.of(Mismatch.drawn(
                            message("picture.sizeDiffers", shape(expected), shape(actual)),
                            labels -> List.of(expected.corner(labels.expected()), actual.corner(labels.actual())))
                    .withFigures(labels -> List.of(
                            new GridFigure(expected, (r, c) -> Look.PLAIN).captioned(labels.expected()),
                            new GridFigure(actual, (r, c) -> Look.PLAIN).captioned(labels.actual()))));
        }
        int width = expected.width();
        BiPredicate<Integer, Integer> differs = (r, c) -> !expected.cell(r, c).equals(actual.cell(r, c));
        int[] differences = IntStream.range(0, expected.height() * width)
                .filter(i -> differs.test(i / width, i % width))
                .toArray();
        if (differences.length == 0) {
            return Optional.empty();
        }
        int row = differences[0] / width;
        int column = differences[0] % width;
        Span rows = expected.rows().around(row, Grid.ROWS_SHOWN);
        Span columns = columnsThatFit(
                rows,
                column,
                Stream.concat(Stream.of(expected, actual), before.stream()).toArray(Grid[]::new));

        String sentence = differences.length == 1
                ? message("picture.cellDiffers", row, column, expected.cell(row, column), actual.cell(row, column))
                : message(
                        "picture.cellsDiffer",
                        row,
                        column,
                        expected.cell(row, column),
                        actual.cell(row, column),
                        differences.length);
        boolean whole = rows.equals(expected.rows()) && columns.equals(expected.columns());
        return Optional.of(Mismatch.drawn(
                        whole ? sentence : sentence + "\n" + message("picture.cropped", rows, columns),
                        labels -> Stream.concat(
                                        before.stream()
                                                .map(grid -> new Panel(
                                                        message("picture.before"), grid.draw(rows, columns, null))),
                                        Stream.of(
                                                new Panel(labels.expected(), expected.draw(rows, columns, differs)),
                                                new Panel(labels.actual(), actual.draw(rows, columns, differs))))
                                .toList())
                .withFigures(labels -> List.of(
                        marking(expected, differs, Look.FOCUS)
                                .only(rows, columns)
                                .captioned(labels.expected()),
                        marking(actual, differs, Look.BAD).only(rows, columns).captioned(labels.actual()))));
    }

    private static GridFigure marking(Grid grid, BiPredicate<Integer, Integer> differs, Look look) {
        return new GridFigure(
                        grid,
                        (r, c) -> differs.test(r, c) ? look : grid.cell(r, c).equals(".") ? Look.FAINT : Look.PLAIN)
                .badge(look, Figure.DIFFERS, differs);
    }

    /** For a picture that only illustrates a count: no solver answers for it, but it must be true. */
    public static void requireTrue(Grid drawn, Grid byTheRules) {
        if (between(byTheRules, drawn).isPresent()) {
            throw new BadInput(message("picture.wrongPicture") + "\n"
                    + byTheRules.corner("", 30, 30).picture());
        }
    }

    /** The pictures of a scenario must agree in size before any solver is judged by them. */
    public static void requireSameSize(Grid given, Grid drawn) {
        if (given.height() != drawn.height() || given.width() != drawn.width()) {
            throw new BadInput(message("picture.pictureOfWrongSize", shape(drawn), shape(given)));
        }
    }

    private static Span columnsThatFit(Span rows, int column, Grid... grids) {
        int room = Panel.THIRD - (rows.last() + " |").length();
        for (int count = room / 3; ; count--) {
            Span columns = grids[0].columns().around(column, count);
            int cellWidth = Stream.of(grids)
                    .mapToInt(grid -> grid.cellWidth(rows, columns))
                    .max()
                    .orElseThrow();
            if (count <= 1 || columns.length() * (cellWidth + 2) <= room) {
                return columns;
            }
        }
    }

    private static String shape(Grid grid) {
        return switch (grid.height()) {
            case 0 -> message("picture.noRows");
            case 1 -> message("picture.oneRow", grid.width());
            default -> message("picture.manyRows", grid.height(), grid.width());
        };
    }
}
