package workbook.katas.pillars;

import static workbook.picture.Figure.CELL;
import static workbook.text.Translations.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import workbook.picture.Figure;
import workbook.picture.Figure.Kind;
import workbook.picture.Figure.Look;
import workbook.picture.Frame;
import workbook.picture.Span;

/** Draws a window on a wall for the book. {@link WallPicture} draws the same window as text. */
final class WallFigure {
    private static final int MARGIN = 9;

    private final WallPicture window;
    private final Map<Part, Look> looks = new LinkedHashMap<>();
    private final Map<Part, String> signs = new LinkedHashMap<>();

    WallFigure(WallPicture window, List<Part> parts) {
        this.window = window;
        parts.forEach(part -> looks.put(part, Look.PLAIN));
    }

    /** The part need not stand on the wall. */
    WallFigure mark(Part part, Look look, String sign) {
        looks.put(part, look);
        signs.put(part, sign);
        return this;
    }

    WallFigure markFloating(List<Part> floating) {
        floating.forEach(part -> mark(part, Look.BAD, "!"));
        return this;
    }

    /** Gives each part its place in the list. */
    WallFigure number(List<Part> listed) {
        for (int i = 0; i < listed.size(); i++) {
            signs.put(listed.get(i), Integer.toString(i + 1));
        }
        return this;
    }

    Frame captioned(String caption) {
        Figure figure = paper();
        looks.forEach((part, look) -> {
            if (window.shows(part)) {
                draw(figure, part, look);
            }
        });
        boolean whole = looks.keySet().stream().allMatch(window::shows);
        return new Frame(
                whole ? caption : say("%s (only x %s and y %s are drawn)", caption, window.xs(), window.ys()), figure);
    }

    private Figure paper() {
        Span xs = window.xs();
        Span ys = window.ys();
        int bottom = y(ys.first());
        Figure figure = new Figure(x(xs.last()) + 6, bottom + 9);
        if (ys.first() == 0) {
            figure.add(Kind.LINE, Look.FAINT, MARGIN - 3, bottom, x(xs.last()) - MARGIN + 6, 0);
        }
        for (int x = xs.first(); x <= xs.last(); x++) {
            figure.add(Kind.TEXT, Look.FAINT, x(x), bottom + 6, x);
            for (int y = ys.first(); y <= ys.last(); y++) {
                figure.add(Kind.DOT, Look.FAINT, x(x), y(y), 0, 0);
            }
        }
        for (int y = ys.first(); y <= ys.last(); y++) {
            figure.add(Kind.TEXT, Look.FAINT, 3, y(y), y);
        }
        return figure;
    }

    /** A part is a little short at each end, so that two parts in a line stay two. Its sign stands beside it. */
    private void draw(Figure figure, Part part, Look look) {
        if (part.isPillar()) {
            figure.add(Kind.LINE, look, x(part.x()), y(part.endY()) + 1, 0, CELL - 2);
        } else {
            figure.add(Kind.LINE, look, x(part.x()) + 1, y(part.y()), CELL - 2, 0);
        }
        if (signs.containsKey(part)) {
            figure.add(
                    Kind.BADGE,
                    look == Look.PLAIN ? Look.FOCUS : look,
                    x(part.x()) + (part.isPillar() ? 3 : CELL / 2 + 1),
                    y(part.y()) - (part.isPillar() ? CELL / 2 + 1 : 3),
                    signs.get(part));
        }
    }

    private int x(int joint) {
        return MARGIN + (joint - window.xs().first()) * CELL;
    }

    private int y(int joint) {
        return 5 + (window.ys().last() - joint) * CELL;
    }
}
