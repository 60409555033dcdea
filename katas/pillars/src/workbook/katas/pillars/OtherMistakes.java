package workbook.katas.pillars;

import java.util.List;
import java.util.stream.Stream;
import workbook.kata.parts.Mistake;

/** The mistakes that {@code kata check} names, beyond those that grade a learner's scenarios. */
final class OtherMistakes {
    // spotless:off
    private static final List<Mistake> SINGLE = List.of(
        new Mistake("right-edge-unlisted", "@build-right-edge",
                "leaves the pillars on the right edge out of its answer", new Listing((part, n) -> part.x() < n)),
        new Mistake("top-edge-unlisted", "@build-top-edge",
                "leaves the beams on the top edge out of its answer", new Listing((part, n) -> part.y() < n)),
        new Mistake("far-edges-unlisted", "@build-right-edge",
                "leaves the parts on the right edge and on the top edge out of its answer",
                new Listing((part, n) -> part.x() < n && part.y() < n)),
        new Mistake("one-part-listed", "@shared-joint",
                "lists only the pillar where a pillar and a beam share a joint", new Reference() {
            @Override int[][] listParts(boolean[][] pillars, boolean[][] beams) {
                return Stream.of(super.listParts(pillars, beams))
                        .filter(row -> row[2] == PILLAR || !pillars[row[0]][row[1]]).toArray(int[][]::new);
            }
        }),
        new Mistake("beam-first", "@answer-pillar-first",
                "lists the beam of a joint before its pillar", new Reference() {
            @Override int[][] listParts(boolean[][] pillars, boolean[][] beams) {
                return Stream.of(super.listParts(beams, pillars))
                        .map(row -> new int[] {row[0], row[1], 1 - row[2]}).toArray(int[][]::new);
            }
        }),
        new Mistake("joint-is-taken", "@shared-joint",
                "refuses a part at a joint where one of the other kind starts", new Reference() {
            @Override void tryToBuild(boolean[][] pillars, boolean[][] beams, int x, int y, int kind) {
                if (!pillars[x][y] && !beams[x][y]) {
                    super.tryToBuild(pillars, beams, x, y, kind);
                }
            }
        }),
        new Mistake("never-removes", "@remove-free-part",
                "never removes a part", new Reference() {
            @Override boolean isStableAround(boolean[][] pillars, boolean[][] beams, int x, int y) {
                return false;
            }
        }),
        new Mistake("removal-inverted", "@remove-free-part",
                "removes the parts that must stay, and keeps those that may go", new Reference() {
            @Override boolean isStableAround(boolean[][] pillars, boolean[][] beams, int x, int y) {
                return !super.isStableAround(pillars, beams, x, y);
            }
        }));
    // spotless:on

    static final List<Mistake> ALL = Stream.of(
                    SINGLE.stream(), edgeCrashes(), SupportMistakes.all(), RemovalMistakes.all())
            .flatMap(mistakes -> mistakes)
            .toList();

    private OtherMistakes() {}

    private static Stream<Mistake> edgeCrashes() {
        Place left = (part, n) -> part.x() == 0;
        Place floor = (part, n) -> part.y() == 0;
        Place[] right = {(part, n) -> part.x() == n, (part, n) -> part.endX() == n, (part, n) -> part.x() >= n - 1};
        Place[] top = {(part, n) -> part.y() == n, (part, n) -> part.endY() == n, (part, n) -> part.y() >= n - 1};
        String removal = "@remove-at-edge";
        return Stream.of(
                        crashes("left-edge-crashes", "@build-left-edge", true, "the left edge", left),
                        crashes("right-edge-build-crashes", "@build-right-edge", true, "the right edge", right),
                        crashes("top-edge-build-crashes", "@build-top-edge", true, "the top edge", top),
                        crashes("left-edge-removal-crashes", removal, false, "the left edge", left),
                        crashes("right-edge-crashes", removal, false, "the right edge", right),
                        crashes("top-edge-crashes", removal, false, "the top edge", top),
                        crashes("floor-crashes", removal, false, "the floor", floor))
                .flatMap(mistakes -> mistakes);
    }

    /** One form for each place and each kind of part. */
    private static Stream<Mistake> crashes(String name, String rule, boolean builds, String edge, Place... places) {
        String habit = "looks beyond " + edge + (builds ? " when it builds" : " after a removal") + ", and crashes";
        return Stream.of(places)
                .flatMap(place -> Stream.<Place>of(
                        place,
                        (part, n) -> part.isPillar() && place.holds(part, n),
                        (part, n) -> !part.isPillar() && place.holds(part, n)))
                .filter(Place::exists)
                .map(place -> new Mistake(name, rule, habit, new Crashing(builds, place)));
    }

    private interface Place {
        boolean holds(Part part, int n);

        /** No beam lies on the floor or starts on the right edge, and no pillar starts on the top edge. */
        default boolean exists() {
            int n = Wall.SMALLEST;
            return Stream.of(Part.pillar(0, 0), Part.pillar(n, n - 1), Part.beam(0, 1), Part.beam(n - 1, n))
                    .anyMatch(corner -> holds(corner, n));
        }
    }

    /** Only the last command counts, because real code may pass the same edge safely on the way there. */
    private static final class Crashing extends Reference {
        private final boolean builds;
        private final Place place;

        Crashing(boolean builds, Place place) {
            this.builds = builds;
            this.place = place;
        }

        @Override
        public int[][] solution(int n, int[][] commands) {
            Command last = Command.of(commands[commands.length - 1]);
            if (last.builds() == builds && place.holds(last.part(), n)) {
                throw new ArrayIndexOutOfBoundsException();
            }
            return super.solution(n, commands);
        }
    }

    private static final class Listing extends Reference {
        private final Place listed;

        Listing(Place listed) {
            this.listed = listed;
        }

        @Override
        int[][] listParts(boolean[][] pillars, boolean[][] beams) {
            return Stream.of(super.listParts(pillars, beams))
                    .filter(row -> listed.holds(new Part(row[0], row[1], row[2]), pillars.length - 1))
                    .toArray(int[][]::new);
        }
    }
}
