package workbook.check;

import java.util.Map;
import workbook.kata.Oracle;

/**
 * What a hunt has tried before it ended.
 *
 * @param known how many examples, or inputs of scenarios, the file answered rightly
 * @param made the same for the inputs that were generated
 * @param guessed whether those come from guessed limits
 * @param cutShort whether some inputs were left out, because the file or the oracle is slow
 */
public record Coverage(int known, int made, boolean guessed, Map<Oracle.Drop, Integer> dropped, boolean cutShort) {
    public int cases() {
        return known + made;
    }
}
