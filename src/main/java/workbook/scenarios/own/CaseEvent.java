package workbook.scenarios.own;

import java.util.List;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.Failure;

/** What a job reports about the learner's tests or scenarios, as they run. */
sealed interface CaseEvent {
    /** {@code method} is as in {@code blocks.FallTest.aBlockFalls}. {@code line} is that of a scenario's step, or 0. */
    record Started(String id, String title, String method, int line) implements CaseEvent {}

    /** {@code compared} is there if an assertion failed. See {@link ComparedValues#of}. */
    record Ended(
            Ending how,
            String remark,
            Usage usage,
            @Nullable Failure failure,
            @Nullable List<@Nullable Object> compared)
            implements CaseEvent {}

    /** The case under way has reached code that only the learner has. */
    record OwnCode(String name) implements CaseEvent {}

    /** A remark that belongs to no test. */
    record Note(String text) implements CaseEvent {}

    enum Ending {
        PASSED,
        /** An assertion failed, or something was thrown. */
        FAILED,
        SKIPPED,
        /** The test did not run, or Cucumber could not run a step. The remark says what to change. */
        INVALID,
        /** A class or a group of tests ended well. */
        CLOSED,
        /** The case ended the whole run, so it has no report of its own. */
        CUT_OFF
    }
}
