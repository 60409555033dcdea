package workbook.katas.pillars;

import static workbook.text.Translations.say;

import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import workbook.picture.Span;

/**
 * A window on a wall, which draws the parts in it. {@link WallReader} reads the same notation.
 *
 * <pre>
 * 1 +---+
 *   |
 * 0 +   +
 *   0   1
 * </pre>
 */
record WallPicture(Span xs, Span ys) {

    /** The smallest window that shows all the parts, and the floor if it is near. */
    static WallPicture framing(Collection<Part> parts) {
        if (parts.isEmpty()) {
            return new WallPicture(new Span(0, 1), new Span(0, 1));
        }
        IntSummaryStatistics x = parts.stream()
                .flatMapToInt(part -> IntStream.of(part.x(), part.endX()))
                .summaryStatistics();
        IntSummaryStatistics y = parts.stream()
                .flatMapToInt(part -> IntStream.of(part.y(), part.endY()))
                .summaryStatistics();
        // A lone column gets a neighbour on its left, so that no joint is drawn beyond the right edge.
        int right = Math.max(x.getMax(), 1);
        return new WallPicture(
                new Span(Math.min(x.getMin(), right - 1), right),
                new Span(y.getMin() <= 2 ? 0 : y.getMin(), y.getMax()));
    }

    WallPicture around(Part part, int width, int height) {
        return new WallPicture(xs.around(part.x(), width), ys.around(part.y(), height));
    }

    boolean shows(Part part) {
        return xs.first() <= part.x() && part.endX() <= xs.last() && ys.first() <= part.y() && part.endY() <= ys.last();
    }

    /** Says what this window leaves out of a larger one. */
    String croppedFrom(WallPicture whole) {
        return equals(whole) ? "" : "\n" + say("Only x %s and y %s are drawn.", xs, ys);
    }

    String draw(Collection<Part> parts) {
        return draw(parts, List.of());
    }

    /** The places of the {@code marked} parts get brackets, whether the parts stand or not. */
    String draw(Collection<Part> parts, Collection<Part> marked) {
        StringJoiner lines = new StringJoiner("\n");
        for (int row = ys.last(); row >= ys.first(); row--) {
            int y = row;
            if (y < ys.last()) {
                lines.add(line("", x -> slot(Part.pillar(x, y), " | ", parts, marked)));
            }
            lines.add(line(
                    Integer.toString(y),
                    x -> (x == xs.first() ? " +" : "+")
                            + (x == xs.last() ? "" : slot(Part.beam(x, y), "---", parts, marked))));
        }
        return lines.add(line("", x -> pad(" " + x, 4))).toString();
    }

    private static String slot(Part part, String look, Collection<Part> parts, Collection<Part> marked) {
        String text = parts.contains(part) ? look : "   ";
        return (marked.contains(part) ? "[" + text.charAt(1) + "]" : text) + (part.isPillar() ? " " : "");
    }

    private String line(String label, IntFunction<String> joint) {
        int margin = Integer.toString(ys.last()).length() - label.length();
        StringBuilder line = new StringBuilder(" ".repeat(margin)).append(label);
        for (int x = xs.first(); x <= xs.last(); x++) {
            line.append(joint.apply(x));
        }
        return line.toString().stripTrailing();
    }

    private static String pad(String text, int width) {
        return text + " ".repeat(width - text.length());
    }
}
