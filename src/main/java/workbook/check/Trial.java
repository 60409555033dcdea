package workbook.check;

import workbook.code.Verdict;
import workbook.code.sandbox.Answer;
import workbook.kata.Input;

/** One input, the right answer, and the file's. Unless it {@code isCompared}, nobody knows the right one. */
public record Trial(Input input, Answer right, Answer theirs, boolean isCompared) {
    Trial(Input input, Answer right, Answer theirs) {
        this(input, right, theirs, true);
    }

    /** For an input that has no known answer. Any answer passes. */
    static Trial unjudged(Input input, Answer theirs) {
        return new Trial(input, Answer.of(theirs.value()), theirs, false);
    }

    /** For an input that no file has been tried on. */
    static Trial ofTheRight(Input input, Answer right) {
        return new Trial(input, right, right);
    }

    public Verdict verdict() {
        Verdict verdict = theirs.against(right);
        return verdict == Verdict.TIMEOUT && !input.isSmall() ? Verdict.SLOW : verdict;
    }

    boolean failed() {
        return verdict() != Verdict.PASSED;
    }

    /** Whether trying many more inputs like this one would take long. */
    boolean isCostly() {
        return ranOutOfTime()
                || theirs.fault().filter(fault -> fault.reason().spoilsTheJvm()).isPresent();
    }

    /** Each such trial takes the whole time limit, and a new JVM. */
    boolean ranOutOfTime() {
        return theirs.against(right) == Verdict.TIMEOUT;
    }
}
