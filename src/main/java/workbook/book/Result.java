package workbook.book;

import java.util.List;
import workbook.contract.Panel;
import workbook.scenarios.Outcome;

/** How one scenario went, in words. {@code style} is "passed" only if it did. */
record Result(String style, String label, String sentence, String excerpt, List<Panel> panels) {

    static Result of(Outcome outcome, String whose) {
        if (outcome instanceof Outcome.Passed) {
            return plain("passed", "✓ Passed on " + whose, "");
        }
        if (outcome instanceof Outcome.Wrong wrong) {
            return new Result(
                    "failed",
                    "✗ Failed on " + whose,
                    wrong.mismatch().sentence(),
                    "",
                    wrong.mismatch().panels());
        }
        if (outcome instanceof Outcome.Crashed crashed) {
            return new Result(
                    "failed",
                    "✗ Failed on " + whose,
                    crashed.fault().sentence(),
                    crashed.fault().excerpt(),
                    List.of());
        }
        if (outcome instanceof Outcome.Skipped skipped) {
            return plain("skipped", "○ Skipped on " + whose, "It lacks the method " + skipped.missingMethod() + ".");
        }
        return outcome instanceof Outcome.Invalid invalid
                ? invalid(invalid)
                : plain("skipped", "○ Not run on " + whose, "");
    }

    /** For a scenario that does not pass on the reference, whatever other code makes of it. */
    static Result invalid(Outcome onReference) {
        String label = "✗ Invalid: it fails on the reference";
        if (onReference instanceof Outcome.Wrong wrong) {
            return new Result(
                    "failed",
                    label,
                    wrong.mismatch().sentenceByTheRules(),
                    "",
                    wrong.mismatch().panelsByTheRules());
        }
        return new Result("failed", label, "", ((Outcome.Invalid) onReference).message(), List.of());
    }

    Result labelled(String other) {
        return new Result(style, other, sentence, excerpt, panels);
    }

    private static Result plain(String style, String label, String sentence) {
        return new Result(style, label, sentence, "", List.of());
    }
}
