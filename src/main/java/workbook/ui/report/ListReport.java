package workbook.ui.report;

import static workbook.text.Messages.message;

import java.util.List;
import java.util.Optional;
import workbook.code.Verdict;
import workbook.kata.Kata;
import workbook.practice.NextStep;
import workbook.scenarios.Outcome;
import workbook.scenarios.grade.Grade;
import workbook.text.Messages;
import workbook.text.TextWidth;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** A line for each kata, which says how far the learner is with it. */
public record ListReport(Screen screen) {
    private static final int TITLE_WIDTH = 27;
    private static final int ID_AND_TITLE_WIDTH = 38;

    public void show(List<NextStep> steps, Kata current) {
        int idWidth = steps.stream()
                .mapToInt(step -> TextWidth.of(step.kata().id()))
                .max()
                .orElse(0);
        int titleWidth = Math.max(TITLE_WIDTH / 2, Math.min(TITLE_WIDTH, ID_AND_TITLE_WIDTH - idWidth));
        for (NextStep step : steps) {
            Kata kata = step.kata();
            String line = String.join(
                    " ",
                    kata.equals(current) ? ">" : " ",
                    TextWidth.padded(kata.id(), idWidth),
                    TextWidth.padded(TextWidth.cut(label(kata), titleWidth), titleWidth),
                    state(step));
            if (step instanceof NextStep.Done) {
                screen.line(Style.GREEN, line);
            } else {
                screen.line(line);
            }
        }
        for (NextStep step : steps) {
            if (step instanceof NextStep.FixInput broken
                    && step.kata().files().folder().isPresent()) {
                screen.blank();
                screen.say(Style.YELLOW, broken.problem().getMessage());
            }
        }
    }

    public static String label(Kata kata) {
        return kata.isWarmUp() ? message("watch.optionalKata", kata.title()) : kata.title();
    }

    private static String state(NextStep step) {
        if (!(step instanceof NextStep.Tested tested)) {
            return step instanceof NextStep.Start ? message("watch.stateNotStarted") : message("watch.stateCannotRun");
        }
        if (step instanceof NextStep.FixFile unusable) {
            return unusable.fault().verdict() == Verdict.COMPILE_ERROR
                    ? message("watch.stateDoesNotCompile")
                    : message("watch.stateLacksSolution");
        }
        if (!step.kata().hasReference()) {
            List<Outcome> all = tested.run().withTests();
            return all.isEmpty()
                    ? message("watch.stateNoTest")
                    : message(
                            "watch.stateOwnTests",
                            all.stream()
                                    .filter(Outcome.Passed.class::isInstance)
                                    .count(),
                            Messages.count(all.size(), "test"));
        }
        Optional<Grade> unfinished = tested.grade().filter(grade -> !grade.isFull());
        if (unfinished.isPresent()) {
            return message(
                    "watch.stateTestFirst",
                    unfinished.get().caught().size(),
                    unfinished.get().scored().size());
        }
        String rules = RunReport.rules(tested.run());
        int red = tested.run().own().count(Outcome.Failed.class);
        if (red > 0) {
            return message("watch.stateRedTests", rules, Messages.count(red, "redJunitTest"));
        }
        if (step instanceof NextStep.PassCheck) {
            return message("watch.stateFailsCheck", rules);
        }
        if (step instanceof NextStep.Done && step.kata().cases().areGuessed()) {
            return message("watch.stateAgrees", rules);
        }
        return message(
                step instanceof NextStep.Done ? "watch.statePassed" : "watch.stateUnderWay",
                rules,
                RunReport.leftOut(tested.run()));
    }
}
