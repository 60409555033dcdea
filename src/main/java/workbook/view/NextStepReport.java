package workbook.view;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Optional;
import org.apiguardian.api.API;
import workbook.contract.BadInput;
import workbook.grade.Grade;
import workbook.practice.NextStep;
import workbook.practice.PracticeFolder;
import workbook.scenarios.Outcome;
import workbook.view.Screen.Style;

/** Tells the learner where they stand with a kata, and what to do next. */
@API(status = INTERNAL)
public final class NextStepReport {
    private final Screen screen;
    private final PracticeFolder folder;
    private Optional<Grade> lastGrade = Optional.empty();

    public NextStepReport(Screen screen, PracticeFolder folder) {
        this.screen = screen;
        this.folder = folder;
    }

    /** Returns the step if the scenarios could be run, and otherwise throws {@link BadInput} with the reason. */
    public NextStep.Tested requireTested(NextStep step) {
        if (step instanceof NextStep.Tested tested) {
            return tested;
        }
        throw problem(step);
    }

    /** Shows how the scenarios went; and test-first, also how good they are. */
    public void showResults(NextStep.Tested step) {
        GradeReport grades = new GradeReport(screen);
        if (step instanceof NextStep.FixScenario && step.grade().isPresent()) {
            grades.showInvalid(step.grade().get().invalid().get(0));
            screen.blank();
        } else {
            new RunReport(screen).show(step.run());
        }
        step.grade().ifPresent(grade -> {
            grades.showScore(grade, gain(grade));
            lastGrade = Optional.of(grade);
        });
    }

    /** Ends a command that tests once. A passed kata gets no task, because the next kata follows. */
    public void showTaskOnce(NextStep.Tested step) {
        explain(step);
        if (step instanceof NextStep.Done) {
            screen.blank();
        } else {
            screen.line(task(step) + ", then run " + CommandText.suggest(folder, ""));
            screen.line("For a verdict on every save, run " + CommandText.suggest(folder, "watch"));
        }
    }

    void showTaskInWatch(NextStep step) {
        if (!(step instanceof NextStep.Tested tested)) {
            screen.line("Mend that, and save.");
            return;
        }
        explain(tested);
        if (step instanceof NextStep.Done) {
            screen.line("Passed! Tidy your code, or press n for the next kata.");
        } else if (step instanceof NextStep.RunCheck) {
            screen.line("The check was cut short.");
        } else {
            screen.line(task(tested) + ", and save.");
        }
        if (step instanceof NextStep.PassCheck failed && failed.caseToKeep().isPresent()) {
            screen.line("Or press s to keep this case as a scenario of yours.");
        }
    }

    /** Why a step has no run. */
    BadInput problem(NextStep step) {
        return step instanceof NextStep.FixInput bad
                ? bad.problem()
                : new PracticeReport(screen, folder).notStarted(step.kata());
    }

    private String task(NextStep.Tested step) {
        if (step instanceof NextStep.FixScenario wrong) {
            return (step.grade().isPresent() ? "Mend the scenario at " : "Edit ")
                    + wrong.scenario().place();
        }
        if (step instanceof NextStep.WriteScenario write) {
            return "Write a scenario for it at "
                    + folder.placeInWorksheet(step.kata(), write.riddle().rule());
        }
        return "Edit " + folder.solution(step.kata());
    }

    private void explain(NextStep.Tested step) {
        if (step instanceof NextStep.MakeGreen red) {
            red.grade().ifPresent(grade -> explainRed(red.failure(), grade));
        } else if (step instanceof NextStep.WriteScenario write) {
            screen.blank();
            screen.line("All green. A wrong solver still gets past your scenarios, under this rule:");
            screen.say(Style.BOLD, write.riddle().rule().heading());
            screen.line(
                    Style.FAINT,
                    "A hint says how it is wrong. For the phrases: "
                            + CommandText.suggest(folder, "steps " + step.kata().id()));
        } else if (step instanceof NextStep.PassCheck check) {
            explainCheck(check);
        } else if (step instanceof NextStep.Done done) {
            screen.blank();
            done.check().ifPresent(new CheckReport(screen, folder)::show);
        }
    }

    private void explainRed(Outcome.Failed failure, Grade grade) {
        if (grade.valid().stream().anyMatch(valid -> valid.scenario().equals(failure.scenario()))) {
            screen.line("Your scenario passes on the reference, and is red on your code: make it green.");
        } else {
            boolean unwritten = failure instanceof Outcome.Crashed crashed
                    && crashed.fault().isUnwritten();
            screen.say("A full score! So our scenarios run too, and this one is red."
                    + (unwritten ? " If your design has no use for the method, delete it." : ""));
        }
    }

    private void explainCheck(NextStep.PassCheck check) {
        screen.blank();
        screen.line(Style.BOLD, "The scenarios pass, but the check on thousands of other inputs does not.");
        CheckReport report = new CheckReport(screen, folder);
        report.show(check.finding());
        check.failed().ifPresent(failed -> {
            report.showInput(failed.example());
            screen.blank();
        });
    }

    /** How many more mistakes are caught than on the last screen of the same kata. */
    private int gain(Grade grade) {
        return lastGrade
                .filter(last -> last.kata().equals(grade.kata()))
                .map(last -> grade.caught().size() - last.caught().size())
                .orElse(0);
    }
}
