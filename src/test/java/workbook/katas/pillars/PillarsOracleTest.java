package workbook.katas.pillars;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import workbook.text.Literal;

/** The oracle keeps a set of segments, compares their end points, and checks the whole wall after every command. */
class PillarsOracleTest {

    record Point(int x, int y) {}

    record Segment(Point start, Point end) {
        Segment(Point start, int right, int up) {
            this(start, new Point(start.x + right, start.y + up));
        }

        boolean upright() {
            return start.x == end.x;
        }

        boolean touches(Point point) {
            return start.equals(point) || end.equals(point);
        }

        boolean holds(Set<Segment> wall) {
            if (upright()) {
                return start.y == 0
                        || wall.stream().anyMatch(s -> s.upright() ? s.end.equals(start) : s.touches(start));
            }
            List<Segment> beams =
                    wall.stream().filter(s -> !s.upright() && !s.equals(this)).toList();
            return wall.stream().anyMatch(s -> s.upright() && touches(s.end))
                    || (beams.stream().anyMatch(s -> s.touches(start))
                            && beams.stream().anyMatch(s -> s.touches(end)));
        }

        int[] row() {
            return new int[] {start.x, start.y, upright() ? 0 : 1};
        }
    }

    @Test
    void agreesWithTheOracleAndLeavesItsArgumentsAlone() {
        Random random = new Random(60061);
        int refusedRemovals = 0;
        for (int game = 0; game < 300; game++) {
            int n = 5 + random.nextInt(2);
            Set<Segment> wall = new HashSet<>();
            List<int[]> commands = new ArrayList<>();
            for (int length = 1 + random.nextInt(120); commands.size() < length; ) {
                Segment part = anyPart(random, n);
                boolean builds = !wall.contains(part);
                // Mostly builds that hold, or the wall would never grow.
                if (random.nextInt(20) >= (!builds ? 8 : part.holds(wall) ? 20 : 1)) {
                    continue;
                }
                commands.add(new int[] {part.row()[0], part.row()[1], part.row()[2], builds ? 1 : 0});
                Set<Segment> next = new HashSet<>(wall);
                if (!next.add(part)) {
                    next.remove(part);
                }
                if (next.stream().allMatch(s -> s.holds(next))) {
                    wall = next;
                } else if (!builds) {
                    refusedRemovals++;
                }
            }
            int[][] frame = commands.toArray(int[][]::new);
            String input = Literal.of(frame);
            new PillarsCases().checkLimits(new Object[] {n, frame});
            assertArrayEquals(answer(wall), new Reference().solution(n, frame), n + ", " + input);
            assertEquals(input, Literal.of(frame));
        }
        assertTrue(refusedRemovals > 1_000, "the games are too tame: " + refusedRemovals);
    }

    @Test
    void hasNoSizeLimit() {
        int[][] commands = {{2_000, 0, 0, 1}, {1_999, 1, 1, 1}, {2_000, 0, 0, 0}};
        assertArrayEquals(new int[][] {{1_999, 1, 1}, {2_000, 0, 0}}, new Reference().solution(2_000, commands));
    }

    private static Segment anyPart(Random random, int n) {
        int along = random.nextInt(n);
        return random.nextBoolean()
                ? new Segment(new Point(along, 1 + random.nextInt(n)), 1, 0)
                : new Segment(new Point(random.nextInt(n + 1), along), 0, 1);
    }

    private static int[][] answer(Set<Segment> wall) {
        return wall.stream().map(Segment::row).sorted(Arrays::compare).toArray(int[][]::new);
    }
}
