package workbook.katas.sequence;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbook.cli.Workbook;

class SequenceTest {
    private final Random random = new Random(178870);

    @Test
    void agreesWithTheOracleAndLeavesItsArgumentsAlone() {
        for (int i = 0; i < 2_000; i++) {
            int[] values = random.ints(5 + random.nextInt(10), 1, i % 2 == 0 ? 5 : 1_001)
                    .sorted()
                    .toArray();
            int[] ends = random.ints(2, 0, values.length).sorted().toArray();
            int k = Arrays.stream(values, ends[0], ends[1] + 1).sum();
            int[] given = values.clone();
            assertArrayEquals(oracle(values, k), new Reference().solution(given, k), Arrays.toString(values) + " " + k);
            assertArrayEquals(values, given);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [1,2,3,4], 5      | The number of values
            [1,3,2,4,5], 5    | index 2 has 2 after 3
            [0,2,3,4,5], 5    | Each value must be 1 to 1,000
            [2,2,2,2,2], 5    | No run of these values sums to 5
            [1,2,3,4,5], 4    | The sum, k, must be 5
            """)
    void anIllegalInputIsRefused(String input, String cause) {
        Workbook.typing(input, "solve", "sequence").exits(2).warns(cause);
    }

    /** Adds up every run, the shortest first. */
    private static int[] oracle(int[] values, int k) {
        for (int length = 1; ; length++) {
            for (int first = 0; first + length <= values.length; first++) {
                if (Arrays.stream(values, first, first + length).sum() == k) {
                    return new int[] {first, first + length - 1};
                }
            }
        }
    }
}
