package workbook.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;

class GridDiffTest {
    @Test
    void aLargeGridIsCroppedAroundItsFirstDifference() {
        Grid zeros = Grid.of(new int[30][30]);
        int[][] actual = new int[30][30];
        actual[29][20] = 7;
        Mismatch mismatch = assertThrows(Mismatch.class, () -> GridDiff.requireSame(zeros, zeros, Grid.of(actual)));
        assertEquals("""
                Row 29, column 20 should be 0 but yours is 7
                Only rows 22 to 29 and columns 18 to 22 are drawn.""", mismatch.sentence());
        assertEquals(
                "29 |  0  0  0  0  0   29 |  0   0 [ 0]  0   0   29 |  0   0 [ 7]  0   0",
                mismatch.pictures().lines().toList().get(9));
    }

    @Test
    void nullAndRaggedResultsAreDescribed() {
        Grid expected = Grid.of(new int[2][2]);
        assertEquals("Expected 2 rows of 2, but yours has no rows.", sentence(expected, null));
        assertEquals("Row 1, column 1 should be 0 but yours is ?", sentence(expected, new int[][] {{0, 0}, {0}}));
    }

    @Test
    void theLabelsChangeWhenTheScenarioIsWrongAndTheCellsDoNot() {
        Grid written = new Grid(1, 1, (r, c) -> "Expected");
        Mismatch mismatch =
                assertThrows(Mismatch.class, () -> GridDiff.requireSame(written, written, Grid.of(new int[1][1])));
        List<Panel> panels = mismatch.panelsByTheRules();
        assertEquals(
                List.of("Before", "You wrote", "By the rules"),
                panels.stream().map(Panel::title).toList());
        assertEquals(mismatch.panels().get(1).picture(), panels.get(1).picture());
    }

    private static String sentence(Grid expected, int[][] actual) {
        return assertThrows(Mismatch.class, () -> GridDiff.requireSame(expected, expected, Grid.of(actual)))
                .sentence();
    }
}
