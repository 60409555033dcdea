package workbook.katas.pillars;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import workbook.kata.parts.KnownMistakes;
import workbook.kata.parts.Mistake;

/** The known ways to get this kata wrong, in the order of its rules. */
final class Mistakes implements KnownMistakes {
    // spotless:off
    static final List<Mistake> ALL = List.of(
        new Mistake("beam-needs-right-pillar", "@build-beam-on-pillar",
                "does not see the pillar under a beam's left end", new Reference() {
            @Override boolean isBeamSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
                return has(pillars, x + 1, y - 1) || (has(beams, x - 1, y) && has(beams, x + 1, y));
            }
        }),
        new Mistake("beam-needs-left-pillar", "@build-beam-on-pillar",
                "does not see the pillar under a beam's right end", new Reference() {
            @Override boolean isBeamSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
                return has(pillars, x, y - 1) || (has(beams, x - 1, y) && has(beams, x + 1, y));
            }
        }),
        new Mistake("one-part-per-joint", "@shared-joint",
                "keeps one part for each joint, so that a new part replaces the other kind", new Reference() {
            @Override void tryToBuild(boolean[][] pillars, boolean[][] beams, int x, int y, int kind) {
                super.tryToBuild(pillars, beams, x, y, kind);
                if (pillars[x][y] && beams[x][y]) {
                    (kind == PILLAR ? beams : pillars)[x][y] = false;
                }
            }
        }),
        new Mistake("no-pillar-on-left-end", "@build-pillar-on-beam",
                "refuses a pillar on a beam's left end", new Reference() {
            @Override boolean isPillarSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
                return y == 0 || has(pillars, x, y - 1) || has(beams, x - 1, y);
            }
        }),
        new Mistake("one-beam-is-enough", "@build-beam-between-beams",
                "lets a beam hang from a beam at just one end", new Reference() {
            @Override boolean isBeamSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
                return super.isBeamSupported(pillars, beams, x, y) || has(beams, x - 1, y) || has(beams, x + 1, y);
            }
        }),
        new Mistake("beams-never-hold", "@build-beam-between-beams",
                "never lets two beams hold a third between them", new Reference() {
            @Override boolean isBeamSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
                return has(pillars, x, y - 1) || has(pillars, x + 1, y - 1);
            }
        }),
        new Mistake("left-edge-crashes", "@build-left-edge",
                "looks for a beam beyond the left edge, and crashes", new Reference() {
            @Override boolean isPillarSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
                return y == 0 || pillars[x][y - 1] || beams[x - 1][y] || beams[x][y];
            }
        }),
        new Mistake("left-edge-supports", "@build-left-edge",
                "lets the left edge hold a pillar up", new Reference() {
            @Override boolean isPillarSupported(boolean[][] pillars, boolean[][] beams, int x, int y) {
                return x == 0 || super.isPillarSupported(pillars, beams, x, y);
            }
        }),
        new Mistake("sorted-by-y", "@answer-by-joint",
                "sorts the answer by y before x", new Reference() {
            @Override int[][] listParts(boolean[][] pillars, boolean[][] beams) {
                return sorted(super.listParts(pillars, beams), Comparator.comparingInt(part -> part[1]));
            }
        }),
        new Mistake("sorted-as-text", "@answer-by-joint",
                "sorts the answer as text, so that 10 comes before 9", new Reference() {
            @Override int[][] listParts(boolean[][] pillars, boolean[][] beams) {
                return sorted(super.listParts(pillars, beams), Comparator.comparing(Arrays::toString));
            }
        }),
        new Mistake("kinds-unsorted", "@answer-pillar-first",
                "lists the pillar and the beam of one joint in the order they were built", new Reference() {
            @Override public int[][] solution(int n, int[][] commands) {
                List<List<Integer>> built = Stream.of(commands)
                        .map(row -> List.of(row[0], row[1], row[2], row[3])).toList();
                return sorted(super.solution(n, commands), Comparator.<int[]>comparingInt(part -> part[0])
                        .thenComparingInt(part -> part[1])
                        .thenComparingInt(part -> built.lastIndexOf(List.of(part[0], part[1], part[2], BUILD))));
            }
        }),
        new Mistake("always-removes", "@pillar-under-pillar",
                "obeys every removal, even if that leaves a part floating", new Overlooking((x, y, n) -> true)),
        new Mistake("wrong-row", "@pillar-under-beam",
                "never re-checks the row above a removed part", new Reference() {
            @Override boolean isStableAround(boolean[][] pillars, boolean[][] beams, int x, int y) {
                return super.isStableAround(pillars, beams, x, y - 1);
            }
        }),
        new Mistake("skips-own-joint", "@beam-under-pillar",
                "never re-checks the joint where the removed part starts", new Reference() {
            @Override boolean isStableAround(boolean[][] pillars, boolean[][] beams, int x, int y) {
                return new Overlooking((atX, atY, n) -> atX == x && atY == y).isStableAround(pillars, beams, x, y);
            }
        }),
        new Mistake("keeps-joined-beams", "@remove-spare-support",
                "refuses to remove a beam that touches another, even when nothing would float", new Reference() {
            @Override void tryToRemove(boolean[][] pillars, boolean[][] beams, int x, int y, int kind) {
                if (kind == PILLAR || !(has(beams, x - 1, y) || has(beams, x + 1, y))) {
                    super.tryToRemove(pillars, beams, x, y, kind);
                }
            }
        }),
        new Mistake("right-edge-crashes", "@remove-at-edge",
                "looks beyond the right edge after a removal, and crashes", new Reference() {
            @Override boolean isStableAround(boolean[][] pillars, boolean[][] beams, int x, int y) {
                Objects.checkIndex(x + 1, pillars.length);
                return super.isStableAround(pillars, beams, x, y);
            }
        }),
        new Mistake("skips-right-edge", "@remove-right-edge",
                "never re-checks parts on the right edge", new Overlooking((x, y, n) -> x == n)),
        new Mistake("skips-far-edges", "@remove-right-edge",
                "never re-checks parts on the right edge or the top edge",
                new Overlooking((x, y, n) -> x == n || y == n)),
        new Mistake("skips-top-edge", "@remove-top-edge",
                "never re-checks beams on the top edge", new Overlooking((x, y, n) -> y == n)));
    // spotless:on

    @Override
    public List<Mistake> graded() {
        return ALL;
    }

    @Override
    public List<Mistake> others() {
        return OtherMistakes.ALL;
    }

    private static int[][] sorted(int[][] parts, Comparator<int[]> order) {
        return Stream.of(parts).sorted(order).toArray(int[][]::new);
    }

    private interface Joints {
        boolean hold(int x, int y, int n);
    }

    /** After a removal, does not look at the parts that start at certain joints. */
    private static final class Overlooking extends Reference {
        private final Joints overlooked;

        Overlooking(Joints overlooked) {
            this.overlooked = overlooked;
        }

        @Override
        boolean isStableAround(boolean[][] pillars, boolean[][] beams, int x, int y) {
            return Wall.over(pillars, beams).floating().stream()
                    .filter(part -> Math.abs(part.x() - x) <= 1 && Math.abs(part.y() - y) <= 1)
                    .allMatch(part -> overlooked.hold(part.x(), part.y(), pillars.length - 1));
        }
    }
}
