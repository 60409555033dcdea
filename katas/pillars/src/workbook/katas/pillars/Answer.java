package workbook.katas.pillars;

import static workbook.text.Translations.say;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import workbook.picture.Mismatch;
import workbook.picture.Panel;
import workbook.picture.Span;
import workbook.text.BadInput;
import workbook.text.Literal;

/** The form of an answer: rows of {@code [x, y, kind]}, each part once, in order. */
final class Answer {
    private static final int ROWS_SHOWN = 8;

    private Answer() {}

    /** The parts in the order given, or a {@link Mismatch} if the rows are no parts of this wall. */
    static List<Part> read(int @Nullable [][] rows, int size) {
        if (rows == null) {
            throw malformed(say("Your answer is null. An empty wall is an array with no rows."));
        }
        Set<Part> parts = new LinkedHashSet<>();
        for (int[] row : rows) {
            String shown = Literal.shortened(row, 30);
            if (row == null || row.length != 3) {
                throw malformed(say("Your answer holds %s, but every row must be [x, y, kind].", shown));
            }
            try {
                if (!parts.add(new Part(row[0], row[1], row[2]).inside(size))) {
                    throw malformed(say("Your answer holds %s twice. List each part once.", shown));
                }
            } catch (BadInput outside) {
                throw malformed(
                        say("Your answer holds %s, which is no part of this wall. %s", shown, outside.getMessage()));
            }
        }
        return new ArrayList<>(parts);
    }

    /** Whether the rows are these parts, in whatever order. */
    static boolean holdsJust(List<Part> parts, int[][] rows, int size) {
        try {
            return WallDiff.same(parts, read(rows, size));
        } catch (Mismatch malformed) {
            return false;
        }
    }

    /** For two lists of the same parts. */
    static void requireSameOrder(List<Part> expected, List<Part> actual) {
        if (expected.equals(actual)) {
            return;
        }
        int first = IntStream.range(0, expected.size())
                .filter(i -> !expected.get(i).equals(actual.get(i)))
                .findFirst()
                .orElseThrow();
        Span shown = new Span(0, expected.size() - 1).around(first, ROWS_SHOWN);
        WallPicture window = WallPicture.framing(expected)
                .around(expected.get(first), PillarsPictures.JOINTS_ACROSS, PillarsPictures.JOINTS_UP);
        throw Mismatch.drawn(
                        say(
                                "The parts are right, but the %s must come before the %s.",
                                expected.get(first), actual.get(first)),
                        labels -> List.of(
                                list(labels.expected(), expected, actual, shown),
                                list(labels.actual(), actual, expected, shown)))
                .withFigures(labels -> List.of(
                        new WallFigure(window, expected).number(expected).captioned(labels.expected()),
                        new WallFigure(window, actual).number(actual).captioned(labels.actual())));
    }

    private static Panel list(String title, List<Part> parts, List<Part> other, Span shown) {
        StringJoiner lines = new StringJoiner("\n");
        for (int i = shown.first(); i <= shown.last(); i++) {
            Part part = parts.get(i);
            lines.add((i + 1) + ". " + (part.equals(other.get(i)) ? " " + part : "[" + part + "]"));
        }
        return new Panel(title, lines.toString());
    }

    private static Mismatch malformed(String sentence) {
        return new Mismatch(sentence, List.of());
    }
}
