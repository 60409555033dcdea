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
                    "report.yourCodeOnCommandTurn",
                    turn.turn(),
                    stretch.trace().linesOf(turn.loop()).first());
        }
        if (stretch.focus() instanceof Stretch.DifferentCall call) {
            return message(
                    "report.firstCallOfWhoseResult", call.right().method().getName());
        }
        if (stretch.focus() instanceof Stretch.EndlessLoop loop) {
            return message(
                    "report.weStoppedLoopAtLineAfter",
                    stretch.trace().linesOf(loop.loop()).first(),
                    Messages.count(loop.turns(), "turn"));
        }
        return message("report.yourCodeOnThisCase");
    }

    public static String unchanged(Stretch.EndlessLoop loop) {
        return loop.unchanged().isEmpty()
                ? message("report.weSawNoVariable", loop.turnsSeen())
                : message(
                        "report.theseDidNotChange",
                        loop.turnsSeen(),
                        String.join(", ", loop.unchanged().keySet()));
    }

    /** For a run that did not return. The values of its variables follow. */
    public static String ending(Trace trace) {
        Step last = trace.last();
        return switch (last.kind()) {
            case THROW ->
                message(
                        "report.lineThrew",
                        last.site().line(),
                        last.result().map(name -> name.text(TextWidth.SCREEN)).orElse(message("report.exception")));
            case STOP ->
                message("report.weStoppedRunAtLine", last.site().line(), Messages.count(trace.stepsRun(), "step"));
            case CALL, LINE, RETURN ->
                message("report.lastStepThatWeSaw", last.site().line());
        };
    }

    /** It is empty if every step was recorded. */
    public static Optional<String> cut(Trace trace) {
        if (trace.cut()) {
            return Optional.of(message(
                    "report.traceIsCut",
                    Messages.count(Trace.MOST_STEPS, "step"),
                    Messages.count(trace.stepsRun(), "step")));
        }
        long leftOut = trace.steps().stream().mapToLong(Step::leftOut).sum();
        return Optional.of(message("report.traceLeavesOut", Messages.count(leftOut, "step"), Trace.MOST_TURNS))
                .filter(any -> leftOut > 0);
    }
}
