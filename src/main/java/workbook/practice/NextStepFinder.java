package workbook.practice;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import workbook.check.Finding;
import workbook.code.Verdict;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.practice.folder.PracticeFolder;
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
    private final Grades grades;

    /** What runs for one save: the learner's Java, the features, and in test-first the grade that chose them. */
    public record Plan(Suite suite, List<FeatureFile> features, Optional<Grade> grade) {}

    /** A step that did not wait for the grade. {@code withGrade} takes a listener for its progress, and gives the final step. */
    public record Early(NextStep step, Optional<Function<Consumer<String>, NextStep>> withGrade) {
        public NextStep finish(Consumer<String> progress) {
            return withGrade.map(rest -> rest.apply(progress)).orElse(step);
        }
    }

    public NextStepFinder(Practice practice, Workshop workshop) {
        this.practice = practice;
        this.workshop = workshop.inPracticeFolder(practice.folder().root());
        this.suites = new Suites(workshop);
        this.grades = new Grades(workshop);
    }

    /** Throws {@link BadInput} if a file cannot be read. */
    public Plan plan(Kata kata) {
        List<FeatureFile> theirs = practice.workOn(kata).features();
        return plan(kata, theirs, suites.of(kata, practice.folder().solution(kata)), doing -> {});
    }

    /** The features of {@link #plan}, for a run on the reference or on another file. It needs no solution of the learner's. */
    public List<FeatureFile> featuresWithoutSolution(Kata kata, List<FeatureFile> theirs) {
        return practice.workOn(kata).isTestFirst()
                ? plan(kata, theirs, suites.forReference(kata, practice.folder().solution(kata)), doing -> {})
                        .features()
                : practice.workOn(kata).withOurs(theirs, Optional.empty());
    }

    private Plan plan(Kata kata, List<FeatureFile> theirs, Suite suite, Consumer<String> progress) {
        Optional<Grade> grade =
                isGraded(kata, suite) ? Optional.of(grades.of(kata, suite, theirs, progress)) : Optional.empty();
        return new Plan(suite, practice.workOn(kata).withOurs(theirs, grade), grade);
    }

    private boolean isGraded(Kata kata, Suite suite) {
        return practice.workOn(kata).isTestFirst() && suite.canBeGraded();
    }

    /** Runs the tests and scenarios. Throws {@link BadInput} if one of them has an error. */
    public Run run(Kata kata) {
        Plan plan = plan(kata);
        return plan.suite().run(plan.features()).requireValid();
    }

    /**
     * Runs the tests and scenarios, and stops before the check. A kata without a reference gets no grade here. It may throw
     * {@link java.util.concurrent.CancellationException} once the workshop is abandoned.
     */
    public NextStep find(Kata kata) {
        Early early = findEarly(kata);
        return kata.hasReference() ? early.finish(doing -> {}) : early.step();
    }

    /** As {@link #find}, but a new grade is left for later, because it takes many times longer than the verdict. */
    public Early findEarly(Kata kata) {
        if (!practice.folder().isStarted(kata)) {
            return new Early(new NextStep.Start(kata), Optional.empty());
        }
        try {
            List<FeatureFile> theirs = practice.workOn(kata).features();
            Suite suite = suites.of(kata, practice.folder().solution(kata));
            if (!kata.hasReference()) {
                return withoutReference(suite, suite.run(practice.workOn(kata).withOurs(theirs, Optional.empty())));
            }
            if (!isGraded(kata, suite) || grades.last(kata).isEmpty() || grades.lastHolds(kata, suite, theirs)) {
                Plan plan = plan(kata, theirs, suite, doing -> {});
                return new Early(after(suite.run(plan.features()), plan.grade()), Optional.empty());
            }
            Run run = suite.run(practice.workOn(kata).withOurs(theirs, grades.last(kata)));
            return new Early(
                    after(run, Optional.empty()),
                    Optional.of(progress -> orFixInput(kata, () -> {
                        Plan plan = plan(kata, theirs, suite, progress);
                        // Our scenarios come and go with a full score.
                        return after(
                                plan.features().equals(run.features()) ? run : suite.run(plan.features()),
                                plan.grade());
                    })));
        } catch (BadInput problem) {
            return new Early(new NextStep.FixInput(kata, problem, List.of()), Optional.empty());
        }
    }

    /** An edit shows something only if the tests pass without it. */
    private Early withoutReference(Suite suite, Run run) {
        NextStep step = after(run, Optional.empty());
        Function<Consumer<String>, NextStep> withGrade = progress -> orFixInput(
                run.kata(),
                () -> new NextStep.WriteTest(run, Optional.of(grades.of(run.kata(), suite, run.features(), progress))));
        return new Early(step, Optional.of(withGrade).filter(any -> step.isGreen()));
    }

    private static NextStep orFixInput(Kata kata, Supplier<NextStep> work) {
        try {
            return work.get();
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
        return orFixInput(green.kata(), () -> {
            Finding finding = practice.checks.run(green.kata(), workshop, progress);
            return finding instanceof Finding.Passed passed
                    ? new NextStep.Done(green.run(), green.grade(), Optional.of(passed))
                    : new NextStep.PassCheck(green.run(), green.grade(), finding);
        });
    }

    /** The next step for these features, outside test-first. JUnit tests run only in a kata without a reference. */
    public static NextStep forFeatures(
            Kata kata, List<FeatureFile> features, PracticeFolder folder, Workshop workshop) {
        return !folder.isStarted(kata)
                ? new NextStep.Start(kata)
                : orFixInput(kata, () -> {
                    Suite suite = new Suites(workshop).of(kata, folder.solution(kata));
                    return after((kata.hasReference() ? suite.withoutJunit() : suite).run(features), Optional.empty());
                });
    }

    private static NextStep after(Run run, Optional<Grade> grade) {
        try {
            run.requireValid();
        } catch (BadInput problem) {
            return new NextStep.FixInput(run.kata(), problem, run.withTests());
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
            return withNothingRed(run, grade);
        }
        return failure.get() instanceof Outcome.Crashed crashed && !run.usesTheFile()
                ? new NextStep.FixFile(run, grade, crashed.fault())
                : new NextStep.MakeGreen(run, grade, failure.get());
    }

    private static NextStep withNothingRed(Run run, Optional<Grade> grade) {
        if (!run.kata().hasReference()) {
            return new NextStep.WriteTest(run, grade);
        }
        return grade.filter(graded -> !graded.isFull())
                .<NextStep>map(unfinished -> new NextStep.WriteScenario(
                        run, grade, unfinished.riddles().get(0)))
                .orElse(new NextStep.RunCheck(run, grade));
    }
}
