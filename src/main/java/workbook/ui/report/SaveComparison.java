package workbook.ui.report;

import static workbook.text.Messages.message;

import java.util.List;
import java.util.Optional;
import workbook.practice.NextStep;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.scenarios.grade.Grade;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** Remembers the last save of a watch, to say what the next one has changed. */
final class SaveComparison {
    private final PracticeFolder folder;
    private Optional<Grade> lastGrade = Optional.empty();
    private Optional<NextStep.Tested> lastCompiled = Optional.empty();

    SaveComparison(PracticeFolder folder) {
        this.folder = folder;
    }

    /** How many more known mistakes are caught than at the last grade. The edits of the learner's code differ from save to save. */
    int gain(NextStep.Tested step) {
        int gain = step.grade()
                .flatMap(grade -> lastGrade
                        .filter(last ->
                                last.kata().equals(grade.kata()) && last.kata().hasReference())
                        .map(last -> grade.caught().size() - last.caught().size()))
                .orElse(0);
        lastGrade = step.grade().or(() -> lastGrade);
        return gain;
    }

    /** Outside test-first a green scenario is at once followed by the next red one, so the moment to tidy needs a word. */
    void compare(NextStep step, Screen screen) {
        Optional<NextStep.Tested> before =
                lastCompiled.filter(last -> last.kata().equals(step.kata()));
        if (before.isPresent() && step instanceof NextStep.MakeGreen red) {
            List<Scenario> passed = passed(before.get().run());
            boolean isFixed = before.get() instanceof NextStep.MakeGreen earlier
                    && passed(red.run()).contains(earlier.failure().scenario());
            if (before.get().isGreenForTheLearner()
                    && !red.isGreenForTheLearner()
                    && passed.contains(red.failure().scenario())) {
                screen.line(
                        Style.FAINT,
                        message(
                                "watch.wasGreenBefore",
                                CommandText.suggest(
                                        folder, "undo " + step.kata().id() + " --green")));
            } else if (isFixed && !passed.contains(red.failure().scenario())) {
                screen.line(Style.GREEN, message("watch.turnedGreen"));
            }
        }
        if (step instanceof NextStep.Tested tested && !(step instanceof NextStep.FixFile)) {
            lastCompiled = Optional.of(tested);
        }
    }

    private static List<Scenario> passed(Run run) {
        return run.withTests().stream()
                .filter(Outcome.Passed.class::isInstance)
                .map(Outcome::scenario)
                .toList();
    }
}
