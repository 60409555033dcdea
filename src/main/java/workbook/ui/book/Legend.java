package workbook.ui.book;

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
    private static final List<Sign> SIGNS = List.of(
            new Sign(Kind.OUTLINE, Look.FOCUS, "", "This step is about these cells."),
            new Sign(Kind.OUTLINE, Look.GOOD, "", "This is the answer, or a change for the better."),
            new Sign(Kind.OUTLINE, Look.BAD, "", "This is too much, or a change for the worse."),
            new Sign(Kind.BOX, Look.FAINT, "", "This cell is empty."),
            new Sign(Kind.BOX, Look.GONE, "", "What was in this cell is gone."),
            new Sign(Kind.TEXT, Look.PLAIN, "=", "This place is inside the range that its row shows."),
            new Sign(Kind.LINE, Look.GONE, "", "This part is not there."),
            new Sign(Kind.BADGE, Look.GOOD, "+", "This part is built."),
            new Sign(Kind.BADGE, Look.GOOD, "✓", "This stands."),
            new Sign(Kind.BADGE, Look.BAD, "×", "This part has no support."),
            new Sign(Kind.BADGE, Look.GONE, "−", "This part is removed."),
            new Sign(Kind.BADGE, Look.FOCUS, "=", "This part stays, because another needs it."),
            new Sign(Kind.BADGE, Look.BAD, "!", "This part would lose its support."),
            new Sign(Kind.BADGE, Look.FOCUS, "1", "This is the part's place in the list."),
            new Sign(Kind.BADGE, Look.FOCUS, "•", "This step changes this cell."),
            new Sign(Kind.BADGE, Look.FOCUS, "↓", "The change comes from above."),
            new Sign(Kind.BADGE, Look.FOCUS, "→", "The change comes from the left."),
            new Sign(Kind.BADGE, Look.BAD, Figure.DIFFERS, "The two results differ here."),
            new Sign(
                    Kind.TEXT,
                    Look.PLAIN,
                    Figure.MORE,
                    "The picture is cut off here. Its caption says what is drawn."));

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
        SIGNS.stream()
                .filter(sign -> figure.shapes().stream().anyMatch(sign::is))
                .forEach(used::add);
    }

    List<Svg.Drawing> entries(Svg svg) {
        return SIGNS.stream()
                .filter(used::contains)
                .map(Sign::sample)
                .map(svg::draw)
                .toList();
    }
}
