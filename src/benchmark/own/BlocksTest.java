package blocks;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlocksTest {
    private final Solution solution = new Solution();

    @Test
    void aBlockFallsIntoAHole() {
        assertFalls("A/.", "./A");
    }

    @Test
    void aBlockFallsTwoCells() {
        assertFalls("A/./.", "././A");
    }

    @Test
    void blocksKeepTheirOrder() {
        assertFalls("A/B/.", "./A/B");
    }

    @Test
    void gapsClose() {
        assertFalls("A/./B/.", "././A/B");
    }

    @Test
    void aFullColumnStays() {
        assertFalls("A/B", "A/B");
    }

    @Test
    void columnsFallApart() {
        assertFalls("AB/.C", ".B/AC");
    }

    @ParameterizedTest
    @CsvSource({
        "AB/BA, 0", "AA/AA, 4", "ZZ/ZZ, 4", "AAB/AAC, 4", "BAA/CAA, 4",
        "AAA/AAA, 6", "AA/AA/AA, 6", "AABB/AABB, 8", "AA/BB/BB/AA, 8", "AAA/AAA/AAA, 9"
    })
    void aGameScores(String board, int score) {
        String[] rows = board.split("/", -1);
        assertEquals(score, solution.solution(rows.length, rows[0].length(), rows));
    }

    @Nested
    class Popping {
        @Test
        void aSquareIsPopped() {
            assertEquals(4, popped("AA/AA"));
        }

        @Test
        void overlappingSquaresShare() {
            assertEquals(6, popped("AAA/AAA"));
        }

        @Test
        void holesNeverMatch() {
            assertEquals(0, popped("../.."));
        }

        @Test
        void anElIsNoSquare() {
            assertEquals(0, popped("AA/AB"));
        }

        private int popped(String board) {
            char[][] cells = Board.cells(board.split("/", -1));
            return solution.popMarked(cells, solution.findSquares(cells));
        }
    }

    private void assertFalls(String before, String after) {
        char[][] cells = Board.cells(before.split("/", -1));
        solution.letFall(cells);
        assertArrayEquals(Board.cells(after.split("/", -1)), cells);
    }
}
