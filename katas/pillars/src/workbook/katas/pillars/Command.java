package workbook.katas.pillars;

import static workbook.text.Translations.say;

import java.util.List;
import java.util.stream.Stream;
import workbook.text.BadInput;

/** One row of {@code build_frame}. */
record Command(Part part, boolean builds) {
    static final List<String> HEADER = List.of("action", "part", "x", "y");
    static final List<String> KOREAN_HEADER = List.of("동작", "구조물", "x", "y");

    static Command of(int[] row) {
        if (row.length != 4) {
            throw new BadInput(say("A command must have 4 numbers, [x, y, kind, action], not %d.", row.length));
        }
        BadInput.unlessWithin(row[3], 0, 1, "The action (0 remove, 1 build)");
        return new Command(new Part(row[0], row[1], row[2]), row[3] == Reference.BUILD);
    }

    static Command named(String action, Part part) {
        return switch (action) {
            case "build", "설치" -> new Command(part, true);
            case "remove", "삭제" -> new Command(part, false);
            default -> throw new BadInput(say("Write \"build\" or \"remove\" in place of \"%s\".", action));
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
        return say(builds ? "build a %s" : "remove the %s", part);
    }
}
