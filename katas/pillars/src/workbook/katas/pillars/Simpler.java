package workbook.katas.pillars;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import workbook.kata.parts.Cuts;
import workbook.picture.Span;

/** Takes commands, columns and rows out of an input. */
record Simpler(int n, List<Command> commands) {

    Stream<Supplier<Object[]>> inputs() {
        return Cuts.inOrder(
                Cuts.pieces(commands.size(), this::withoutCommands),
                Cuts.amounts(n - Wall.SMALLEST, less -> replay(n - less, commands)),
                // Closing a gap on a smaller wall keeps what was on the right or the top edge there.
                Cuts.pieces(n + 1, xs -> closeGap(n - xs.length(), xs, true)),
                Cuts.pieces(n + 1, ys -> closeGap(n - ys.length(), ys, false)),
                Cuts.pieces(n + 1, xs -> closeGap(n, xs, true)),
                Cuts.pieces(n + 1, ys -> closeGap(n, ys, false)),
                Cuts.amounts(n - Wall.SMALLEST, this::withoutLeftAndBottom),
                Cuts.each(commands.size(), i -> Stream.of(() -> withoutPartOf(commands.get(i)))));
    }

    private Object[] withoutCommands(Span piece) {
        return replay(n, List.of(Cuts.without(commands.toArray(Command[]::new), piece)));
    }

    private Object[] withoutPartOf(Command command) {
        return replay(
                n,
                commands.stream()
                        .filter(other -> !other.part().equals(command.part()))
                        .toList());
    }

    private Object[] withoutLeftAndBottom(int joints) {
        Span gap = new Span(0, joints - 1);
        return replay(n - joints, shifted(shifted(commands, gap, true), gap, false));
    }

    private Object[] closeGap(int size, Span gap, boolean ofColumns) {
        return replay(Math.max(Wall.SMALLEST, size), shifted(commands, gap, ofColumns));
    }

    private static List<Command> shifted(List<Command> commands, Span gap, boolean ofColumns) {
        List<Command> kept = new ArrayList<>();
        for (Command command : commands) {
            Part part = command.part();
            int at = ofColumns ? part.x() : part.y();
            int by = at > gap.last() ? gap.length() : 0;
            if (!gap.holds(at)) {
                Part moved = new Part(part.x() - (ofColumns ? by : 0), part.y() - (ofColumns ? 0 : by), part.kind());
                kept.add(new Command(moved, command.builds()));
            }
        }
        return kept;
    }

    /** Drops each command that the change has made illegal. */
    private static Object[] replay(int size, List<Command> commands) {
        Site site = new Site(size);
        for (Command command : commands) {
            if (command.part().fits(size) && site.wall().has(command.part()) != command.builds()) {
                site.add(command);
            }
        }
        return new Object[] {size, Command.rows(site.commands())};
    }
}
