package workbook.practice;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apiguardian.api.API;
import workbook.check.Finding;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.grade.Grade;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.solution.Workshop;

/** Answers "what comes next?" by running the learner's code, so the answer is never out of date. */
@API(status = INTERNAL)
public record NextStepFinder(Practice practice, Workshop workshop) {
    /** Runs the scenarios, and stops before the check. */
    public NextStep find(Kata<?> kata) {
        if (!practice.folder().isStarted(kata)) {
            return new NextStep.Start(kata);
        }
        try {
            Optional<Grade> grade = practice.testFirstGrade(kata);
            NextStep step = forFile(
                    kata, practice.features(kata), grade, practice.folder().solution(kata), workshop);
            if (step instanceof NextStep.RunCheck green
                    && grade.isPresent()
                    && !grade.get().isFull()) {
                return new NextStep.WriteScenario(
                        green.run(), grade, practice.riddles(grade.get()).get(0));
            }
            return step;
        } catch (BadInput problem) {
            return new NextStep.FixInput(kata, problem, List.of());
        }
    }

    /** Goes on through the check, unless this file has passed it before. */
    public NextStep findWithCheck(Kata<?> kata) {
        NextStep step = find(kata);
        if (!(step instanceof NextStep.RunCheck green)) {
            return step;
        }
        return practice.hasPassedCheck(kata)
                ? new NextStep.Done(green.run(), green.grade(), Optional.empty())
                : check(green, doing -> {});
    }

    /** One step for each kata, in order. */
    public List<NextStep> findAll() {
        return practice.katas().stream().map(this::findWithCheck).toList();
    }

    /** Throws {@link java.util.concurrent.CancellationException} once the workshop is abandoned. */
    public NextStep check(NextStep.RunCheck green, Consumer<String> progress) {
        try {
            Finding finding = practice.check(green.kata(), workshop, progress);
            return finding instanceof Finding.Passed passed
                    ? new NextStep.Done(green.run(), green.grade(), Optional.of(passed))
                    : new NextStep.PassCheck(green.run(), green.grade(), finding);
        } catch (BadInput problem) {
            return new NextStep.FixInput(green.kata(), problem, List.of());
        }
    }

    /** The next step for any file and any features, outside test-first. */
    public static NextStep forFile(Kata<?> kata, List<FeatureFile> features, Path file, Workshop workshop) {
        return Files.exists(file)
                ? forFile(kata, features, Optional.empty(), file, workshop)
                : new NextStep.Start(kata);
    }

    private static NextStep forFile(
            Kata<?> kata, List<FeatureFile> features, Optional<Grade> grade, Path file, Workshop workshop) {
        List<Outcome> outcomes = List.of();
        try {
            Run run = Run.pastErrors(kata, features, file, workshop);
            outcomes = run.all(Outcome.class);
            return after(run.requireValid(), grade);
        } catch (BadInput problem) {
            return new NextStep.FixInput(kata, problem, outcomes);
        }
    }

    private static NextStep after(Run run, Optional<Grade> grade) {
        Optional<Scenario> wrongScenario = grade.flatMap(
                        graded -> graded.invalid().stream().findFirst())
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
