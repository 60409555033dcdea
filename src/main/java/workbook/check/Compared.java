package workbook.check;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import workbook.text.table.ExampleTable;
import workbook.catalog.ExampleFile;
import workbook.catalog.TrustedFiles;

/** What a {@link Comparison} came to, and what that rests on. */
public record Compared(Checked checked, Comparison.Sources sources, ExampleFile examples, Inputs inputs) {

    /**
     * The inputs that were made.
     *
     * @param tried how many different ones the file answered as the trusted files do
     * @param assumptions the guessed limits in words. It is empty if they come from a file
     */
    public record Inputs(
            int tried,
            boolean guessed,
            List<String> assumptions,
            Map<TrustedFiles.Drop, Integer> dropped,
            Timing timing) {
        static final Inputs NONE = new Inputs(0, false, List.of(), Map.of(), Timing.NONE);
    }

    /** What was timed at full size. */
    public enum Timing {
        NONE,
        BOTH,
        /** The trusted files gave no answer at that size, so the file's own could not be compared. */
        ONLY_THE_FILE
    }

    /** False if the input was timed but not compared. */
    public boolean hasTrustedAnswer() {
        return inputs.timing != Timing.ONLY_THE_FILE;
    }

    public List<String> assumptions() {
        return inputs.assumptions;
    }

    /** The place of the example on which the file fails, if the failing input is one. */
    public Optional<String> failedExample() {
        return examples.rows().stream()
                .filter(row -> checked.finding() instanceof Finding.Failed failed
                        && Arrays.deepEquals(
                                row.input(), failed.example().trial().input().arguments()))
                .map(ExampleTable.Row::place)
                .findFirst();
    }
}
