package workbook.scenarios;

import java.util.Optional;
import workbook.code.Fault;
import workbook.code.Verdict;
import workbook.code.sandbox.Call;
import workbook.picture.Mismatch;

/** How one scenario went. */
public sealed interface Outcome {
    Scenario scenario();

    /** {@code line} is the one to fix, in the scenario's file. */
    static Invalid invalid(Scenario scenario, int line, String message) {
        return new Invalid(scenario, scenario.link(line) + ": " + message);
    }

    record Passed(Scenario scenario) implements Outcome {}

    /** The file lacks a method that the scenario needs. */
    record Skipped(Scenario scenario, String missingMethod) implements Outcome {}

    /** The scenario itself has an error, or checks nothing. {@code message} starts with the place. */
    record Invalid(Scenario scenario, String message) implements Outcome {}

    /** An earlier scenario ended the run, or the learner has switched this test off. */
    record NotRun(Scenario scenario) implements Outcome {}

    sealed interface Failed extends Outcome {
        /** The line of the step that failed. */
        int line();

        Optional<Call> call();

        Verdict verdict();

        /** It is empty if the code gave an answer. */
        default Optional<Fault> crash() {
            return this instanceof Crashed crashed ? Optional.of(crashed.fault()) : Optional.empty();
        }

        /** Whether the run has only come to a method that is still as the starter has it. */
        default boolean isUnwritten() {
            return crash().filter(Fault::isUnwritten).isPresent();
        }
    }

    record Wrong(Scenario scenario, int line, Optional<Call> call, Mismatch mismatch) implements Failed {
        @Override
        public Verdict verdict() {
            return Verdict.WRONG;
        }
    }

    record Crashed(Scenario scenario, int line, Optional<Call> call, Fault fault) implements Failed {
        @Override
        public Verdict verdict() {
            return fault.verdict();
        }
    }
}
