package workbook.katas.pillars;

import static workbook.text.Translations.say;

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
        frames.add(draw().captioned(say("Before")));
    }

    List<Frame> all() {
        return frames;
    }

    void obey(List<Command> commands) {
        commands.stream().limit(COMMANDS_DRAWN).forEach(command -> frames.add(obey(command)));
        if (commands.size() > COMMANDS_DRAWN) {
            commands.stream().skip(COMMANDS_DRAWN).forEach(wall::obey);
            frames.add(draw().captioned(
                            say("The end. Commands %d to %d are not drawn", COMMANDS_DRAWN + 1, commands.size())));
        }
    }

    private Frame obey(Command command) {
        Part part = command.part();
        List<Part> floating = wall.without(part).floating();
        wall.obey(command);
        if (command.builds()) {
            return wall.has(part)
                    ? marking(part, Look.GOOD, "+").captioned(say("Built: %s", part))
                    : marking(part, Look.BAD, "×").captioned(say("Refused: %s", part));
        }
        return wall.has(part)
                ? marking(part, Look.FOCUS, "=")
                        .markFloating(floating)
                        .captioned(say("It stays, or %s would float", WallDiff.some(floating)))
                : marking(part, Look.GONE, "−").captioned(say("Removed: %s", part));
    }

    void checkSupport(Part part) {
        frames.add(
                wall.supports(part)
                        ? marking(part, Look.GOOD, "✓").captioned(say("Supported"))
                        : marking(part, Look.BAD, "×").captioned(say("No support")));
    }

    void takeOut(Part part) {
        List<Part> floating = wall.without(part).floating();
        frames.add(marking(part, Look.GONE, "−")
                .markFloating(floating)
                .captioned(
                        floating.isEmpty()
                                ? say("Taken out: the rest stands")
                                : say("Taken out: %s left floating", WallDiff.some(floating))));
    }

    void list() {
        frames.add(draw().number(wall.parts())
                .captioned(say(wall.parts().isEmpty() ? "Nothing to list" : "Listed in this order")));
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
