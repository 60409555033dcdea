package workbook.scenarios.own;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class ProbeTest {
    @Test
    void theReferencesIntsBecomeTheLongsOfALearnersList() {
        assertEquals(List.of(1L, 2L), Probe.<Object>as("List<Long>", new int[] {1, 2}));
        assertEquals(List.of(List.of(3L)), Probe.<Object>as("List<List<Long>>", new int[][] {{3}}));
        assertEquals(List.of(1, 2), Probe.<Object>as("List<Integer>", new int[] {1, 2}));
    }
}
