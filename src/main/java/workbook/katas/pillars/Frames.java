package workbook.katas.pillars;

import static workbook.contract.Figure.CELL;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import workbook.contract.Figure;
import workbook.contract.Figure.Kind;
import workbook.contract.Figure.Look;
import workbook.contract.Frame;
import workbook.contract.Span;

/** Draws a scenario for the book, one frame after another, all in the same window on the wall. */
final class Frames {
    private static final int MARGIN = 9;
    private static final int MOST_FRAMES = 30;

    private final WallPicture window;
    private final boolean cropped;
    private final List<Frame> frames = new ArrayList<>();
    private final Wall wall;

    /** {@code others} are the parts that the scenario goes on to speak of. */
    Frames(Wall given, List<Part> others) {
        List<Part> all = Stream.concat(others.stream(), given.parts().stream()).toList();
        WallPicture whole = WallPicture.framing(all);
        window = all.isEmpty() ? whole : whole.around(all.get(0), Pillars.JOINTS_ACROSS, Pillars.JOINTS_UP);
        cropped = !window.equals(whole);
        wall = given;
        add("Before", draw(wall.parts()));
    }

    List<Frame> all() {
        return frames;
    }

    void obey(List<Command> commands) {
        for (Command command : commands) {
            Part part = command.part();
            List<Part> floating = wall.without(part).floating();
            wall.obey(command);
            if (frames.size() >= MOST_FRAMES) {
                frames.set(
                        MOST_FRAMES - 1, new Frame("After all " + commands.size() + " commands", draw(wall.parts())));
            } else if (command.builds() && wall.has(part)) {
                add("Built: " + part, mark(drawWithout(List.of(part)), part, Look.GOOD, "+"));
            } else if (command.builds()) {
                add("Refused: " + part, mark(draw(wall.parts()), part, Look.BAD, "×"));
            } else if (wall.has(part)) {
                List<Part> marked =
                        Stream.concat(Stream.of(part), floating.stream()).toList();
                Figure figure = mark(drawWithout(marked), part, Look.FOCUS, "=");
                add("Stays, or " + WallDiff.some(floating) + " would float", markFloating(figure, floating));
            } else {
                add("Removed: " + part, mark(draw(wall.parts()), part, Look.GONE, "−"));
            }
        }
    }

    void checkSupport(Part part) {
        Figure figure = drawWithout(List.of(part));
        if (wall.supports(part)) {
            add("Supported", mark(figure, part, Look.GOOD, "✓"));
        } else {
            add("No support", mark(figure, part, Look.BAD, "×"));
        }
    }

    void takeOut(Part part) {
        List<Part> floating = wall.without(part).floating();
        Figure figure =
                drawWithout(Stream.concat(Stream.of(part), floating.stream()).toList());
        add(
                floating.isEmpty()
                        ? "Taken out: the rest stands"
                        : "Taken out: " + WallDiff.some(floating) + " left floating",
                markFloating(mark(figure, part, Look.GONE, "−"), floating));
    }

    void list() {
        List<Part> parts = wall.parts();
        Figure figure = draw(parts);
        for (int i = 0; i < parts.size(); i++) {
            badge(figure, parts.get(i), Look.FOCUS, Integer.toString(i + 1));
        }
        add(parts.isEmpty() ? "Nothing to list" : "Listed in this order", figure);
    }

    private void add(String caption, Figure figure) {
        frames.add(new Frame(cropped ? caption + " (part of the wall)" : caption, figure));
    }

    private Figure drawWithout(List<Part> marked) {
        return draw(wall.parts().stream().filter(part -> !marked.contains(part)).toList());
    }

    private Figure draw(List<Part> parts) {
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
        parts.forEach(part -> line(figure, part, Look.PLAIN));
        return figure;
    }

    private Figure markFloating(Figure figure, List<Part> floating) {
        floating.forEach(part -> mark(figure, part, Look.BAD, "!"));
        return figure;
    }

    private Figure mark(Figure figure, Part part, Look look, String sign) {
        line(figure, part, look);
        badge(figure, part, look, sign);
        return figure;
    }

    /** A little short at each end, so that two parts in a line stay two. */
    private void line(Figure figure, Part part, Look look) {
        if (window.shows(part) && part.isPillar()) {
            figure.add(Kind.LINE, look, x(part.x()), y(part.endY()) + 1, 0, CELL - 2);
        } else if (window.shows(part)) {
            figure.add(Kind.LINE, look, x(part.x()) + 1, y(part.y()), CELL - 2, 0);
        }
    }

    /** Beside the part, not on it. */
    private void badge(Figure figure, Part part, Look look, String sign) {
        if (window.shows(part)) {
            figure.add(
                    Kind.BADGE,
                    look,
                    x(part.x()) + (part.isPillar() ? 3 : CELL / 2 + 1),
                    y(part.y()) - (part.isPillar() ? CELL / 2 + 1 : 3),
                    sign);
        }
    }

    private int x(int joint) {
        return MARGIN + (joint - window.xs().first()) * CELL;
    }

    private int y(int joint) {
        return 5 + (window.ys().last() - joint) * CELL;
    }
}
