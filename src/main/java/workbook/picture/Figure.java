package workbook.picture;

import java.util.ArrayList;
import java.util.List;
import workbook.text.TextWidth;

/** A picture as shapes, for the book. Places count from the top left, in tenths of a cell. */
public final class Figure {
    public static final int CELL = 10;

    /** The text that stands where a picture is cut off. */
    public static final String MORE = "…";

    /** The sign on a place where two results differ. */
    public static final String DIFFERS = "≠";

    /** What a shape means. Each differs from the others in more than its colour, except the tints. */
    public enum Look {
        /** The paper: axes, joints and empty cells. */
        FAINT,
        PLAIN,
        /** Newly there, or come through. */
        GOOD,
        /** Refused, attacked or left without support. */
        BAD,
        /** No longer there. */
        GONE,
        /** What the step is about. */
        FOCUS,
        TINT1,
        TINT2,
        TINT3,
        TINT4,
        TINT5
    }

    public enum Kind {
        BOX,
        LINE,
        /** Drawn over the boxes, with nothing inside. */
        OUTLINE,
        DOT,
        TEXT,
        /** A small text on a dot. */
        BADGE
    }

    /** A box or a line reaches {@code across} and {@code down} from its place. The others are centred on it. */
    public record Shape(Kind kind, Look look, int x, int y, int across, int down, String text) {}

    private final int width;
    private final int height;
    private final List<Shape> shapes = new ArrayList<>();

    /** The width of a box for this text. Capitals and a few small letters are wider than the rest. */
    static int widthOf(String text) {
        long wide = text.chars()
                .filter(letter -> Character.isUpperCase(letter) || "mw@%".indexOf(letter) >= 0)
                .count();
        long narrow = text.chars().filter(letter -> " |,.".indexOf(letter) >= 0).count();
        return Math.max(CELL, 16 * TextWidth.of(text) / 5 + (int) (text.length() > 1 ? 3 * wide / 2 - narrow : 0) + 4);
    }

    public Figure(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public Figure add(Kind kind, Look look, int x, int y, int across, int down) {
        shapes.add(new Shape(kind, look, x, y, across, down, ""));
        return this;
    }

    public Figure add(Kind kind, Look look, int x, int y, Object text) {
        shapes.add(new Shape(kind, look, x, y, 0, 0, text.toString()));
        return this;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public List<Shape> shapes() {
        return shapes;
    }
}
