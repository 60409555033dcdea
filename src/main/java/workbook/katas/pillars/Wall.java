package workbook.katas.pillars;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import workbook.contract.BadInput;

/** A wall that follows the rules by way of the reference. It vets commands and explains failures. */
final class Wall {
    private final Solution rules = new Solution();
    private final int size;
    private final boolean[][] pillars;
    private final boolean[][] beams;

    /** The parts are placed as they are, supported or not. */
    Wall(int size, Collection<Part> parts) {
        BadInput.unlessWithin(size, 5, 100, "The wall's size, n,");
        this.size = size;
        this.pillars = new boolean[size + 1][size + 1];
        this.beams = new boolean[size + 1][size + 1];
        for (Part part : parts) {
            gridOf(part.inside(size))[part.x()][part.y()] = true;
        }
    }

    /** Carries the command out or ignores it, as the rules say; refuses one that the puzzle never gives. */
    void obey(Command command) {
        Part part = command.part().inside(size);
        if (has(part) == command.builds()) {
            throw new BadInput(
                    command.builds()
                            ? "The " + part + " already stands. No command may build a part that stands."
                            : "There is no " + part + " (an ignored command builds nothing)."
                                    + " No command may remove a part that does not stand.");
        }
        if (command.builds()) {
            rules.tryToBuild(pillars, beams, part.x(), part.y(), part.kind());
        } else {
            rules.tryToRemove(pillars, beams, part.x(), part.y(), part.kind());
        }
    }

    boolean has(Part part) {
        return gridOf(part)[part.x()][part.y()];
    }

    boolean supports(Part part) {
        return part.isPillar()
                ? rules.isPillarSupported(pillars, beams, part.x(), part.y())
                : rules.isBeamSupported(pillars, beams, part.x(), part.y());
    }

    List<Part> parts() {
        return Arrays.stream(rules.listParts(pillars, beams))
                .map(row -> new Part(row[0], row[1], row[2]))
                .toList();
    }

    List<Part> floating() {
        return parts().stream().filter(part -> !supports(part)).toList();
    }

    Wall without(Part part) {
        return new Wall(size, parts().stream().filter(p -> !p.equals(part)).toList());
    }

    int size() {
        return size;
    }

    /** A copy, since a solver may write to it. */
    boolean[][] pillars() {
        return Arrays.stream(pillars).map(boolean[]::clone).toArray(boolean[][]::new);
    }

    boolean[][] beams() {
        return Arrays.stream(beams).map(boolean[]::clone).toArray(boolean[][]::new);
    }

    private boolean[][] gridOf(Part part) {
        return part.isPillar() ? pillars : beams;
    }
}
