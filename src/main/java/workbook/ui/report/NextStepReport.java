package workbook.ui.report;

import static workbook.text.Messages.message;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import workbook.check.CheckedFile;
import workbook.check.Finding;
import workbook.code.Place;
import workbook.practice.Checks;
import workbook.practice.NextStep;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.scenarios.grade.Grade;
import workbook.text.BadInput;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** Tells the learner where they stand with a kata, and what to do next. */
public final class NextStepReport {
    private final Screen screen;
    private final PracticeFolder folder;
    private Optional<Grade> lastGrade = Optional.empty();
    private Optional<NextStep.Tested> lastCompiled = Optional.empty();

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
        Optional<Outcome> invalid =
                step.grade().flatMap(grade -> grade.invalid().stream().findFirst());
        if (step instanceof NextStep.FixScenario && invalid.isPresent()) {
            grades.showInvalid(invalid.get());
            screen.blank();
        } else {
            new RunReport(screen).show(step.run());
        }
        step.grade().ifPresent(grade -> {
            grades.showScore(grade, gain(grade));
            grades.showUngraded(grade.ungraded());
            lastGrade = Optional.of(grade);
        });
    }

    /** Ends a command that tests once. A passed kata gets no task, because the next kata follows. */
    public void showTaskOnce(NextStep.Tested step) {
        explain(step);
        if (step instanceof NextStep.Done) {
            screen.blank();
        } else {
            screen.line(message("watch.taskThenRun", task(step), CommandText.suggest(folder, "")));
            screen.line(message("watch.pointToWatch", CommandText.suggest(folder, "watch")));
        }
    }

    void showTaskInWatch(NextStep step) {
        if (!(step instanceof NextStep.Tested tested)) {
            screen.line(message("watch.fixAndSave"));
            return;
        }
        compareWithLastSave(tested);
        explain(tested);
        if (step instanceof NextStep.Done) {
            screen.line(message("watch.passed"));
        } else if (step instanceof NextStep.RunCheck) {
            screen.line(message("watch.checkWasStopped"));
        } else {
            screen.line(message("watch.taskThenSave", task(tested)));
        }
        if (step instanceof NextStep.PassCheck failed && failed.caseToKeep().isPresent()) {
            screen.line(message("watch.keyToKeepCase"));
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
            String place = wrong.scenario().link();
            return wrong.scenario().isJunit()
                    ? message("watch.taskFixTest", place)
                    : step.grade().isPresent()
                            ? message("watch.taskFixScenario", place)
                            : message("watch.taskEdit", place);
        }
        if (step instanceof NextStep.WriteScenario write) {
            List<Outcome> tests = step.run().own().tests();
            if (tests.isEmpty() && !Files.exists(folder.worksheet(step.kata()))) {
                return message("watch.taskWriteFirstTest", folder.of(step.kata()));
            }
            return tests.isEmpty()
                    ? message(
                            "watch.taskWriteScenario",
                            folder.placeInWorksheet(step.kata(), write.riddle().rule()))
                    : message(
                            "watch.taskWriteTest",
                            tests.get(tests.size() - 1).scenario().file());
        }
        if (step instanceof NextStep.FixFile broken && namesWhatIsMissing(broken)) {
            return message("watch.taskAddMissingCode");
        }
        // A compile error or a crash may be in a helper.
        return message(
                "watch.taskEdit",
                step.run()
                        .firstFailure()
                        .flatMap(failure -> failure instanceof Outcome.Crashed crashed
                                ? crashed.fault().place()
                                : Optional.empty())
                        .map(Place::file)
                        .filter(file -> step instanceof NextStep.FixFile
                                || step.run().own().tests().stream()
                                        .noneMatch(test -> file.equals(
                                                Path.of(test.scenario().file()))))
                        .or(step.run().own()::ownCode)
                        .orElse(folder.solution(step.kata())));
    }

    /** Outside test-first a green scenario is at once followed by the next red one, so the moment to tidy needs a word. */
    private void compareWithLastSave(NextStep.Tested step) {
        Optional<NextStep.Tested> before =
                lastCompiled.filter(last -> last.kata().equals(step.kata()));
        if (before.isPresent() && step instanceof NextStep.MakeGreen red) {
            List<Scenario> passed = passed(before.get().run());
            boolean mended = before.get() instanceof NextStep.MakeGreen earlier
                    && passed(step.run()).contains(earlier.failure().scenario());
            if (before.get().isGreen() && passed.contains(red.failure().scenario())) {
                screen.line(
                        Style.FAINT,
                        message(
                                "watch.wasGreenBefore",
                                CommandText.suggest(
                                        folder, "undo " + step.kata().id() + " --green")));
            } else if (mended && !passed.contains(red.failure().scenario())) {
                screen.line(Style.GREEN, message("watch.turnedGreen"));
            }
        }
        if (!(step instanceof NextStep.FixFile)) {
            lastCompiled = Optional.of(step);
        }
    }

    private static List<Scenario> passed(Run run) {
        return Stream.concat(run.own().tests().stream(), run.all(Outcome.class).stream())
                .filter(Outcome.Passed.class::isInstance)
                .map(Outcome::scenario)
                .toList();
    }

    private void explain(NextStep.Tested step) {
        if (step instanceof NextStep.MakeGreen red) {
            red.grade().ifPresent(grade -> explainRed(red.failure(), grade));
        } else if (step instanceof NextStep.WriteScenario write) {
            explainGap(write);

        } else if (step instanceof NextStep.PassCheck check) {
            explainCheck(check);
        } else if (step instanceof NextStep.Done done) {
            screen.blank();
            done.check().ifPresent(passed -> report(step, passed).showFinding());
        }
    }

    private static boolean namesWhatIsMissing(NextStep.FixFile broken) {
        return !broken.run().own().tests().isEmpty() && broken.fault().lacksSymbol();
    }

    private void explainGap(NextStep.WriteScenario write) {
        boolean junit = !write.run().own().tests().isEmpty();
        screen.blank();
        if (write.isGreen()) {
            screen.line(Style.GREEN, message("watch.allGreen"));
            screen.line(junit ? message("watch.gapInTests") : message("watch.gapInScenarios"));
        } else {
            screen.line(message("watch.firstRule"));
        }
        screen.say(Style.BOLD, write.riddle().rule().heading());
        String phrases = " "
                + message(
                        "watch.pointToPhrases",
                        CommandText.suggest(folder, "steps " + write.kata().id()));
        screen.line(Style.FAINT, message("watch.pointToHint") + (junit ? "" : phrases));
    }

    private void explainRed(Outcome.Failed failure, Grade grade) {
        if (grade.valid().stream().anyMatch(valid -> valid.scenario().equals(failure.scenario()))) {
            screen.line(failure.scenario().isJunit() ? message("watch.testIsRight") : message("watch.scenarioIsRight"));
        } else if (FeatureFile.isOneOfOurs(grade.kata(), failure.scenario().file())) {
            boolean unwritten = failure instanceof Outcome.Crashed crashed
                    && crashed.fault().isUnwritten();
            screen.say(message("watch.fullScore") + (unwritten ? " " + message("watch.mayDeleteMethod") : ""));
        }
    }

    private void explainCheck(NextStep.PassCheck check) {
        screen.blank();
        screen.line(Style.BOLD, message("watch.checkFails"));
        CheckReport report = report(check, check.finding());
        report.showFinding();
        check.failed().ifPresent(failed -> {
            report.showInput(failed.example());
            report.showGuess(failed);
            screen.blank();
        });
    }

    private CheckReport report(NextStep step, Finding finding) {
        return new CheckReport(
                screen,
                folder,
                new CheckedFile(
                        folder.solution(step.kata()), Optional.of(step.kata()), finding, List.of(), Checks.SEED));
    }

    /** How many more mistakes are caught than on the last screen of the same kata. */
    private int gain(Grade grade) {
        return lastGrade
                .filter(last -> last.kata().equals(grade.kata()))
                .map(last -> grade.caught().size() - last.caught().size())
                .orElse(0);
    }
}
