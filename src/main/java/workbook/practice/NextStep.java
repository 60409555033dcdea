package workbook.practice;

import java.util.List;
import java.util.Optional;
import workbook.check.Counterexample;
import workbook.check.Finding;
import workbook.code.Fault;
import workbook.code.Verdict;
import workbook.kata.Kata;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.scenarios.grade.Grade;
import workbook.scenarios.grade.Riddle;
import workbook.text.BadInput;

/** What a learner has to do next in one kata. Only {@link NextStepFinder} decides it, in the order below. */
public sealed interface NextStep {
    Kata kata();

    /** Whether something ran, and all of it passed. The check is no part of that. */
    default boolean isGreen() {
        return this instanceof Tested tested
                && !(this instanceof FixScenario)
                && tested.run().verdict() == Verdict.PASSED;
    }

    /** As {@link #isGreen}, for the learner's own tests and scenarios alone if they have any. That is their cycle. */
    default boolean isGreenForTheLearner() {
        List<Outcome> own = this instanceof Tested tested && !(this instanceof FixFile)
                ? tested.run().ofTheLearner()
                : List.of();
        return own.stream().anyMatch(Outcome.Passed.class::isInstance)
                ? own.stream().noneMatch(Outcome.Failed.class::isInstance)
                : isGreen();
    }

    /** As {@link #isGreen}, but it also holds where nothing ran. */
    default boolean hasNothingRed() {
        return this instanceof Tested tested
                && !(this instanceof FixScenario)
                && tested.run().firstFailure().isEmpty();
    }

    /** The learner has no file for this kata. */
    record Start(Kata kata) implements NextStep {}

    /**
     * There is no verdict, because a file cannot be read or a scenario has an error.
     *
     * @param outcomes how the scenarios went, if they could be run
     */
    record FixInput(Kata kata, BadInput problem, List<Outcome> outcomes) implements NextStep {}

    /** A step that follows from a run of the scenarios. */
    sealed interface Tested extends NextStep {
        Run run();

        /** The grade of the learner's scenarios and tests, if the kata is done test-first and they have been graded. */
        Optional<Grade> grade();

        @Override
        default Kata kata() {
            return run().kata();
        }
    }

    /** One of the learner's scenarios or JUnit tests fails on the reference. */
    record FixScenario(Run run, Optional<Grade> grade, Scenario scenario) implements Tested {}

    /** A file does not compile, or the solution lacks {@code solution}. */
    record FixFile(Run run, Optional<Grade> grade, Fault fault) implements Tested {
        /** Whether a test or a step only names code that is not written yet. That is how a test-first cycle begins. */
        public boolean awaitsCode() {
            return fault.namesUnwrittenCode() && run.own().testsDoNotCompile();
        }
    }

    /** A scenario or a JUnit test is red because of the learner's code. */
    record MakeGreen(Run run, Optional<Grade> grade, Outcome.Failed failure) implements Tested {}

    /** All scenarios are green, but a known mistake passes them too. */
    record WriteScenario(Run run, Optional<Grade> grade, Riddle riddle) implements Tested {}

    /** Nothing is red in a kata without a reference. Only the learner knows whether it is finished. */
    record WriteTest(Run run, Optional<Grade> grade) implements Tested {}

    /** Only the check is left. It takes seconds, so it runs only on request. */
    record RunCheck(Run run, Optional<Grade> grade) implements Tested {}

    /** The check has found a fault. */
    record PassCheck(Run run, Optional<Grade> grade, Finding finding) implements Tested {
        public Optional<Finding.Failed> failed() {
            return finding instanceof Finding.Failed failed ? Optional.of(failed) : Optional.empty();
        }

        /** The failing case, if it is small enough to be kept as a scenario. */
        public Optional<Counterexample> caseToKeep() {
            return failed().map(Finding.Failed::example)
                    .filter(example -> example.feature().isPresent());
        }
    }

    /** The kata is passed. {@code check} is empty where an earlier pass of the same file was remembered. */
    record Done(Run run, Optional<Grade> grade, Optional<Finding.Passed> check) implements Tested {}
}
