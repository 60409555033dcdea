package workbook.dice;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import workbook.text.Literal;

class DiceTest {
    private static final int SEEDS = 200;

    @Test
    void everyThrowStaysInItsRangeAndBothEndsComeUp() {
        Set<Long> seen = new TreeSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            seen.add(roll(seed, dice -> dice.number(-3L, 5_000_000_000L)));
        }
        assertEquals(-3L, Collections.min(seen));
        assertEquals(5_000_000_000L, Collections.max(seen));
    }

    @Test
    void theWholeRangeOfALongCanBeThrown() {
        Set<Long> seen = new HashSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            seen.add(roll(seed, dice -> dice.number(Long.MIN_VALUE, Long.MAX_VALUE)));
        }
        assertTrue(seen.containsAll(List.of(Long.MIN_VALUE, Long.MAX_VALUE)) && seen.size() > 20, seen::toString);
    }

    @Test
    void aLengthStaysWithinReachOfItsLeastValue() {
        for (int seed = 0; seed < SEEDS; seed++) {
            int length = Roller.random(seed, 4, Shape.MIXED, false).make(dice -> dice.length(10, 1_000_000));
            assertTrue(10 <= length && length <= 14, "" + length);
        }
    }

    @Test
    void listsKeepTheirPromises() {
        for (int seed = 0; seed < SEEDS; seed++) {
            int[] sorted = roll(seed, dice -> dice.sorted(6, -5, 5));
            assertArrayEquals(IntStream.of(sorted).sorted().toArray(), sorted);
            int[] distinct = roll(seed, dice -> dice.distinct(5, 3, 7));
            assertArrayEquals(
                    new int[] {3, 4, 5, 6, 7}, IntStream.of(distinct).sorted().toArray());
            String[] some = roll(seed, dice -> dice.some(3, new String[] {"a", "b", "c"}));
            assertEquals(Set.of("a", "b", "c"), Set.of(some));
            assertTrue(roll(seed, dice -> dice.text(4, "xy")).matches("[xy]{4}"));
        }
    }

    @Test
    void whatCannotBeMadeIsDropped() {
        assertThrows(Dropped.class, () -> roll(1, dice -> dice.number(2, 1)));
        assertThrows(Dropped.class, () -> roll(1, dice -> dice.distinct(4, 1, 3)));
        assertThrows(Dropped.class, () -> roll(1, dice -> dice.distinctWords(3, () -> dice.text(1, "ab"))));
    }

    @Test
    void aTapeMakesTheSameInputAgain() {
        Function<Dice, int[][]> generator = dice -> dice.grid(dice.length(1, 9), dice.length(1, 9), -50, 50);
        for (int seed = 0; seed < SEEDS; seed++) {
            Roller roller = Roller.random(seed, 8, Shape.MIXED, true);
            int[][] made = roller.make(generator);
            assertArrayEquals(made, Roller.replaying(roller.tape()).make(generator));
        }
    }

    @Test
    void aListShrinksToTheOneItemThatFails() {
        assertShrinksTo(
                "[700]",
                dice -> dice.numbers(dice.length(1, 30), 0, 1_000),
                numbers -> IntStream.of(numbers).anyMatch(number -> number >= 700));
    }

    @Test
    void aGridShrinksToTheOneCellThatFails() {
        assertShrinksTo(
                "[[-7]]",
                dice -> dice.grid(dice.length(1, 9), dice.length(1, 9), -9, 9),
                grid -> Stream.of(grid).flatMapToInt(IntStream::of).anyMatch(cell -> cell <= -7));
    }

    @Test
    void aShrunkInputIsStillLegal() {
        assertShrinksTo(
                "[3,4,5]",
                dice -> IntStream.of(dice.distinct(dice.length(3, 9), 3, 60))
                        .sorted()
                        .toArray(),
                any -> true);
    }

    private static <T> T roll(int seed, Function<Dice, T> generator) {
        return Roller.random(seed, 8, Shape.MIXED, false).make(generator);
    }

    /** From the failing inputs of 20 seeds, it takes each simpler tape that still fails, until there is none. */
    private static <T> void assertShrinksTo(String smallest, Function<Dice, T> generator, Predicate<T> fails) {
        Set<String> results = new TreeSet<>();
        for (int seed = 0; seed < 20; seed++) {
            Roller first = Roller.random(seed, 8, Shape.MIXED, true);
            if (!fails.test(first.make(generator))) {
                continue;
            }
            Tape best = first.tape();
            Set<Tape> tried = new HashSet<>(Set.of(best));
            for (Optional<Tape> next = Optional.of(best); next.isPresent(); ) {
                best = next.get();
                next = best.simpler()
                        .map(tape -> Roller.replaying(tape.get()))
                        .filter(roller -> fails.test(roller.make(generator)) && tried.add(roller.tape()))
                        .map(Roller::tape)
                        .findFirst();
            }
            results.add(Literal.of(Roller.replaying(best).make(generator)));
        }
        assertEquals(Set.of(smallest), results);
    }

    @Test
    void aHugeInputPaysForRecordingOnlyUntilItsTapeIsTooLong() {
        int[] sites = {0};
        new Roller(true) {
            @Override
            long next(int site, String name, boolean isLength, long least, long most) {
                sites[0] += site == 0 ? 0 : 1;
                return least;
            }
        }.make(dice -> dice.numbers(10 * Tape.LONGEST, 1, 9));
        assertEquals(Tape.LONGEST + 1, sites[0]);
    }

    @Test
    void edgesJoinAllTheNodesAndNoneComesTwice() {
        for (int seed = 0; seed < 50; seed++) {
            int count = 5 + seed % 3;
            int[][] edges = Roller.random(seed, 9, Shape.MIXED, false).make(dice -> dice.edges(count, 1, 6));
            assertEquals(
                    count, Stream.of(edges).map(Arrays::toString).distinct().count());
            // By induction, a graph is connected if each node but the first has an edge to a smaller one.
            assertEquals(
                    List.of(2, 3, 4, 5, 6),
                    Stream.of(edges)
                            .filter(edge -> 1 <= edge[0] && edge[0] < edge[1])
                            .map(edge -> edge[1])
                            .distinct()
                            .sorted()
                            .toList());
        }
    }
}
