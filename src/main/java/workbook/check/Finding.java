package workbook.check;

import java.time.Duration;
import java.util.Optional;
import workbook.contract.Kata;
import workbook.contract.Mismatch;
import workbook.scenarios.Outcome;
import workbook.solution.Fault;
import workbook.solution.Verdict;

/** What checking one file came to. */
public sealed interface Finding {
    Verdict verdict();

    /** {@code slowest} is the full-size trial that took longest, and {@code reference} the reference's time on it. */
    record Passed(Kata<?> kata, int cases, Trial slowest, Duration reference, boolean staticsLeak) implements Finding {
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
     */
    record Failed(
            Counterexample example,
            int cases,
            Optional<Diagnosis> diagnosis,
            Optional<Outcome.Failed> drawn,
            Optional<Mismatch> step)
            implements Finding {
        @Override
        public Verdict verdict() {
            return example.trial().verdict();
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
