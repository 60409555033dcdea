package workbook.solution;

import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import workbook.contract.Literal;
import workbook.solution.Wire.Ending;
import workbook.solution.Wire.Reply;

/** Puts into plain words how a call ended without a result, and where in the learner's file. */
final class Crash {
    private static final int LONGEST_DETAIL = 200;
    private static final int CALLERS_SHOWN = 2;

    private Crash() {}

    static Fault explain(Reply reply, Source source, Duration limit, boolean flooded) {
        String sentence = switch (reply.ending()) {
            case UNWRITTEN -> "Next, write " + reply.frames().get(0).getMethodName() + ".";
            case THREW -> "Your code threw " + Literal.cut(reply.detail(), LONGEST_DETAIL);
            case UNFIT_RESULT -> "Your code returned " + reply.detail() + ".";
            case NO_CONSTRUCTOR -> "Your class cannot be created. Give it a constructor without parameters.";
            case READ_INPUT -> "Your code read standard input. All the input is in the method's parameters.";
            case OVERFLOWED -> "Your code recursed too deep (StackOverflowError). Check when the recursion stops.";
            case OUT_OF_MEMORY, FILLING_HEAP ->
                "Your code ran out of memory (" + Child.HEAP_MEGABYTES + " MB)."
                        + "\nLook for a huge array, or a list that grows without end.";
            case EXITED -> "Your code ended the program, as System.exit does. Return the answer instead.";
            case TIMED_OUT ->
                "Your code timed out: no answer in " + limit.toSeconds() + " s"
                        + (flooded ? ", and it kept printing." : ".")
                        + "\nLook for an endless loop, or for work that is done over and over.";
            case RETURNED -> throw new IllegalArgumentException("The call returned");
        };
        Verdict verdict = reply.ending() == Ending.TIMED_OUT ? Verdict.TIMEOUT : Verdict.CRASH;
        return new Fault(verdict, sentence, where(reply.frames(), source), reply.ending() == Ending.UNWRITTEN);
    }

    private static String where(List<StackTraceElement> frames, Source source) {
        if (frames.isEmpty()) {
            return "";
        }
        int line = frames.get(0).getLineNumber();
        String callers = frames.stream()
                .skip(1)
                .limit(CALLERS_SHOWN)
                .map(frame -> ", from line " + frame.getLineNumber())
                .collect(Collectors.joining());
        return source.place(line) + callers + "\n" + source.quote(line);
    }
}
