package workbook.picture;

import static workbook.text.Messages.message;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;
import workbook.picture.Figure.Look;
import workbook.text.Literal;
import workbook.text.PlainTypes;
import workbook.text.Tolerance;

/** Draws plain values where no kata has a picture of its own: grids as grids, and the rest as the judge writes it. */
public final class Drawing {

    private static final int LONGEST_VALUE = 60;
    private static final int LONGEST_CELL = 12;

    private Drawing() {}

    /** How a result differs from the expected one, beside the pictures of what was {@code given}. */
    public static Mismatch mismatch(List<Panel> given, @Nullable Object expected, @Nullable Object actual) {
        Optional<Mismatch> cells = grid("", expected)
                .flatMap(wanted -> grid("", actual).flatMap(got -> GridDiff.between(wanted, got)))
                .filter(any -> !(expected instanceof double[][]));
        String yours = Literal.shortened(actual, LONGEST_VALUE);
        return cells.map(found -> found.after(given))
                .orElseGet(() -> new Mismatch(
                                message("picture.valuesDiffer", Literal.shortened(expected, LONGEST_VALUE), yours)
                                        + firstDifference(expected, actual),
                                message("picture.resultByTheRules", yours),
                                given)
                        .withFigures(labels -> both(expected, actual, labels)));
    }

    private static List<Frame> both(@Nullable Object expected, @Nullable Object actual, Labels labels) {
        Optional<Mismatch> cells =
                expected instanceof int[] wanted && actual instanceof int[] got && wanted.length == got.length
                        ? GridDiff.between(list(wanted), list(got))
                        : Optional.empty();
        return cells.map(found -> found.figures(labels))
                .orElseGet(() -> List.of(
                        frame(labels.expected(), expected, Look.FOCUS), frame(labels.actual(), actual, Look.BAD)));
    }

    public static List<Panel> grids(Method method, Object[] arguments) {
        return IntStream.range(0, arguments.length)
                .mapToObj(i -> grid(name(method, i), arguments[i])
                        .map(grid -> grid.corner(message("picture.gridByName", name(method, i)))))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Each argument by its name. */
    public static List<Panel> arguments(Method method, Object[] arguments) {
        List<String> lines = IntStream.range(0, arguments.length)
                .filter(i -> grid(name(method, i), arguments[i]).isEmpty())
                .mapToObj(i -> name(method, i) + " = " + Literal.shortened(arguments[i], LONGEST_VALUE))
                .toList();
        Stream<Panel> others = lines.stream()
                .limit(1)
                .map(first -> new Panel(first, String.join("\n", lines.subList(1, lines.size()))));
        return Stream.concat(grids(method, arguments).stream(), others).toList();
    }

    /** The value as a grid, if it has two dimensions and at least one cell. */
    public static Optional<Grid> grid(String name, @Nullable Object value) {
        if (value instanceof String[] rows
                && PlainTypes.isBoard(name)
                && !Arrays.asList(rows).contains(null)) {
            return grid(name, Stream.of(rows).map(String::toCharArray).toArray(char[][]::new));
        }
        if (!(value instanceof Object[] rows) || PlainTypes.dimensions(rows.getClass()) != 2) {
            return Optional.empty();
        }
        int[] lengths = Stream.of(rows)
                .mapToInt(row -> row == null ? 0 : Array.getLength(row))
                .toArray();
        int width = IntStream.of(lengths).max().orElse(0);
        return Optional.of(new Grid(rows.length, width, (r, c) -> c < lengths[r] ? cell(Array.get(rows[r], c)) : ""))
                .filter(any -> width > 0);
    }

    /** For the book: each argument of a call, and its result. */
    public static List<Frame> frames(Method method, Object[] arguments, @Nullable Object result) {
        return Stream.concat(
                        IntStream.range(0, arguments.length)
                                .mapToObj(i -> frame(name(method, i), arguments[i], Look.PLAIN)),
                        Stream.ofNullable(result).map(answer -> frame(message("picture.answer"), answer, Look.GOOD)))
                .toList();
    }

    public static String name(Method method, int parameter) {
        return method.getParameters()[parameter].getName();
    }

    private static Frame frame(String name, @Nullable Object value, Look look) {
        Object items = value instanceof String text ? text.toCharArray() : value;
        if (items == null || !items.getClass().isArray() || Array.getLength(items) == 0) {
            return new Frame(name, oneValue(Literal.of(value), look));
        }
        Optional<Grid> grid = grid(name, items);
        return new GridFigure(grid.orElseGet(() -> list(items)), (r, c) -> look)
                .captioned(
                        grid.isPresent() && SourceVersion.isName(name) && look == Look.PLAIN
                                ? message("picture.gridByName", name)
                                : name);
    }

    private static Figure oneValue(String text, Look look) {
        int width = Figure.widthOf(text);
        return new Figure(width + 2, Figure.CELL + 9)
                .add(Figure.Kind.BOX, look, 1, 7, width - 1, Figure.CELL - 1)
                .add(Figure.Kind.TEXT, Look.PLAIN, 1 + width / 2, 7 + Figure.CELL / 2, text);
    }

    /** Words are wide, so they stand one under another. */
    private static Grid list(Object items) {
        if (items instanceof String[] words) {
            return new Grid(words.length, 1, (r, c) -> cell(words[r]));
        }
        return new Grid(1, Array.getLength(items), (r, c) -> cell(Array.get(items, c)));
    }

    private static String cell(@Nullable Object value) {
        return Literal.cut(String.valueOf(value).replace('\n', ' '), LONGEST_CELL);
    }

    /** Two values that are cut short on screen may look the same. */
    private static String firstDifference(@Nullable Object expected, @Nullable Object actual) {
        Object wanted = expected instanceof String text ? text.toCharArray() : expected;
        Object got = actual instanceof String text ? text.toCharArray() : actual;
        if (wanted == null || got == null || !wanted.getClass().isArray() || Literal.fits(expected, LONGEST_VALUE)) {
            return "";
        }
        return IntStream.range(0, Math.min(Array.getLength(wanted), Array.getLength(got)))
                .filter(i -> !Tolerance.same(Array.get(wanted, i), Array.get(got, i)))
                .mapToObj(i -> "\n"
                        + message(
                                "picture.itemDiffers",
                                i,
                                Literal.shortened(Array.get(wanted, i), LONGEST_VALUE),
                                Literal.shortened(Array.get(got, i), LONGEST_VALUE)))
                .findFirst()
                .orElse("\n" + message("picture.lengthDiffers", Array.getLength(wanted), Array.getLength(got)));
    }
}
