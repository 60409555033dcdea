package workbook.ui.report;

import static workbook.text.Messages.message;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import workbook.check.CheckedFile;
import workbook.check.Finding;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.kata.Kata;
import workbook.practice.Checks;
import workbook.practice.NextStep;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.grade.Grade;
import workbook.text.BadInput;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** Tells the learner where they stand with a kata, and what to do next. */
public record NextStepReport(Screen screen, PracticeFolder folder) {

    /** Returns the step if the scenarios could be run, and otherwise throws {@link BadInput} with the reason. */
    public NextStep.Tested requireTested(NextStep step) {
        if (step instanceof NextStep.Tested tested) {
            return tested;
        }
        throw problem(step);
    }

    /** Shows how the scenarios went; and test-first, also how good they are. */
    public void showResults(NextStep.Tested step) {
        showResults(step, 0);
    }

    /** {@code gain} says how many more mistakes are caught than before. */
    void showResults(NextStep.Tested step, int gain) {
        GradeReport grades = new GradeReport(screen);
        Optional<Outcome> invalid =
                step.grade().flatMap(grade -> grade.invalid().stream().findFirst());
        if (step instanceof NextStep.FixScenario && invalid.isPresent()) {
            grades.showInvalid(invalid.get());
            screen.blank();
        } else {
            new RunReport(screen).show(step.run());
        }
        showGrade(step, gain);
    }

    void showGrade(NextStep.Tested step, int gain) {
        step.grade().ifPresent(grade -> new GradeReport(screen).showBriefly(grade, gain));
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
                            write.riddle()
                                    .rule()
                                    .map(rule -> folder.placeInWorksheet(step.kata(), rule))
                                    .orElse(folder.worksheet(step.kata()).toString()))
                    : message(
                            "watch.taskWriteTest",
                            tests.get(tests.size() - 1).scenario().file());
        }
        if (step instanceof NextStep.WriteTest write) {
            return nextTest(write);
        }
        if (step instanceof NextStep.FixFile broken && broken.awaitsCode()) {
            return missingCode(broken);
        }
        if (step instanceof NextStep.MakeGreen && !step.kata().hasReference()) {
            return message("watch.taskMakeGreen");
        }
        // A compile error or a crash may be in a helper.
        return message(
                "watch.taskEdit",
                step.run()
                        .firstFailure()
                        .flatMap(failure -> failure.crash().flatMap(Fault::place))
                        .map(Place::file)
                        .filter(file -> step instanceof NextStep.FixFile
                                || step.run().own().tests().stream()
                                        .noneMatch(test -> file.equals(
                                                Path.of(test.scenario().file()))))
                        .or(step.run().own()::ownCode)
                        .orElse(folder.work(step.kata())));
    }

    private void explain(NextStep.Tested step) {
        if (step instanceof NextStep.MakeGreen red) {
            red.grade().ifPresent(grade -> explainRed(red.failure(), grade));
        } else if (step instanceof NextStep.WriteScenario write) {
            explainGap(write);
        } else if (step instanceof NextStep.WriteTest && !step.isGreen()) {
            explainFirstTest(step.kata());
        } else if (step instanceof NextStep.PassCheck check) {
            explainCheck(check);
        } else if (step instanceof NextStep.Done done) {
            screen.blank();
            done.check().ifPresent(passed -> report(step, passed).showFinding());
        }
    }

    /** The sample names a class that does not exist, so that the first save is red. */
    private void explainFirstTest(Kata kata) {
        screen.line(Style.BOLD, message("watch.noTestYet", kata.title()));
        screen.say(message("watch.howToBegin"));
        screen.blank();
        screen.line(message("watch.firstTest", kata.files().packageName(), className(kata))
                .indent(4));
        screen.blank();
        screen.say(
                Style.FAINT,
                message("watch.orWriteFeature", CommandText.suggest(folder, "steps " + kata.id() + " --snippets")));
    }

    /** It is "StringCalculator" for the kata string-calculator. */
    private static String className(Kata kata) {
        String name = Stream.of(kata.files().packageName().split("_+"))
                .filter(word -> !word.isEmpty())
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining());
        return SourceVersion.isName(name) ? name : "Puzzle";
    }

    private String nextTest(NextStep.WriteTest write) {
        return write.isGreen()
                ? message("watch.taskWriteNextTest")
                : message(
                        "watch.taskWriteFile", folder.of(write.kata()).resolve(className(write.kata()) + "Test.java"));
    }

    private String missingCode(NextStep.FixFile broken) {
        Optional<Path> file = broken.fault()
                .unknownClass()
                .flatMap(name -> broken.fault().place().map(test -> test.file().resolveSibling(name + ".java")));
        return file.filter(unwritten ->
                        Files.notExists(unwritten) && !unwritten.toString().matches(".*src.test.java.*"))
                .map(unwritten -> message("watch.taskWriteClass", unwritten))
                .orElse(
                        broken.fault().excerpt().contains("| import ")
                                ? message("watch.taskWriteImported")
                                : message("watch.taskAddMissingCode"));
    }

    private void explainGap(NextStep.WriteScenario write) {
        boolean junit = !write.run().own().tests().isEmpty();
        screen.blank();
        if (write.isGreen()) {
            screen.line(Style.GREEN, message("watch.allGreen"));
        }
        write.riddle()
                .rule()
                .ifPresentOrElse(
                        rule -> {
                            screen.line(
                                    !write.isGreen()
                                            ? message("watch.firstRule")
                                            : junit ? message("watch.gapInTests") : message("watch.gapInScenarios"));
                            screen.say(Style.BOLD, rule.heading());
                        },
                        () -> screen.say(
                                write.isGreen() ? message("watch.gapWithoutRule") : message("watch.firstWithoutRule")));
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
            boolean unwritten = failure.isUnwritten();
            screen.say(message("watch.fullScore") + (unwritten ? " " + message("watch.mayDeleteMethod") : ""));
        }
    }

    private void explainCheck(NextStep.PassCheck check) {
        screen.blank();
        screen.line(Style.BOLD, message("watch.checkFails"));
        CheckReport report = report(check, check.finding());
        report.showFinding();
        check.failed().ifPresent(failed -> {
            screen.detail(() -> report.showInput(failed.example()));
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
}
