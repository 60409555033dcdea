package workbook.dice.limits;

import java.util.HashMap;
import java.util.Map;
import workbook.dice.limits.Term.Measure;

/** What each measure can still be. It gets narrower with every size that is chosen. */
final class Ranges {
    /** Bounds that chase each other, as {@code a < b} and {@code b < a} do, would go on for long. */
    private static final int MOST_ROUNDS = 8;

    private final Plan plan;
    private final Map<Measure, Range> known;

    Ranges(Plan plan) {
        this.plan = plan;
        this.known = new HashMap<>();
        narrow();
    }

    Ranges(Ranges other) {
        this.plan = other.plan;
        this.known = new HashMap<>(other.known);
    }

    Range of(Measure measure) {
        Range range = known.get(measure);
        return range != null ? range : narrowed(measure);
    }

    void choose(Measure size, long value) {
        known.put(size, Range.of(value));
        narrow();
    }

    /** Whether some measure can have no value at all. */
    boolean contradict() {
        return known.values().stream().anyMatch(Range::isEmpty);
    }

    private void narrow() {
        boolean changed = true;
        for (int round = 0; changed && round < MOST_ROUNDS; round++) {
            changed = false;
            for (Measure measure : plan.measures()) {
                Range range = narrowed(measure);
                changed |= !range.equals(known.put(measure, range));
            }
        }
    }

    private Range narrowed(Measure measure) {
        Range range = soFar(measure);
        for (Bound bound : plan.boundsOf(measure)) {
            range = range.within(bound.range(this::soFar));
        }
        return range;
    }

    private Range soFar(Measure measure) {
        return known.getOrDefault(
                measure,
                measure.kind() == Term.Kind.VALUE || measure.kind() == Term.Kind.SUM ? Range.ANY : Range.LENGTHS);
    }
}
