package workbook.check;

import java.util.Map;
import workbook.kata.Oracle;

/**
 * What a hunt has tried before it ended.
 *
 * @param known how many examples, or inputs of scenarios, the file answered rightly
 * @param made the same for the inputs that were generated
 * @param guessed whether those come from guessed limits
 * @param compared whether their answers were compared with trusted ones
 * @param cutShort whether some inputs were left out, because the file or the oracle is slow
 */
public record Coverage(
        int known, int made, boolean guessed, boolean compared, Map<Oracle.Drop, Integer> dropped, boolean cutShort) {
    /** With fewer new inputs than this, a pass says little. */
    public static final int FEW_INPUTS = 20;

    public int cases() {
        return known + made;
    }
}
