package workbook.katas.pillars;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.kata.parts.Mistake;

/** The mistakes of solutions that list the parts which may depend on a removed one, and get that list wrong. */
final class RemovalMistakes {
    /** The sets that a graded mistake covers under its own name. */
    private static final List<List<Dependent>> GRADED_SKIPS =
            List.of(Dependent.on(Part.pillar(0, 0)), List.of(Dependent.PILLAR_ON_LEFT_END));

    /** The first is graded too. The second answers just as the set with the pillar above does. */
    private static final List<List<Dependent>> COVERED_KEEPS = List.of(
            List.of(Dependent.LEFT_BEAM, Dependent.RIGHT_BEAM),
            List.of(Dependent.BEAM_ABOVE_LEFT, Dependent.BEAM_ABOVE_RIGHT));

    private RemovalMistakes() {}

    static Stream<Mistake> all() {
        return Stream.of(
                        afterRemoving(Part.pillar(0, 0), "pillar"),
                        afterRemoving(Part.beam(0, 1), "beam"),
                        onTheTopEdge())
                .flatMap(mistakes -> mistakes);
    }

    /** Each case has its own guard, so one of them can be wrong alone. */
    private static Stream<Mistake> onTheTopEdge() {
        return Stream.of(Dependent.BEAM_ABOVE_LEFT, Dependent.BEAM_ABOVE_RIGHT).map(dependent -> {
            Reference skipping = new Misjudging(List.of(dependent), true);
            String habit =
                    "removes a pillar under the top edge even when that leaves " + dependent.words() + " floating";
            return new Mistake("skips-top-" + dependent.id(), "@remove-top-edge", habit, new Reference() {
                @Override
                void tryToRemove(boolean[][] pillars, boolean[][] beams, int x, int y, int kind) {
                    (y == pillars.length - 2 ? skipping : new Reference()).tryToRemove(pillars, beams, x, y, kind);
                }
            });
        });
    }

    private static Stream<Mistake> afterRemoving(Part sample, String kind) {
        List<Dependent> all = Dependent.on(sample);
        List<Mistake> mistakes = new ArrayList<>();
        for (int bits = 1; bits < 1 << all.size(); bits++) {
            List<Dependent> some = BitSet.valueOf(new long[] {bits}).stream()
                    .mapToObj(all::get)
                    .toList();
            String name = some.stream().map(Dependent::id).collect(Collectors.joining("-and-"));
            String words = some.stream().map(Dependent::words).collect(Collectors.joining(" or "));
            if (!GRADED_SKIPS.contains(some)) {
                String habit = "removes a " + kind + " even when that leaves " + words + " floating";
                mistakes.add(new Mistake("skips-" + name, some.get(0).rule(), habit, new Misjudging(some, true)));
            }
            if (!COVERED_KEEPS.contains(some)) {
                String habit = "keeps a " + kind + " for " + words + ", even when that part has other support";
                mistakes.add(
                        new Mistake("keeps-for-" + name, "@remove-spare-support", habit, new Misjudging(some, false)));
            }
        }
        return mistakes.stream();
    }

    /** Takes some of the dependents as always safe, or as never safe. */
    private static final class Misjudging extends Reference {
        private final List<Dependent> misjudged;
        private final boolean asSafe;

        Misjudging(List<Dependent> misjudged, boolean asSafe) {
            this.misjudged = misjudged;
            this.asSafe = asSafe;
        }

        @Override
        void tryToRemove(boolean[][] pillars, boolean[][] beams, int x, int y, int kind) {
            Part removed = new Part(x, y, kind);
            boolean[][] parts = removed.isPillar() ? pillars : beams;
            parts[x][y] = false;
            parts[x][y] = Dependent.on(removed).stream().anyMatch(dependent -> {
                Part other = dependent.at(removed);
                return misjudged.contains(dependent)
                        ? !asSafe && has(other.isPillar() ? pillars : beams, other.x(), other.y())
                        : other.floats(this, pillars, beams);
            });
        }
    }
}
