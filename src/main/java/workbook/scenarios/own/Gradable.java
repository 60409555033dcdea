package workbook.scenarios.own;

import java.util.List;
import java.util.Optional;
import workbook.kata.parts.Mistake;
import workbook.scenarios.Outcome;
import workbook.scenarios.Scenario;

/** A learner's tests and scenarios, ready to run on right code and on mistakes. */
public interface Gradable {
    /** A test or scenario that runs on the learner's code, but cannot be graded. {@code detail} completes the reason. */
    record Ungraded(Scenario scenario, Why why, String detail) {
        public enum Why {
            OWN_METHOD,
            NO_CALL,
            EXPECTS_EXCEPTION,
            OUTSIDE_LIMITS,
            CANNOT_FAIL,
            TOO_MUCH_WORK
        }
    }

    /** The mistakes to catch. */
    List<Mistake> mistakes();

    /** The outcomes of what can be graded, in the same order for every mistake. Empty means the right code. */
    List<Outcome> graded(Optional<Mistake> mistake);

    List<Ungraded> ungraded();

    /** For a test whose assertions held on every mistake: whether it is taken for one that checks nothing. */
    boolean cannotFail(Scenario test);
}
