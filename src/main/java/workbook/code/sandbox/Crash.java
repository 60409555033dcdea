package workbook.code.sandbox;

import workbook.code.Evidence;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.code.Reason;
import workbook.code.source.Source;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import workbook.text.Literal;

/** Makes the {@link Fault} for a call that ended without a result. */
final class Crash {
    private static final int LONGEST_DETAIL = 200;

    private Crash() {}

    static Fault explain(Wire.Reply reply, List<Source> sources, Duration limit, boolean flooded) {
        Evidence stack = stack(reply.frames(), sources);
        return switch (reply.ending()) {
            case UNWRITTEN ->
                Fault.of(Reason.UNWRITTEN, stack, reply.frames().get(0).getMethodName());
            case THREW ->
                Fault.of(
                        Reason.THREW,
                        stack,
                        reply.detail(),
                        reply.result() instanceof String message ? ":\n" + Literal.cut(message, LONGEST_DETAIL) : "",
                        Objects.toString(reply.result(), ""));
            case UNFIT_RESULT -> Fault.of(Reason.UNFIT_RESULT, stack, reply.detail());
            case NO_CONSTRUCTOR -> Fault.of(Reason.NO_CONSTRUCTOR, stack);
            case READ_INPUT -> Fault.of(Reason.READ_INPUT, stack);
            case OVERFLOWED -> Fault.of(Reason.RECURSED_TOO_DEEP, stack);
            case OUT_OF_MEMORY, FILLING_HEAP -> Fault.of(Reason.OUT_OF_MEMORY, stack, Child.HEAP_MEGABYTES);
            case OUT_OF_STEPS -> Fault.of(Reason.OUT_OF_STEPS, stack, reply.detail());
            case EXITED -> Fault.of(Reason.EXITED, stack);
            case TIMED_OUT ->
                Fault.of(flooded ? Reason.TIMED_OUT_PRINTING : Reason.TIMED_OUT, stack, limit.toSeconds());
            case RETURNED, REPORTING, NEEDS_TIME -> throw new IllegalArgumentException("The call returned");
        };
    }

    private static Evidence stack(List<StackTraceElement> frames, List<Source> sources) {
        if (frames.isEmpty()) {
            return Evidence.NONE;
        }
        List<Place> callers = frames.stream()
                .skip(1)
                .map(frame -> new Place(sourceOf(frame, sources).file(), frame.getLineNumber(), 0))
                .toList();
        return new Evidence.Stack(
                sourceOf(frames.get(0), sources).line(frames.get(0).getLineNumber()), callers);
    }

    private static Source sourceOf(StackTraceElement frame, List<Source> sources) {
        return sources.stream()
                .filter(source -> source.compiledName().equals(frame.getFileName()))
                .findFirst()
                .orElse(sources.get(0));
    }
}
