package workbook.katas.blocks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BlocksTest {
    private final Random random = new Random(17679);

    record Place(int column, int height) {}

    @Test
    void agreesWithTheOracleAndLeavesItsArgumentsAlone() {
        int cascades = 0;
        for (int i = 0; i < 2_000; i++) {
            int side = i % 20 == 0 ? 29 : 7;
            // With more than a few letters, hardly anything would pop.
            String letters = text(2 + random.nextInt(2), "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
            List<String> rows = rows(2 + random.nextInt(side), 2 + random.nextInt(side), letters);
            String[] board = rows.toArray(String[]::new);
            List<Integer> rounds = oracle(rows);
            cascades += rounds.size() > 1 ? 1 : 0;

            int expected = rounds.stream().mapToInt(Integer::intValue).sum();
            assertEquals(expected, new Reference().solution(board.length, board[0].length(), board), rows::toString);
            assertEquals(rows, List.of(board));
        }
        assertTrue(cascades > 200, "the games are too tame: " + cascades);
    }

    @Test
    void theLongestCascadePopsOneSquareARound() {
        assertEquals(Collections.nCopies(7 * 29, 4), oracle(Cascade.rows(random, 30, 30)));
    }

    @Test
    void hasNoSizeLimit() {
        String[] board = Collections.nCopies(300, "Q".repeat(200)).toArray(String[]::new);
        assertEquals(60_000, new Reference().solution(300, 200, board));
    }

    @Test
    void anyBoardIsReadBackAsItWasDrawn() {
        for (int i = 0; i < 300; i++) {
            Board board = new Board(rows(2 + random.nextInt(29), 2 + random.nextInt(29), "AXZ.*"));
            assertEquals(board, Board.read(board.grid().draw(), ".*"));
            assertEquals(board, Board.read(String.join("\n", board.rows()), ".*"));
        }
    }

    /** Keeps each column as a stack, bottom first, so it has no empty cells and no falling. Counts each round. */
    private static List<Integer> oracle(List<String> rows) {
        List<StringBuilder> stacks = new ArrayList<>();
        for (int c = 0; c < rows.get(0).length(); c++) {
            StringBuilder stack = new StringBuilder();
            for (String row : rows) {
                stack.insert(0, row.charAt(c));
            }
            stacks.add(stack);
        }
        List<Integer> rounds = new ArrayList<>();
        while (true) {
            TreeSet<Place> doomed =
                    new TreeSet<>(Comparator.comparingInt(Place::height).thenComparingInt(Place::column));
            for (int c = 1; c < stacks.size(); c++) {
                StringBuilder left = stacks.get(c - 1);
                StringBuilder right = stacks.get(c);
                for (int h = 1; h < Math.min(left.length(), right.length()); h++) {
                    String four = left.substring(h - 1, h + 1) + right.substring(h - 1, h + 1);
                    if (four.chars().distinct().count() == 1) {
                        doomed.addAll(List.of(
                                new Place(c, h), new Place(c, h - 1), new Place(c - 1, h), new Place(c - 1, h - 1)));
                    }
                }
            }
            if (doomed.isEmpty()) {
                return rounds;
            }
            rounds.add(doomed.size());
            doomed.descendingSet().forEach(place -> stacks.get(place.column).deleteCharAt(place.height));
        }
    }

    private List<String> rows(int m, int n, String letters) {
        return Stream.generate(() -> text(n, letters)).limit(m).toList();
    }

    private String text(int length, String letters) {
        return random.ints(length, 0, letters.length())
                .mapToObj(i -> letters.substring(i, i + 1))
                .collect(Collectors.joining());
    }
}
