package workbook.katas.pillars;

import static workbook.text.Translations.say;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import workbook.kata.parts.Example;
import workbook.kata.parts.Pictures;
import workbook.picture.Frame;
import workbook.picture.Grid;
import workbook.picture.Panel;

/** Draws the steps of a solver, the arrays at the prompt, and the scenarios of the book. */
final class PillarsPictures implements Pictures<Methods> {
    static final int JOINTS_ACROSS = 18;
    static final int JOINTS_UP = 11;

    @Override
    public String draw(List<Object> arrays) {
        return PillarsShell.draw(arrays);
    }

    @Override
    public List<Frame> frames(Example example) {
        return example.steps(PillarsSteps.class).frames();
    }

    /** An answer has two dimensions, but it is a list of parts. */
    @Override
    public Optional<Grid> grid(Object array) {
        return Optional.empty();
    }

    /** Asks for the answer after each command, so that any solver's steps can be drawn. */
    @Override
    public void drawSteps(Methods solver, Object[] arguments, BiConsumer<String, List<Panel>> page) {
        Site site = Site.of((int) arguments[0], (int[][]) arguments[1]);
        List<Command> commands = site.commands();
        WallPicture whole =
                WallPicture.framing(commands.stream().map(Command::part).toList());
        List<Part> before = List.of();
        for (int count = 1; count <= commands.size(); count++) {
            Command command = commands.get(count - 1);
            List<Part> after = site.answerAfter(count, solver);
            WallPicture window = whole.around(command.part(), JOINTS_ACROSS, JOINTS_UP);
            String outcome = outcome(command, new Wall(site.wall().n, before), after);
            page.accept(
                    say("Command %d: %s", count, command) + window.croppedFrom(whole),
                    List.of(new Panel(outcome, window.draw(after, List.of(command.part())))));
            before = after;
        }
    }

    private static String outcome(Command command, Wall before, List<Part> after) {
        Part part = command.part();
        if (after.contains(part) == command.builds()) {
            return say(command.builds() ? "Built" : "Removed");
        }
        if (command.builds()) {
            return say(before.supports(part) ? "Ignored" : "Ignored: it would have no support");
        }
        List<Part> floating = before.without(part).floating();
        return floating.isEmpty() ? say("Ignored") : say("Ignored: %s would float", WallDiff.some(floating));
    }
}
