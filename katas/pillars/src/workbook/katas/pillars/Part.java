package workbook.katas.pillars;

import static workbook.text.Translations.say;

import java.util.Comparator;
import java.util.List;
import workbook.text.BadInput;

/** A pillar or a beam, named by the joint where it starts. Parts sort in the answer's order. */
record Part(int x, int y, int kind) implements Comparable<Part> {
    static final List<String> HEADER = List.of("part", "x", "y");
    static final List<String> KOREAN_HEADER = List.of("구조물", "x", "y");

    private static final Comparator<Part> ORDER =
            Comparator.comparingInt(Part::x).thenComparingInt(Part::y).thenComparingInt(Part::kind);

    static Part pillar(int x, int y) {
        return new Part(x, y, Reference.PILLAR);
    }

    static Part beam(int x, int y) {
        return new Part(x, y, Reference.BEAM);
    }

    static Part named(String kind, int x, int y) {
        return switch (kind) {
            case "pillar", "기둥" -> pillar(x, y);
            case "beam", "보" -> beam(x, y);
            default -> throw new BadInput(say("Write \"pillar\" or \"beam\" in place of \"%s\".", kind));
        };
    }

    boolean isPillar() {
        return kind == Reference.PILLAR;
    }

    int endX() {
        return isPillar() ? x : x + 1;
    }

    int endY() {
        return isPillar() ? y + 1 : y;
    }

    /** The part of the other kind that starts at the same joint. */
    Part otherKind() {
        return isPillar() ? beam(x, y) : pillar(x, y);
    }

    /** Whether this part is on the wall, and has no support as {@code rules} see it. */
    boolean floats(Reference rules, boolean[][] pillars, boolean[][] beams) {
        return isPillar()
                ? rules.has(pillars, x, y) && !rules.isPillarSupported(pillars, beams, x, y)
                : rules.has(beams, x, y) && !rules.isBeamSupported(pillars, beams, x, y);
    }

    boolean fits(int size) {
        return isPillar() ? 0 <= x && x <= size && 0 <= y && y < size : 0 <= x && x < size && 1 <= y && y <= size;
    }

    /** Returns this part if it has a place on a wall of that size. */
    Part inside(int size) {
        BadInput.unlessWithin(kind, 0, 1, "The kind (0 pillar, 1 beam)");
        if (fits(size)) {
            return this;
        }
        String whose = isPillar() ? "On a wall of size %d, a pillar's %s" : "On a wall of size %d, a beam's %s";
        BadInput.unlessWithin(x, 0, isPillar() ? size : size - 1, whose.formatted(size, "x"));
        BadInput.unlessWithin(y, isPillar() ? 0 : 1, isPillar() ? size - 1 : size, whose.formatted(size, "y"));
        return this;
    }

    /** As a row under {@link #HEADER}. */
    List<String> cells() {
        return List.of(isPillar() ? "pillar" : "beam", Integer.toString(x), Integer.toString(y));
    }

    @Override
    public int compareTo(Part other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return say(isPillar() ? "pillar at (%d, %d)" : "beam at (%d, %d)", x, y);
    }

    String withArticle() {
        return say(isPillar() ? "the pillar at (%d, %d)" : "the beam at (%d, %d)", x, y);
    }
}
