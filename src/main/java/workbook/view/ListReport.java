package workbook.view;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;
import workbook.contract.Kata;
import workbook.contract.Prose;
import workbook.grade.Grade;
import workbook.practice.NextStep;
import workbook.scenarios.Outcome;
import workbook.solution.Verdict;
import workbook.view.Screen.Style;

/** A line for each kata, which says how far the learner is with it. */
@API(status = INTERNAL)
public record ListReport(Screen screen) {
    public void show(List<NextStep> steps, Kata<?> current) {
        for (NextStep step : steps) {
            Kata<?> kata = step.kata();
            String line = String.format(
                    "%s %-9s %-27s %s", kata.equals(current) ? ">" : " ", kata.id(), label(kata), state(step));
            if (step instanceof NextStep.Done) {
                screen.line(Style.GREEN, line);
            } else {
                screen.line(line);
            }
        }
    }

    public static String label(Kata<?> kata) {
        return kata.title() + (kata.isWarmUp() ? " (optional)" : "");
    }

    private static String state(NextStep step) {
        if (!(step instanceof NextStep.Tested tested)) {
            return step instanceof NextStep.Start ? "not started" : "cannot be run; kata test says why";
        }
        if (step instanceof NextStep.FixFile unusable) {
            return unusable.fault().verdict() == Verdict.COMPILE_ERROR
                    ? "does not compile"
                    : "lacks the method solution";
        }
        Optional<Grade> unfinished = tested.grade().filter(grade -> !grade.isFull());
        if (unfinished.isPresent()) {
            return "test-first, " + unfinished.get().caught().size() + "/"
                    + Grade.scored(step.kata()).size() + " mistakes caught";
        }
        String rules = RunReport.rules(tested.run());
        int red = tested.run().own().count(Outcome.Failed.class);
        if (red > 0) {
            return "under way, " + rules + ", " + Prose.count(red, "red JUnit test");
        }
        if (step instanceof NextStep.PassCheck) {
            return "under way, " + rules + ", fails the check";
        }
        return (step instanceof NextStep.Done ? "passed, " : "under way, ") + rules + RunReport.leftOut(tested.run());
    }
}
