package workbook.practice;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import workbook.check.Finding;
import workbook.code.Verdict;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.scenarios.grade.Grade;
import workbook.scenarios.own.Suite;
import workbook.scenarios.own.Suites;
import workbook.text.BadInput;

/** Answers "what comes next?" by running the learner's code, so the answer is never out of date. */
public final class NextStepFinder {
    private final Practice practice;
    private final Workshop workshop;
    private final Suites suites;
    private List<Object> gradedFrom = List.of();
    private Optional<Grade> lastGrade = Optional.empty();

    /** What runs for one save: the learner's Java, the features, and in test-first the grade that chose them. */
    public record Plan(Suite suite, List<FeatureFile> features, Optional<Grade> grade) {}

    public NextStepFinder(Practice practice, Workshop workshop) {
        this.practice = practice;
        this.workshop = workshop.inPracticeFolder(practice.folder().root());
        this.suites = new Suites(workshop);
    }

    /** Throws {@link BadInput} if a file cannot be read. */
    public Plan plan(Kata kata) {
        List<FeatureFile> theirs = practice.workOn(kata).features();
        return plan(kata, theirs, suites.of(kata, practice.folder().solution(kata)));
    }

    /** The features of {@link #plan}, for a run on the reference or on another file. It needs no solution of the learner's. */
    public List<FeatureFile> featuresWithoutSolution(Kata kata, List<FeatureFile> theirs) {
        return practice.workOn(kata).isTestFirst()
                ? plan(kata, theirs, suites.forReference(kata, practice.folder().solution(kata)))
                        .features()
                : practice.workOn(kata).withOurs(theirs, Optional.empty());
    }

    private Plan plan(Kata kata, List<FeatureFile> theirs, Suite suite) {
        Optional<Grade> grade = practice.workOn(kata).isTestFirst() && suite.canBeGraded()
                ? grade(kata, suite, theirs)
                : Optional.empty();
        return new Plan(suite, practice.workOn(kata).withOurs(theirs, grade), grade);
    }

    /** Most saves change only the solution, and then the last grade holds. */
    private Optional<Grade> grade(Kata kata, Suite suite, List<FeatureFile> theirs) {
        List<Object> from = List.of(kata, suite.hasTests() ? suite.standIn(theirs) : FeatureFile.scenarios(theirs));
        if (!from.equals(gradedFrom)) {
            lastGrade = Optional.of(Grade.of(kata, suite.standIn(theirs)));
            gradedFrom = from;
        }
        return lastGrade;
    }

    /** Runs the tests and scenarios. Throws {@link BadInput} if one of them has an error. */
    public Run run(Kata kata) {
        Plan plan = plan(kata);
        return plan.suite().run(plan.features()).requireValid();
    }

    /**
     * Runs the tests and scenarios, and stops before the check. It may throw {@link
     * java.util.concurrent.CancellationException} once the workshop is abandoned.
     */
    public NextStep find(Kata kata) {
        if (!practice.folder().isStarted(kata)) {
            return new NextStep.Start(kata);
        }
        try {
            Plan plan = plan(kata);
            NextStep step = after(plan.suite().run(plan.features()), plan.grade());
            Optional<Grade> unfinished = plan.grade().filter(grade -> !grade.isFull());
            if (step instanceof NextStep.RunCheck green && unfinished.isPresent()) {
                return new NextStep.WriteScenario(
                        green.run(), plan.grade(), unfinished.get().riddles().get(0));
            }
            return step;
        } catch (BadInput problem) {
            return new NextStep.FixInput(kata, problem, List.of());
        }
    }

    /** Goes on through the check, unless this file has passed it before. */
    public NextStep findWithCheck(Kata kata) {
        NextStep step = find(kata);
        if (!(step instanceof NextStep.RunCheck green)) {
            return step;
        }
        return practice.checks.hasPassed(kata)
                ? new NextStep.Done(green.run(), green.grade(), Optional.empty())
                : check(green, doing -> {});
    }

    public boolean isPassed(Kata kata) {
        return findWithCheck(kata) instanceof NextStep.Done;
    }

    /** One step for each kata, in order. */
    public List<NextStep> findAll() {
        return practice.katas().stream().map(this::findWithCheck).toList();
    }

    /** Throws {@link java.util.concurrent.CancellationException} once the workshop is abandoned. */
    public NextStep check(NextStep.RunCheck green, Consumer<String> progress) {
        try {
            Finding finding = practice.checks.run(green.kata(), workshop, progress);
            return finding instanceof Finding.Passed passed
                    ? new NextStep.Done(green.run(), green.grade(), Optional.of(passed))
                    : new NextStep.PassCheck(green.run(), green.grade(), finding);
        } catch (BadInput problem) {
            return new NextStep.FixInput(green.kata(), problem, List.of());
        }
    }

    /** The next step for any file and any features, without JUnit tests and outside test-first. */
    public static NextStep forFile(Kata kata, List<FeatureFile> features, Path file, Workshop workshop) {
        try {
            return Files.exists(file)
                    ? after(new Suites(workshop).of(kata, file).withoutJunit().run(features), Optional.empty())
                    : new NextStep.Start(kata);
        } catch (BadInput problem) {
            return new NextStep.FixInput(kata, problem, List.of());
        }
    }

    private static NextStep after(Run run, Optional<Grade> grade) {
        try {
            run.requireValid();
        } catch (BadInput problem) {
            return new NextStep.FixInput(run.kata(), problem, run.all(Outcome.class));
        }
        Optional<Scenario> wrongScenario = grade.flatMap(
                        graded -> graded.invalid().stream().findFirst())
                .filter(invalid ->
                        !(invalid instanceof Outcome.Failed failed && failed.verdict() == Verdict.COMPILE_ERROR))
                .map(Outcome::scenario)
                .or(run::scenarioAtFault);
        if (wrongScenario.isPresent()) {
            return new NextStep.FixScenario(run, grade, wrongScenario.get());
        }
        Optional<Outcome.Failed> failure = run.firstFailure();
        if (failure.isEmpty()) {
            return new NextStep.RunCheck(run, grade);
        }
        return failure.get() instanceof Outcome.Crashed crashed && !run.usesTheFile()
                ? new NextStep.FixFile(run, grade, crashed.fault())
                : new NextStep.MakeGreen(run, grade, failure.get());
    }
}
