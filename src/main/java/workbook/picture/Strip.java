package workbook.picture;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.picture.Figure.Look;
import workbook.text.Literal;
import workbook.text.Messages;
import workbook.text.Rows;
import workbook.text.TextWidth;

/**
 * Named rows over one line of numbered places, for the puzzles in one dimension.
 *
 * <pre>
 * index    0 1 2 3
 * value    1 2 3 4
 * expected . . = =
 * </pre>
 */
public final class Strip {
    private static final String IN = "=";
    private static final String OUT = ".";
    private static final int ROOM = 64;

    private final String axis;
    private final int length;
    private final List<String> names = new ArrayList<>();
    private final List<IntFunction<String>> rows = new ArrayList<>();

    public Strip(String axis, int length) {
        this.axis = axis;
        this.length = length;
    }

    /** Reads numbers with spaces or commas between them. */
    public static int[] read(String numbers) {
        return Pattern.compile("[\\s,]+")
                .splitAsStream(numbers.strip())
                .mapToInt(Rows::number)
                .toArray();
    }

    /** Takes what a solver may return: a place that it lacks is left blank. */
    public Strip numbers(String name, int @Nullable [] numbers) {
        return row(name, i -> numbers != null && i < numbers.length ? Integer.toString(numbers[i]) : "");
    }

    public Strip span(String name, Span span) {
        return row(name, i -> span.holds(i) ? IN : OUT);
    }

    /** A strip with the same rows, to which others can be added without changing this one. */
    public Strip copy() {
        Strip copy = new Strip(axis, length);
        copy.names.addAll(names);
        copy.rows.addAll(rows);
        return copy;
    }

    public int height() {
        return rows.size();
    }

    /** Throws {@link Mismatch}, with both under this strip's rows, unless the numbers are the same. */
    public void requireSame(int[] expected, int @Nullable [] actual) {
        int first = actual == null ? 0 : Arrays.mismatch(expected, actual);
        if (first >= 0) {
            String sentence = actual == null || actual.length != expected.length
                    ? message(
                            "picture.sizeDiffers",
                            Messages.count(expected.length, "number"),
                            actual == null ? 0 : actual.length)
                    : message("picture.placeDiffers", axis, first, expected[first], actual[first]);
            throw mismatch(
                    sentence,
                    message("picture.valuesByTheRules", Literal.shortened(actual, 60)),
                    labels -> copy().numbers(labels.expected(), expected).numbers(labels.actual(), actual),
                    first);
        }
    }

    /** {@code both} is this strip with two more rows: the expected result, and then the solver's. */
    public Mismatch mismatch(String sentence, String result, Function<Labels, Strip> both, int place) {
        return Mismatch.drawn(
                        sentence, result, labels -> List.of(both.apply(labels).around(place)))
                .withFigures(labels -> {
                    Strip strip = both.apply(labels);
                    if (strip.height() < height() + 2) {
                        return List.of(); // the solver's result cannot be drawn
                    }
                    Grid grid = strip.grid();
                    BiPredicate<Integer, Integer> differs =
                            (r, c) -> r == height() + 1 && !grid.cell(r, c).equals(grid.cell(r - 1, c));
                    return List.of(
                            strip.figure((r, c) -> r < height() ? Look.PLAIN : r == height() ? Look.FOCUS : Look.BAD)
                                    .badge(Look.BAD, Figure.DIFFERS, differs)
                                    .around(height(), place)
                                    .captioned(message("picture.twoResults")));
                });
    }

    /** As many places around this one as fit the screen. */
    public Panel around(int place) {
        Span all = new Span(0, length - 1);
        Span shown = all.around(place, ROOM / (grid().cellWidth(grid().rows(), all.around(place, ROOM / 2)) + 1));
        List<String> lines = draw(shown).lines().toList();
        return new Panel(lines.get(0), String.join("\n", lines.subList(1, lines.size())));
    }

    public String draw() {
        return draw(new Span(0, length - 1));
    }

    /** {@code looks} has the look of each row's numbers, or of its span. */
    public GridFigure figure(BiFunction<Integer, Integer, Look> looks) {
        Grid grid = grid();
        return new GridFigure(grid, names, (r, c) -> grid.cell(r, c).equals(OUT) ? Look.FAINT : looks.apply(r, c));
    }

    private Strip row(String name, IntFunction<String> cells) {
        names.add(name);
        rows.add(cells);
        return this;
    }

    private Grid grid() {
        return new Grid(rows.size(), length, (r, c) -> rows.get(r).apply(c));
    }

    private String draw(Span shown) {
        int margin = Stream.concat(Stream.of(axis), names.stream())
                .mapToInt(TextWidth::of)
                .max()
                .orElseThrow();
        int width = grid().cellWidth(grid().rows(), shown);
        StringJoiner lines = new StringJoiner("\n");
        for (int r = -1; r < rows.size(); r++) {
            StringBuilder line = new StringBuilder(TextWidth.padded(r < 0 ? axis : names.get(r), margin));
            for (int c = shown.first(); c <= shown.last(); c++) {
                line.append(' ')
                        .append(TextWidth.rightAligned(
                                r < 0 ? Integer.toString(c) : rows.get(r).apply(c), width));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines.toString();
    }
}
