package workbook.check;

import static workbook.text.Messages.message;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import workbook.code.Fault;
import workbook.code.Verdict;
import workbook.code.sandbox.Submission;
import workbook.code.source.JudgeWarning;
import workbook.kata.Kata;
import workbook.picture.Drawing;
import workbook.picture.Mismatch;
import workbook.picture.Panel;
import workbook.scenarios.Scenario;
import workbook.text.Literal;
import workbook.text.TextWidth;

/** What checking one file came to. */
public sealed interface Finding {
    Verdict verdict();

    default Optional<Overflow> overflow() {
        return Optional.empty();
    }

    /**
     * No input that was tried went wrong.
     *
     * @param slowest the trial at full size that took longest, if there was one
     * @param reference the reference's time on that trial, if it gave an answer
     * @param warnings why the judge would not compile the file
     * @param overflow one that was seen where no trusted answer shows whether it does harm
     */
    record Passed(
            Kata kata,
            Coverage coverage,
            Optional<Trial> slowest,
            Optional<Duration> reference,
            boolean staticsLeak,
            List<JudgeWarning> warnings,
            Optional<Overflow> overflow)
            implements Finding {
        @Override
        public Verdict verdict() {
            return coverage.guessed()
                            || (!coverage.compared() && !kata.cases().families().isEmpty())
                    ? Verdict.AGREES
                    : Verdict.PASSED;
        }
    }

    /**
     * The simplest failure that was found.
     *
     * @param check the check that found it, which can also try an edit of the {@code file}
     * @param otherRules the red rules other than that of the diagnosis
     * @param overflow one on this case that the examples do not have, so that it may be the cause
     * @param cutShort whether the hunt or the shrinking stopped early
     */
    record Failed(
            Check check,
            Submission file,
            Counterexample example,
            Coverage coverage,
            Optional<Diagnosis> diagnosis,
            FailurePictures pictures,
            List<Scenario.Rule> otherRules,
            Optional<Overflow> overflow,
            boolean cutShort)
            implements Finding {
        @Override
        public Verdict verdict() {
            Verdict seen = example.trial().verdict();
            if (!example.isGuessed()
                    || (seen == Verdict.SLOW && example.kata().cases().haveRealSizes())) {
                return seen;
            }
            return coverage.compared() || example.trial().isCompared() ? Verdict.DIFFERS : Verdict.SUSPECT;
        }

        /** The kata's own steps, or else the grids among the arguments. The summary has the other arguments. */
        public List<Panel> given() {
            Kata kata = example.kata();
            Object[] arguments = example.trial().input().arguments();
            return kata.pictures()
                    .steps(kata.solution(), arguments)
                    .filter(any -> pictures.ofTheStep().isEmpty())
                    .orElseGet(() -> Drawing.grids(kata.solution(), arguments));
        }

        /** For a call that gave an answer: the kata's own picture of it, or else the plain values. */
        public Mismatch mismatch() {
            Trial trial = example.trial();
            Optional<String> exception = trial.right().fault().flatMap(Fault::exception);
            if (exception.isPresent()) {
                String returned = message(
                        "scenarios.returnsValue",
                        Literal.shortened(trial.theirs().value(), TextWidth.SCREEN));
                return new Mismatch(message("scenarios.exceptionExpected", exception.get(), returned), given());
            }
            return pictures.ofTheAnswer()
                    .orElseGet(() -> Drawing.mismatch(
                            given(), trial.right().value(), trial.theirs().value()));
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
