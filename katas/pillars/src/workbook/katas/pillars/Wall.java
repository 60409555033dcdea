package workbook.katas.pillars;

import static workbook.text.Translations.say;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import workbook.text.BadInput;
import workbook.text.Rows;

/** A wall that follows the rules by way of the reference. It vets commands, and JShell prints it as its picture. */
public final class Wall {
    static final int SMALLEST = 5;
    static final int LARGEST = 100;

    public final int n;
    public final boolean[][] pillars;
    public final boolean[][] beams;
    private final Reference rules = new Reference();

    /** The parts are placed as they are, supported or not. */
    Wall(int size, Collection<Part> parts) {
        this(blank(size), blank(size));
        for (Part part : parts) {
            gridOf(part.inside(size))[part.x()][part.y()] = true;
        }
    }

    private Wall(boolean[][] pillars, boolean[][] beams) {
        this.n = pillars.length - 1;
        this.pillars = pillars;
        this.beams = beams;
    }

    /** A wall whose commands change these very arrays. */
    static Wall over(boolean[][] pillars, boolean[][] beams) {
        int side = Rows.requireRectangle("pillars", pillars).length;
        if (pillars[0].length != side
                || Rows.requireRectangle("beams", beams).length != side
                || beams[0].length != side) {
            throw new BadInput(say("The pillars and the beams must both be n + 1 by n + 1, as those of wall(n) are."));
        }
        return new Wall(pillars, beams);
    }

    /** Carries the command out or ignores it, as the rules say; refuses one that the puzzle never gives. */
    void obey(Command command) {
        Part part = command.part().inside(n);
        if (has(part) == command.builds()) {
            String refusal = command.builds()
                    ? "The %s already stands. No command may build a part that stands."
                    : "There is no %s (an ignored command builds nothing)."
                            + " No command may remove a part that does not stand.";
            throw new BadInput(say(refusal, part));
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
        return parts().stream()
                .filter(part -> part.floats(rules, pillars, beams))
                .toList();
    }

    Wall without(Part part) {
        return new Wall(n, parts().stream().filter(p -> !p.equals(part)).toList());
    }

    /** For a solver, which may write to the arrays. */
    Wall copy() {
        return new Wall(n, parts());
    }

    String picture() {
        return WallPicture.framing(parts()).draw(Set.copyOf(parts()));
    }

    /** Starts on a line of its own, because JShell prints the variable's name first. */
    @Override
    public String toString() {
        return "\n" + picture();
    }

    private static boolean[][] blank(int size) {
        BadInput.unlessWithin(size, SMALLEST, LARGEST, "The wall's size, n,");
        return new boolean[size + 1][size + 1];
    }

    private boolean[][] gridOf(Part part) {
        return part.isPillar() ? pillars : beams;
    }
}
