package workbook.cli;

import java.util.Optional;
import workbook.check.Counterexample;
import workbook.check.Diagnosis;
import workbook.check.Finding;
import workbook.cli.Screen.Style;
import workbook.contract.Kata;
import workbook.contract.Mistake;
import workbook.grade.Grade;
import workbook.practice.Practice;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.solution.Verdict;
import workbook.solution.Workshop;

/** Tells the learner where they stand with one kata, and what to do next. */
final class Coach {
    private final KataCommand root;
    private final Practice practice;
    private final Screen screen;
    private final Kata<?> kata;
    private final GradeReport grades;
    private Optional<Finding.Failed> found = Optional.empty();
    private int score = Integer.MAX_VALUE;
    private int hintsOnScreen;

    Coach(KataCommand root, Screen screen, Kata<?> kata) {
        this.root = root;
        this.practice = root.practice();
        this.screen = screen;
        this.kata = kata;
        this.grades = new GradeReport(root, screen);
    }

    /** How the scenarios went; test-first, also how good they are. */
    void show(Run run) {
        found = Optional.empty();
        hintsOnScreen = 0;
        Optional<Grade> grade = practice.testFirstGrade(kata);
        Optional<Outcome> invalid =
                grade.flatMap(graded -> graded.invalid().stream().findFirst());
        if (invalid.isPresent()) {
            grades.showInvalid(invalid.get());
            screen.blank();
        } else {
            new Report(screen).show(run);
        }
        grade.ifPresent(graded -> {
            grades.showScore(graded, graded.caught().size() - score);
            score = graded.caught().size();
        });
    }

    /** What there is to do, such as "Edit FILE"; or, once nothing else is left and the check passes, nothing. */
    Optional<String> nextTask(Run run, Workshop workshop) {
        Optional<Grade> grade = practice.testFirstGrade(kata);
        if (grade.isPresent() && !grade.get().invalid().isEmpty()) {
            return Optional.of("Mend the scenario at "
                    + grade.get().invalid().get(0).scenario().place());
        }
        if (run.failed() > 0) {
            grade.filter(any -> run.usesTheFile()).ifPresent(graded -> explainRed(run, graded));
            return Optional.of("Edit " + root.fileToEdit(run));
        }
        if (grade.isPresent() && !grade.get().isFull()) {
            return Optional.of(askForAScenario(grade.get()));
        }
        return check(workshop)
                ? Optional.empty()
                : Optional.of("Edit " + practice.folder().solution(kata));
    }

    /** The case that the check found, if it can be kept as a scenario. */
    Optional<Counterexample> counterexample() {
        return found.map(Finding.Failed::example)
                .filter(example -> example.feature().isPresent());
    }

    /** One tier more on whatever is in the learner's way. */
    void hint(Run run) {
        Optional<Grade> grade = practice.testFirstGrade(kata);
        Optional<Scenario.Rule> rule = found.flatMap(this::ruleToHintAt);
        HintReport hints = new HintReport(root, screen);
        if (grade.isPresent() && !grade.get().invalid().isEmpty()) {
            screen.say("The rules do not give what this scenario expects. Mend "
                    + grade.get().invalid().get(0).scenario().place());
        } else if (run.failed() == 0 && grade.isPresent() && !grade.get().isFull()) {
            grades.showRiddle(grade.get());
        } else if (rule.isPresent()) {
            hintsOnScreen = hints.showNext(kata, rule.get(), hintsOnScreen);
        } else if (found.isPresent()) {
            screen.say("No rule of ours fits this case. Follow it by hand, or read \"The idea\" in "
                    + practice.folder().readme(kata));
        } else {
            hintsOnScreen = hints.showNext(run, hintsOnScreen);
        }
    }

    private Optional<Scenario.Rule> ruleToHintAt(Finding.Failed failed) {
        return failed.verdict() != Verdict.SLOW
                ? failed.diagnosis().map(Diagnosis::rule)
                : kata.mistakes().stream()
                        .filter(mistake -> mistake.shows() == Mistake.Shows.AS_SLOWNESS)
                        .map(mistake -> practice.riddle(kata, mistake).rule())
                        .findFirst();
    }

    private void explainRed(Run run, Grade grade) {
        Outcome.Failed failure = run.firstFailure().orElseThrow();
        if (grade.valid().stream().anyMatch(valid -> valid.scenario().equals(failure.scenario()))) {
            screen.line("Your scenario passes on the reference, and is red on your code: make it green.");
        } else {
            screen.say("A full score! So our scenarios run too, and this one is red."
                    + (failure instanceof Outcome.Crashed crashed
                                    && crashed.fault().isUnwritten()
                            ? " If your design has no use for the method, delete it."
                            : ""));
        }
    }

    private String askForAScenario(Grade grade) {
        Scenario.Rule rule = practice.riddle(kata, grade.missed().get(0)).rule();
        screen.blank();
        screen.line("All green. A wrong solver still gets past your scenarios, under this rule:");
        screen.say(Style.BOLD, rule.heading());
        screen.line(Style.FAINT, "A hint says how it is wrong. For the phrases: " + root.suggest("steps " + kata.id()));
        return "Write a scenario for it at " + practice.folder().placeInWorksheet(kata, rule);
    }

    private boolean check(Workshop workshop) {
        Finding finding;
        try (Progress progress = new Progress(screen)) {
            finding = practice.check(kata, workshop, doing -> progress.say("Checking: " + doing));
        }
        screen.blank();
        if (finding.verdict() != Verdict.PASSED) {
            screen.line(Style.BOLD, "The scenarios pass, but the check on thousands of other inputs does not.");
        }
        CheckReport report = new CheckReport(screen, practice.folder());
        report.show(finding);
        if (finding instanceof Finding.Failed failed) {
            found = Optional.of(failed);
            report.showInput(failed.example());
            screen.blank();
        }
        return finding.verdict() == Verdict.PASSED;
    }
}
