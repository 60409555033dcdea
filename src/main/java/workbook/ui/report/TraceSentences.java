package workbook.ui.report;

import java.util.Optional;
import workbook.check.why.Stretch;
import workbook.code.trace.Step;
import workbook.code.trace.Trace;
import workbook.text.Prose;
import workbook.text.TextWidth;

/** The sentences about a trace that the screen and the page share. */
public final class TraceSentences {
    private TraceSentences() {}

    /** Says which part of the run is shown, and why. */
    public static String focus(Stretch stretch) {
        if (stretch.focus() instanceof Stretch.LastTurn turn) {
            return "Your code on command %1$d (turn %1$d of the loop at line %2$d), and after it:"
                    .formatted(turn.turn(), stretch.trace().linesOf(turn.loop()).first());
        }
        if (stretch.focus() instanceof Stretch.DifferentCall call) {
            return "The first call of %s whose result differs from the reference's:"
                    .formatted(call.right().method().getName());
        }
        if (stretch.focus() instanceof Stretch.EndlessLoop loop) {
            return "We stopped the loop at line %d after %s. This is its last turn:"
                    .formatted(stretch.trace().linesOf(loop.loop()).first(), Prose.count(loop.turns(), "turn"));
        }
        return "Your code on this case:";
    }

    public static String unchanged(Stretch.EndlessLoop loop) {
        return loop.unchanged().isEmpty()
                ? "We saw no variable of the loop that stays the same in its last %d turns.".formatted(loop.turnsSeen())
                : "These did not change in the last %d turns: %s"
                        .formatted(
                                loop.turnsSeen(),
                                String.join(", ", loop.unchanged().keySet()));
    }

    /** For a run that did not return. The values of its variables follow. */
    public static String ending(Trace trace) {
        Step last = trace.last();
        return switch (last.kind()) {
            case THROW ->
                "Line %d threw %s."
                        .formatted(
                                last.site().line(),
                                last.result()
                                        .map(name -> name.text(TextWidth.SCREEN))
                                        .orElse("an exception"));
            case STOP ->
                "We stopped the run at line %d, after %s."
                        .formatted(last.site().line(), Prose.count(trace.stepsRun(), "step"));
            case CALL, LINE, RETURN ->
                "The last step that we saw was at line %d."
                        .formatted(last.site().line());
        };
    }

    /** It is empty if every step was recorded. */
    public static Optional<String> cut(Trace trace) {
        if (trace.cut()) {
            return Optional.of("The trace is cut at %s. The run took %s."
                    .formatted(Prose.count(Trace.MOST_STEPS, "step"), Prose.count(trace.stepsRun(), "step")));
        }
        long leftOut = trace.steps().stream().mapToLong(Step::leftOut).sum();
        return Optional.of("The trace leaves out %s. It cuts each loop at %d turns, and follows one thread."
                        .formatted(Prose.count(leftOut, "step"), Trace.MOST_TURNS))
                .filter(any -> leftOut > 0);
    }
}
