package workbook.katas.buildings;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import workbook.picture.Grid;
import workbook.text.Literal;

class BuildingsTest {
    private final Random random = new Random(92344);

    @Test
    void agreesWithTheOracleAndLeavesItsArgumentsAlone() {
        for (int i = 0; i < 2_000; i++) {
            int most = i % 2 == 0 ? 3 : 500;
            int[][] board = numbers(1 + random.nextInt(6), 1 + random.nextInt(6), 1, 2 * most);
            int[][] skills = Stream.generate(() -> skill(board.length, board[0].length, most))
                    .limit(1 + random.nextInt(8))
                    .toArray(int[][]::new);
            Object[] arguments = {board, skills};
            String input = Literal.of(arguments);
            new BuildingsCases().checkLimits(arguments);

            int[][] expected = oracle(board, skills);
            long standing = Arrays.stream(expected)
                    .flatMapToInt(Arrays::stream)
                    .filter(d -> d > 0)
                    .count();
            assertArrayEquals(expected, new Reference().durabilityAfter(board, skills), input);
            assertEquals(standing, new Reference().solution(board, skills), input);
            assertEquals(input, Literal.of(arguments));
        }
    }

    @Test
    void hasNoSizeLimit() {
        int[][] skills = {{1, 0, 0, 1_499, 1_198, 1}};
        assertEquals(1_500, new Reference().solution(numbers(1_500, 1_200, 1, 1), skills));
    }

    @Test
    void anyGridIsReadBackAsItWasDrawn() {
        for (int i = 0; i < 300; i++) {
            int[][] grid = numbers(1 + random.nextInt(12), 1 + random.nextInt(12), i % 2 * -1_000, i);
            String picture = Grid.of(grid).draw();
            assertArrayEquals(grid, Board.numbers(picture), picture);
        }
    }

    @Test
    void theNumbersOfRowsAndColumnsMayBeLeftOut() {
        int[][] grid = {{5, -1}, {0, 12}};
        assertEquals("     0  1\n0 |  5 -1\n1 |  0 12", Grid.of(grid).draw());
        assertArrayEquals(grid, Board.numbers("5 -1\n 0   12 "));
    }

    /** Asks each building which skills cover it. */
    private static int[][] oracle(int[][] board, int[][] skills) {
        int[][] after = new int[board.length][board[0].length];
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[0].length; c++) {
                after[r][c] = board[r][c];
                for (int[] s : skills) {
                    if (s[1] <= r && r <= s[3] && s[2] <= c && c <= s[4]) {
                        after[r][c] += s[0] == 2 ? s[5] : -s[5];
                    }
                }
            }
        }
        return after;
    }

    private int[] skill(int rows, int columns, int most) {
        int[] r = random.ints(2, 0, rows).sorted().toArray();
        int[] c = random.ints(2, 0, columns).sorted().toArray();
        return new int[] {1 + random.nextInt(2), r[0], c[0], r[1], c[1], 1 + random.nextInt(most)};
    }

    private int[][] numbers(int rows, int columns, int min, int max) {
        return Stream.generate(() -> random.ints(columns, min, max + 1).toArray())
                .limit(rows)
                .toArray(int[][]::new);
    }
}
