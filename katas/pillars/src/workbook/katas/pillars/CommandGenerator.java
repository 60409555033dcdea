package workbook.katas.pillars;

import static workbook.kata.parts.Family.between;
import static workbook.kata.parts.Family.oftenAnEnd;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import workbook.picture.Span;

/**
 * Makes up legal commands, following the wall as it grows. Commands spread evenly over a wall would nearly all be
 * ignored, so it works in one small area at a time, and mostly builds what will stand.
 */
final class CommandGenerator {
    private static final int TRIES = 40;

    private final Random random;
    private final int n;
    private final int mostCommands;
    private final Wall wall;
    private final List<Command> commands = new ArrayList<>();

    CommandGenerator(Random random, int n, int mostCommands) {
        this.random = random;
        this.n = n;
        this.mostCommands = mostCommands;
        this.wall = new Wall(n, List.of());
    }

    Object[] input() {
        return new Object[] {n, Command.rows(commands)};
    }

    /** Works in an area that often touches an edge or a corner. */
    CommandGenerator workSomewhere(int commandCount) {
        int width = between(random, 1, 5);
        int height = between(random, 1, 3);
        int left = oftenAnEnd(random, 0, n - width);
        int bottom = oftenAnEnd(random, 0, n - height);
        return workIn(new Span(left, left + width), new Span(bottom, bottom + height), commandCount);
    }

    /** Puts up a tower or a bridge to reach the area, and works there. */
    CommandGenerator workIn(Span xs, Span ys, int commandCount) {
        if (random.nextInt(3) == 0) {
            bridge(xs, ys.first() + 1);
        } else {
            tower(oftenAnEnd(random, xs.first(), xs.last()), ys.first() + 1);
        }
        return work(xs, ys, commandCount, 30);
    }

    /** Of the commands, about so many in a hundred are removals, and a third as many are builds without support. */
    CommandGenerator work(Span xs, Span ys, int commandCount, int removals) {
        for (int i = 0; i < commandCount; i++) {
            int roll = random.nextInt(100);
            Predicate<Part> wanted = roll < removals
                    ? wall::has
                    : part -> !wall.has(part) && wall.supports(part) == (roll >= removals * 4 / 3);
            Part part = anyPart(xs, ys);
            for (int tries = 0; tries < TRIES && !wanted.test(part); tries++) {
                part = anyPart(xs, ys);
            }
            command(part, !wall.has(part));
        }
        return this;
    }

    CommandGenerator tower(int x, int height) {
        for (int y = 0; y < height; y++) {
            command(Part.pillar(x, y), true);
        }
        return this;
    }

    /** Beams that hold each other up, which chance would seldom make: each has a prop until all are in place. */
    CommandGenerator bridge(Span xs, int y) {
        for (int x = xs.first(); x <= xs.last(); x++) {
            tower(x, y);
        }
        for (int x = xs.first(); x < xs.last(); x++) {
            command(Part.beam(x, y), true);
        }
        List<Integer> props = new ArrayList<>(
                IntStream.range(xs.first() + 1, xs.last()).boxed().toList());
        Collections.shuffle(props, random); // so that the last to go are far from any other
        props.forEach(x -> command(Part.pillar(x, y - 1), false));
        return this;
    }

    private Part anyPart(Span xs, Span ys) {
        return random.nextBoolean()
                ? Part.pillar(between(random, xs.first(), xs.last()), between(random, ys.first(), ys.last() - 1))
                : Part.beam(
                        between(random, xs.first(), xs.last() - 1),
                        between(random, Math.max(1, ys.first()), ys.last()));
    }

    private void command(Part part, boolean builds) {
        if (commands.size() < mostCommands && wall.has(part) != builds) {
            Command command = new Command(part, builds);
            wall.obey(command);
            commands.add(command);
        }
    }
}
