package workbook.katas.pillars;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import workbook.kata.parts.Mistake;

/** Wrong tests of support. Many solutions write the test twice, for building and for removing, and get one wrong. */
final class SupportMistakes {
    private static final Set<String> GRADED = Set.of(
            "beam-needs-right-pillar",
            "beam-needs-left-pillar",
            "no-pillar-on-left-end",
            "one-beam-is-enough",
            "beams-never-hold");

    // spotless:off
    private static final List<Mistake> OTHERS = List.of(
        new Mistake("no-pillar-on-right-end", "@build-pillar-on-beam",
                "refuses a pillar on a beam's right end", new Reference() {
            @Override boolean isPillarSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
                return y == 0 || has(pillars, x, y - 1) || has(beams, x, y);
            }
        }),
        new Mistake("no-pillar-on-beam", "@build-pillar-on-beam",
                "never lets a beam hold a pillar", new Reference() {
            @Override boolean isPillarSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
                return y == 0 || has(pillars, x, y - 1);
            }
        }),
        new Mistake("no-pillar-between-beams", "@build-pillar-on-beam",
                "refuses a pillar where two beams meet", new Reference() {
            @Override boolean isPillarSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
                return y == 0 || has(pillars, x, y - 1) || has(beams, x - 1, y) != has(beams, x, y);
            }
        }),
        new Mistake("next-beam-holds-pillar", "@build-pillar-on-beam",
                "looks for a pillar's beam at x + 1 in place of x", new Reference() {
            @Override boolean isPillarSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
                return y == 0 || has(pillars, x, y - 1) || has(beams, x - 1, y) || has(beams, x + 1, y);
            }
        }),
        new Mistake("no-pillar-on-pillar", "@build-pillar",
                "never lets a pillar hold a pillar", new Reference() {
            @Override boolean isPillarSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
                return y == 0 || has(beams, x - 1, y) || has(beams, x, y);
            }
        }),
        new Mistake("beam-needs-both-pillars", "@build-beam-on-pillar",
                "needs a pillar under both ends of a beam", new Reference() {
            @Override boolean isBeamSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
                return (has(pillars, x, y - 1) && has(pillars, x + 1, y - 1))
                        || (has(beams, x - 1, y) && has(beams, x + 1, y));
            }
        }));
    // spotless:on

    private SupportMistakes() {}

    static Stream<Mistake> all() {
        Stream<Mistake> graded = Mistakes.ALL.stream().filter(mistake -> GRADED.contains(mistake.name()));
        return Stream.concat(
                OTHERS.stream(), Stream.concat(graded, OTHERS.stream()).flatMap(SupportMistakes::inOnePlace));
    }

    private static Stream<Mistake> inOnePlace(Mistake everywhere) {
        Reference wrong = (Reference) everywhere.solution();
        Reference building = new Reference() {
            @Override
            void tryToBuild(boolean[][] pillars, boolean[][] beams, int x, int y, int kind) {
                wrong.tryToBuild(pillars, beams, x, y, kind);
            }
        };
        String rule = everywhere.name().equals("one-beam-is-enough") ? "@beam-beside-beam" : "@remove-spare-support";
        return Stream.concat(
                Stream.of(new Mistake(
                        everywhere.name() + "-in-builds",
                        everywhere.rule(),
                        everywhere.habit() + " when it builds",
                        building)),
                Stream.of(Reach.values())
                        .map(reach -> new Mistake(
                                everywhere.name() + "-in-removals",
                                rule,
                                everywhere.habit() + " when it checks a removal",
                                new Rechecking(wrong, reach))));
    }

    /** Which parts a solution looks at after a removal. With a right test of support, this makes no difference. */
    private enum Reach {
        DEPENDENTS,
        WHOLE_WALL
    }

    private static final class Rechecking extends Reference {
        private final Reference wrong;
        private final Reach reach;

        Rechecking(Reference wrong, Reach reach) {
            this.wrong = wrong;
            this.reach = reach;
        }

        @Override
        void tryToRemove(boolean[][] pillars, boolean[][] beams, int x, int y, int kind) {
            Part removed = new Part(x, y, kind);
            boolean[][] parts = removed.isPillar() ? pillars : beams;
            parts[x][y] = false;
            Stream<Part> checked = reach == Reach.WHOLE_WALL
                    ? Wall.over(pillars, beams).parts().stream()
                    : Dependent.on(removed).stream().map(dependent -> dependent.at(removed));
            parts[x][y] = checked.anyMatch(part -> part.floats(wrong, pillars, beams));
        }
    }
}
