package workbook.check;

import java.time.Duration;
import java.util.function.Supplier;
import workbook.code.Reason;
import workbook.code.sandbox.Answer;
import workbook.code.sandbox.Submission;
import workbook.kata.Input;

/**
 * Decides whether a file is too slow on a large input. The count of steps decides, because it is the same on every
 * computer. The time is for the work that has no steps: waiting, and the loops inside the JDK.
 */
public final class SpeedLimit {
    public static final long MOST_STEPS = 2_000_000_000L;
    public static final Duration MOST_TIME = Duration.ofSeconds(10);

    /** A right file may always take this many times the steps of the reference. */
    private static final int ROOM_ABOVE_THE_REFERENCE = 20;

    private SpeedLimit() {}

    static Answer measure(Submission file, Object[] input) {
        return file.measured(input, MOST_TIME, MOST_STEPS);
    }

    /** The time of a reference, taken in the same way as that of a file. */
    static Duration time(Submission reference, Input input) {
        return reference.measured(input.arguments(), MOST_TIME, Long.MAX_VALUE).time();
    }

    /** For a puzzle whose reference may need many steps itself. Then only the time counts. */
    static Answer measure(Submission file, Object[] input, Supplier<Submission> reference) {
        Answer answer = measure(file, input);
        return answer.failsWith(Reason.OUT_OF_STEPS)
                        && reference
                                .get()
                                .measured(input, MOST_TIME, MOST_STEPS / ROOM_ABOVE_THE_REFERENCE)
                                .failsWith(Reason.OUT_OF_STEPS)
                ? file.answer(input, MOST_TIME, true)
                : answer;
    }
}
