package workbook.katas.pillars;

import static workbook.text.Translations.say;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import workbook.text.BadInput;
import workbook.text.Rows;

/** A legal input of the puzzle, put together one command at a time. */
final class Site {
    static final int MOST_COMMANDS = 1_000;

    private final Wall wall;
    private final List<Command> commands = new ArrayList<>();

    Site(int size) {
        wall = new Wall(size, List.of());
    }

    static Site of(int n, int[][] buildFrame) {
        Site site = new Site(n);
        checkCount(buildFrame.length);
        Rows.check("build_frame", buildFrame, row -> site.add(Command.of(row)));
        return site;
    }

    /** Builds the parts in an order in which each is supported. Building never undoes support, so any such will do. */
    static Site holding(int size, Collection<Part> parts) {
        List<Part> floating = new Wall(size, parts).floating();
        if (!floating.isEmpty()) {
            throw new BadInput(say("The %s has no support. Draw a wall that can stand.", floating.get(0)));
        }
        Site site = new Site(size);
        List<Part> waiting = new ArrayList<>(parts);
        while (!waiting.isEmpty()) {
            Optional<Part> next = waiting.stream().filter(site.wall::supports).findFirst();
            if (next.isEmpty()) {
                throw new BadInput(say(
                        "Build commands alone cannot make the %s."
                                + " Draw the wall with a pillar under it, and remove that pillar in a step.",
                        waiting.get(0)));
            }
            site.add(new Command(next.get(), true));
            waiting.remove(next.get());
        }
        return site;
    }

    Command add(Command command) {
        checkCount(commands.size() + 1);
        wall.obey(command);
        commands.add(command);
        return command;
    }

    Wall wall() {
        return wall;
    }

    List<Command> commands() {
        return commands;
    }

    /** The wall that the rules give after the first {@code count} commands. */
    Wall wallAfter(int count) {
        Wall earlier = new Wall(wall.n, List.of());
        commands.subList(0, count).forEach(earlier::obey);
        return earlier;
    }

    /** What a solver answers for the first {@code count} commands. */
    List<Part> answerAfter(int count, Methods solver) {
        checkCount(count);
        int[][] rows = solver.solution(wall.n, Command.rows(commands.subList(0, count)));
        if (rows == null && !wallAfter(count).parts().isEmpty()) {
            String opening = say("Your method returned null, which is drawn here as an empty wall.") + "\n";
            throw WallDiff.of(opening, wallAfter(count - 1), wallAfter(count).parts(), List.of());
        }
        return Answer.read(rows, wall.n);
    }

    private static void checkCount(int count) {
        BadInput.unlessWithin(count, 1, MOST_COMMANDS, "The number of commands in build_frame");
    }
}
