package workbook.katas.pillars;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The seven places in which a part can depend on a removed one. A solution that lists them often misses one. */
enum Dependent {
    PILLAR_ABOVE(true, 0, 1, Reference.PILLAR, "the pillar above it"),
    BEAM_ABOVE_LEFT(true, -1, 1, Reference.BEAM, "the beam to the left of its top"),
    BEAM_ABOVE_RIGHT(true, 0, 1, Reference.BEAM, "the beam to the right of its top"),
    PILLAR_ON_LEFT_END(false, 0, 0, Reference.PILLAR, "the pillar on its left end"),
    PILLAR_ON_RIGHT_END(false, 1, 0, Reference.PILLAR, "the pillar on its right end"),
    LEFT_BEAM(false, -1, 0, Reference.BEAM, "the beam on its left"),
    RIGHT_BEAM(false, 1, 0, Reference.BEAM, "the beam on its right");

    private final boolean onPillar;
    private final int right;
    private final int up;
    private final int kind;
    private final String words;

    Dependent(boolean onPillar, int right, int up, int kind, String words) {
        this.onPillar = onPillar;
        this.right = right;
        this.up = up;
        this.kind = kind;
        this.words = words;
    }

    static List<Dependent> on(Part removed) {
        return Stream.of(values())
                .filter(dependent -> dependent.onPillar == removed.isPillar())
                .toList();
    }

    Part at(Part removed) {
        return new Part(removed.x() + right, removed.y() + up, kind);
    }

    /** The rule that keeps the removed part in place for this one. */
    String rule() {
        if (onPillar) {
            return kind == Reference.PILLAR ? "@pillar-under-pillar" : "@pillar-under-beam";
        }
        return kind == Reference.PILLAR ? "@beam-under-pillar" : "@beam-beside-beam";
    }

    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    String words() {
        return words;
    }
}
