package workbook.ui.book;

import static workbook.text.Messages.message;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import workbook.picture.Figure;
import workbook.picture.Figure.Kind;
import workbook.picture.Figure.Look;
import workbook.picture.Figure.Shape;
import workbook.picture.Frame;

/** Explains the signs that the figures of one page use. */
final class Legend {
    private final List<Sign> signs = List.of(
            new Sign(Kind.OUTLINE, Look.FOCUS, "", message("book.legendFocus")),
            new Sign(Kind.OUTLINE, Look.GOOD, "", message("book.legendGood")),
            new Sign(Kind.OUTLINE, Look.BAD, "", message("book.legendBad")),
            new Sign(Kind.BOX, Look.FOCUS, "", message("book.legendMarked")),
            new Sign(Kind.BOX, Look.FAINT, "", message("book.legendEmpty")),
            new Sign(Kind.BOX, Look.GONE, "", message("book.legendCleared")),
            new Sign(Kind.TEXT, Look.PLAIN, "=", message("book.legendInRange")),
            new Sign(Kind.LINE, Look.GONE, "", message("book.legendAbsent")),
            new Sign(Kind.BADGE, Look.GOOD, "+", message("book.legendBuilt")),
            new Sign(Kind.BADGE, Look.GOOD, "✓", message("book.legendStands")),
            new Sign(Kind.BADGE, Look.BAD, "×", message("book.legendUnsupported")),
            new Sign(Kind.BADGE, Look.GONE, "−", message("book.legendRemoved")),
            new Sign(Kind.BADGE, Look.FOCUS, "=", message("book.legendStays")),
            new Sign(Kind.BADGE, Look.BAD, "!", message("book.legendWouldFall")),
            new Sign(Kind.BADGE, Look.FOCUS, "1", message("book.legendPosition")),
            new Sign(Kind.BADGE, Look.FOCUS, "•", message("book.legendChanged")),
            new Sign(Kind.BADGE, Look.FOCUS, "↓", message("book.legendFromAbove")),
            new Sign(Kind.BADGE, Look.FOCUS, "→", message("book.legendFromLeft")),
            new Sign(Kind.BADGE, Look.BAD, Figure.DIFFERS, message("book.legendDiffers")),
            new Sign(Kind.TEXT, Look.PLAIN, Figure.MORE, message("book.legendCutOff")));

    private final Set<Sign> used = new HashSet<>();

    /** A sign with a text is known by that text, whatever its colour. */
    private record Sign(Kind kind, Look look, String text, String meaning) {
        boolean is(Shape shape) {
            return shape.kind() == kind && shape.text().equals(text) && (!text.isEmpty() || shape.look() == look);
        }

        Frame sample() {
            Figure figure = new Figure(8, 8);
            return new Frame(
                    meaning,
                    switch (kind) {
                        case BOX, OUTLINE -> figure.add(kind, look, 1, 1, 6, 6);
                        case LINE -> figure.add(kind, look, 1, 4, 6, 0);
                        case BADGE, DOT, TEXT -> figure.add(kind, look, 4, 4, text);
                    });
        }
    }

    void note(Figure figure) {
        signs.stream()
                .filter(sign -> figure.shapes().stream().anyMatch(sign::is))
                .forEach(used::add);
    }

    List<Svg.Drawing> entries(Svg svg) {
        return signs.stream()
                .filter(used::contains)
                .map(Sign::sample)
                .map(svg::draw)
                .toList();
    }
}
