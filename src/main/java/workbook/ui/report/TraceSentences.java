package workbook.ui.report;

import static workbook.text.Messages.message;

import java.util.Optional;
import workbook.check.why.Stretch;
import workbook.code.trace.Step;
import workbook.code.trace.Trace;
import workbook.text.Messages;
import workbook.text.TextWidth;

/** The sentences about a trace that the screen and the page share. */
public final class TraceSentences {
    private TraceSentences() {}

    /** Says which part of the run is shown, and why. */
    public static String focus(Stretch stretch) {
        if (stretch.focus() instanceof Stretch.LastTurn turn) {
            return message(
                    "why.focusOnTurn",
                    turn.turn(),
                    stretch.trace().linesOf(turn.loop()).first());
        }
        if (stretch.focus() instanceof Stretch.DifferentCall call) {
            return message("why.focusOnCall", call.right().method().getName());
        }
        if (stretch.focus() instanceof Stretch.EndlessLoop loop) {
            return message(
                    "why.focusOnEndlessLoop",
                    stretch.trace().linesOf(loop.loop()).first(),
                    Messages.count(loop.turns(), "turn"));
        }
        return message("why.focusOnWholeRun");
    }

    public static String unchanged(Stretch.EndlessLoop loop) {
        return loop.unchanged().isEmpty()
                ? message("why.allVariablesChange", loop.turnsSeen())
                : message(
                        "why.unchangedVariables",
                        loop.turnsSeen(),
                        String.join(", ", loop.unchanged().keySet()));
    }

    /** For a run that did not return. The values of its variables follow. */
    public static String ending(Trace trace) {
        Step last = trace.last();
        return switch (last.kind()) {
            case THROW ->
                message(
                        "why.lineThrew",
                        last.site().line(),
                        last.result().map(name -> name.text(TextWidth.SCREEN)).orElse(message("why.exception")));
            case STOP -> message("why.runStopped", last.site().line(), Messages.count(trace.stepsRun(), "step"));
            case CALL, LINE, RETURN -> message("why.lastStepSeen", last.site().line());
        };
    }

    /** It is empty if every step was recorded. */
    public static Optional<String> cut(Trace trace) {
        if (trace.cut()) {
            return Optional.of(message(
                    "why.traceIsCut",
                    Messages.count(Trace.MOST_STEPS, "step"),
                    Messages.count(trace.stepsRun(), "step")));
        }
        long leftOut = trace.steps().stream().mapToLong(Step::leftOut).sum();
        return Optional.of(message("why.traceLeavesOut", Messages.count(leftOut, "step"), Trace.MOST_TURNS))
                .filter(any -> leftOut > 0);
    }
}
