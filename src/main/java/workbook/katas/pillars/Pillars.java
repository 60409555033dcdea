package workbook.katas.pillars;

import java.util.List;
import java.util.function.BiConsumer;
import workbook.contract.Cases;
import workbook.contract.Example;
import workbook.contract.Frame;
import workbook.contract.Kata;
import workbook.contract.Mistake;
import workbook.contract.Panel;

/** Pillars and Beams (Programmers 60061). */
public final class Pillars implements Kata<Methods> {
    static final int JOINTS_ACROSS = 18;
    static final int JOINTS_UP = 11;

    @Override
    public String id() {
        return "pillars";
    }

    @Override
    public String title() {
        return "Pillars and Beams";
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public Object reference() {
        return new Solution();
    }

    @Override
    public Class<?> steps() {
        return PillarsSteps.class;
    }

    @Override
    public String exampleInput() {
        return "5, [[0,0,0,1],[0,1,1,1]]";
    }

    @Override
    public String loader() {
        return "wall";
    }

    @Override
    public List<Frame> frames(Example example) {
        return example.steps(PillarsSteps.class).frames();
    }

    @Override
    public String methodFor(String rule) {
        return switch (rule) {
            case "@pillar-on-floor",
                    "@pillar-on-pillar",
                    "@pillar-on-beam",
                    "@pillar-at-edge",
                    "@build-pillar",
                    "@build-pillar-on-beam" -> "isPillarSupported";
            case "@beam-on-pillar",
                    "@beam-between-beams",
                    "@beam-at-edge",
                    "@build-beam-on-pillar",
                    "@build-beam-between-beams",
                    "@build-near-floor",
                    "@beams-hold-each-other" -> "isBeamSupported";
            case "@list-every-part", "@list-order", "@answer-by-joint", "@answer-pillar-first" -> "listParts";
            case "@shared-joint", "@ignored-build" -> "tryToBuild";
            case "@build-left-edge", "@build-right-edge", "@build-top-edge", "@around-edge" -> "has";
            case "@around-pillar",
                    "@around-beam",
                    "@pillar-under-pillar",
                    "@pillar-under-beam",
                    "@beam-under-pillar",
                    "@beam-beside-beam",
                    "@remove-right-edge",
                    "@remove-left-edge",
                    "@remove-top-edge" -> "isStableAround";
            case "@remove-free-part", "@roll-back", "@removed-is-gone", "@remove-on-floor" -> "tryToRemove";
            default -> "solution";
        };
    }

    @Override
    public Cases cases() {
        return new PillarsCases();
    }

    @Override
    public List<Mistake> mistakes() {
        return Mistakes.ALL;
    }

    @Override
    public String shellHelp() {
        return PillarsShell.HELP;
    }

    @Override
    public String draw(List<Object> arrays) {
        return PillarsShell.draw(arrays);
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
