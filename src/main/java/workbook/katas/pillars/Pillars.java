package workbook.katas.pillars;

import java.util.List;
import java.util.function.BiConsumer;
import workbook.kata.Mistake;
import workbook.picture.Panel;
import workbook.kata.DrawnKata;

/** Pillars and Beams (Programmers 60061). */
public final class Pillars extends DrawnKata<Methods> {
    static final int JOINTS_ACROSS = 18;
    static final int JOINTS_UP = 11;

    public Pillars() {
        super(
                new Puzzle("pillars", "Pillars and Beams", "5, [[0,0,0,1],[0,1,1,1]]"),
                new Code<>(Methods.class, new Solution(), PillarsSteps.class, new PillarsCases(), () -> Mistakes.ALL),
                new Prompt("wall", PillarsShell.HELP, PillarsShell::draw));
    }

    @Override
    public List<Mistake> otherMistakes() {
        return OtherMistakes.ALL;
    }

    @Override
    public void checkLimits(Object[] arguments) {
        Site.of((int) arguments[0], (int[][]) arguments[1]);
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
                    "Command " + count + ": " + command + window.croppedFrom(whole),
                    List.of(new Panel(outcome, window.draw(after, List.of(command.part())))));
            before = after;
        }
    }

    private static String outcome(Command command, Wall before, List<Part> after) {
        Part part = command.part();
        if (after.contains(part) == command.builds()) {
            return command.builds() ? "Built" : "Removed";
        }
        if (command.builds()) {
            return before.supports(part) ? "Ignored" : "Ignored: it would have no support";
        }
        List<Part> floating = before.without(part).floating();
        return floating.isEmpty() ? "Ignored" : "Ignored: " + WallDiff.some(floating) + " would float";
    }
}
