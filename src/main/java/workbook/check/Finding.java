package workbook.check;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import workbook.kata.Kata;
import workbook.picture.Mismatch;
import workbook.scenarios.Outcome;
import workbook.scenarios.Scenario;
import workbook.code.Fault;
import workbook.code.source.JudgeWarning;
import workbook.code.Verdict;

/** What checking one file came to. */
public sealed interface Finding {
    Verdict verdict();

    /**
     * No input that was tried went wrong.
     *
     * @param slowest the full-size trial that took longest
     * @param reference the reference's time on that trial
     * @param cutShort whether some inputs were left out, because the file is slow on every call
     * @param warnings why the judge would not compile the file
     */
    record Passed(
            Kata<?> kata,
            int cases,
            Trial slowest,
            Duration reference,
            boolean staticsLeak,
            boolean cutShort,
            List<JudgeWarning> warnings)
            implements Finding {

        @Override
        public Verdict verdict() {
            return Verdict.PASSED;
        }
    }

    /**
     * The simplest failure that was found.
     *
     * @param cases how many it had passed by then
     * @param drawn the failure of the example's scenario
     * @param step where the file's own methods part from the reference's
     * @param otherRules the red rules other than that of the diagnosis
     * @param cutShort whether the hunt or the shrinking stopped early
     */
    record Failed(
            Counterexample example,
            int cases,
            Optional<Diagnosis> diagnosis,
            Optional<Outcome.Failed> drawn,
            Optional<Mismatch> step,
            List<Scenario.Rule> otherRules,
            boolean cutShort)
            implements Finding {

        @Override
        public Verdict verdict() {
            return example.isGuessed() ? Verdict.DIFFERS : example.trial().verdict();
        }
    }

    /** No input could be tried. */
    record Unusable(Fault fault) implements Finding {
        @Override
        public Verdict verdict() {
            return fault.verdict();
        }
    }
}
