package workbook.katas.pillars;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import workbook.picture.Figure.Look;
import workbook.picture.Frame;

/** Draws a scenario for the book. On a large wall, the window moves only when a step lies outside it. */
final class Frames {
    private static final int COMMANDS_DRAWN = 30;

    private final WallPicture whole;
    private final List<Frame> frames = new ArrayList<>();
    private final Wall wall;
    private WallPicture window;

    /** {@code others} are the parts that the scenario goes on to speak of. */
    Frames(Wall given, List<Part> others) {
        List<Part> all = Stream.concat(others.stream(), given.parts().stream()).toList();
        wall = given;
        whole = WallPicture.framing(all);
        window = all.isEmpty() ? whole : around(all.get(0));
        frames.add(draw().captioned("Before"));
    }

    List<Frame> all() {
        return frames;
    }

    void obey(List<Command> commands) {
        commands.stream().limit(COMMANDS_DRAWN).forEach(command -> frames.add(obey(command)));
        if (commands.size() > COMMANDS_DRAWN) {
            commands.stream().skip(COMMANDS_DRAWN).forEach(wall::obey);
            frames.add(draw().captioned(
                            "The end. Commands %s to %s are not drawn".formatted(COMMANDS_DRAWN + 1, commands.size())));
        }
    }

    private Frame obey(Command command) {
        Part part = command.part();
        List<Part> floating = wall.without(part).floating();
        wall.obey(command);
        if (command.builds()) {
            return wall.has(part)
                    ? marking(part, Look.GOOD, "+").captioned("Built: " + part)
                    : marking(part, Look.BAD, "×").captioned("Refused: " + part);
        }
        return wall.has(part)
                ? marking(part, Look.FOCUS, "=")
                        .markFloating(floating)
                        .captioned("It stays, or " + WallDiff.some(floating) + " would float")
                : marking(part, Look.GONE, "−").captioned("Removed: " + part);
    }

    void checkSupport(Part part) {
        frames.add(
                wall.supports(part)
                        ? marking(part, Look.GOOD, "✓").captioned("Supported")
                        : marking(part, Look.BAD, "×").captioned("No support"));
    }

    void takeOut(Part part) {
        List<Part> floating = wall.without(part).floating();
        frames.add(marking(part, Look.GONE, "−")
                .markFloating(floating)
                .captioned(
                        floating.isEmpty()
                                ? "Taken out: the rest stands"
                                : "Taken out: " + WallDiff.some(floating) + " left floating"));
    }

    void list() {
        frames.add(draw().number(wall.parts())
                .captioned(wall.parts().isEmpty() ? "Nothing to list" : "Listed in this order"));
    }

    private WallFigure marking(Part part, Look look, String sign) {
        if (!window.shows(part)) {
            window = around(part);
        }
        return draw().mark(part, look, sign);
    }

    private WallPicture around(Part part) {
        return whole.around(part, PillarsPictures.JOINTS_ACROSS, PillarsPictures.JOINTS_UP);
    }

    private WallFigure draw() {
        return new WallFigure(window, wall.parts());
    }
}
