package workbook.katas.pillars;

import java.util.List;
import java.util.stream.Stream;
import workbook.text.BadInput;

/** One row of {@code build_frame}. */
record Command(Part part, boolean builds) {
    static final List<String> HEADER = List.of("action", "part", "x", "y");

    static Command of(int[] row) {
        if (row.length != 4) {
            throw new BadInput("A command must have 4 numbers, [x, y, kind, action], not " + row.length + ".");
        }
        BadInput.unlessWithin(row[3], 0, 1, "The action (0 remove, 1 build)");
        return new Command(new Part(row[0], row[1], row[2]), row[3] == Reference.BUILD);
    }

    static Command named(String action, Part part) {
        return switch (action) {
            case "build" -> new Command(part, true);
            case "remove" -> new Command(part, false);
            default -> throw new BadInput("Write \"build\" or \"remove\" in place of \"" + action + "\".");
        };
    }

    static int[][] rows(List<Command> commands) {
        return commands.stream()
                .map(c -> new int[] {c.part.x(), c.part.y(), c.part.kind(), c.builds ? 1 : 0})
                .toArray(int[][]::new);
    }

    /** As a row under {@link #HEADER}. */
    List<String> cells() {
        return Stream.concat(Stream.of(builds ? "build" : "remove"), part.cells().stream())
                .toList();
    }

    @Override
    public String toString() {
        return (builds ? "build a " : "remove the ") + part;
    }
}
