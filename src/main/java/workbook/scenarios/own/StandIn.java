package workbook.scenarios.own;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.Verdict;
import workbook.code.sandbox.Solver;
import workbook.code.source.JavaFile;
import workbook.code.source.Source;
import workbook.kata.Kata;
import workbook.kata.parts.Mistake;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.OwnPhrases;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;

/**
 * Runs the learner's tests and scenarios on the reference, or on a known mistake.
 *
 * <p>Their tests name their class. So a copy of that class is compiled, in which each method of the kata hands its call
 * on. The results are kept while the learner changes only code that these runs did not reach.
 */
public final class StandIn implements Gradable {
    private static final Pattern EXPECTS_EXCEPTION =
            Pattern.compile("assertThrows|ThrownBy|catchThrowable|assertThat\\w*Exception");

    private final Kata kata;
    private final List<FeatureFile> files;
    private final Optional<Tests> tests;
    private final Optional<OwnSteps> steps;
    private final List<JunitRun.Result> onReference;
    private final String solutionClass;
    private final List<Outcome> unrunFiles;
    private boolean stopped;

    private @Nullable Set<Scenario> passOnWrongAnswers;

    StandIn(
            Kata kata,
            List<FeatureFile> files,
            Optional<Tests> theirs,
            String solutionClass,
            List<Outcome> unrunFiles) {
        this.unrunFiles = unrunFiles;
        this.kata = kata;
        this.files = files;
        this.solutionClass = solutionClass;
        this.steps = theirs.map(built -> new OwnSteps(built, files));
        this.tests = theirs.map(
                built -> built.program().isEmpty() ? built : built.with(ProbeCalls.standIn(built, solutionClass)));
        this.onReference = run(Optional.empty());
    }

    /** Those that a scenario small enough to draw can show. */
    public static List<Mistake> mistakesOf(Kata kata) {
        return Stream.concat(kata.mistakes().stream(), kata.editedReferences().keySet().stream())
                .filter(mistake -> mistake.shows() == Mistake.Shows.ON_A_SMALL_INPUT)
                .toList();
    }

    /** For features that use only our steps. */
    public static StandIn of(Kata kata, List<FeatureFile> files) {
        return new StandIn(kata, files, Optional.empty(), "", List.of());
    }

    @Override
    public List<Mistake> mistakes() {
        return mistakesOf(kata);
    }

    /** A sound test may have caught no mistake so far. So it gets one more try, on which every answer is wrong. */
    @Override
    public boolean cannotFail(Scenario test) {
        if (tests.isEmpty()
                || stopped
                || !(test.isJunit() || steps.orElseThrow().phrases().endIn(test))) {
            return false;
        }
        if (passOnWrongAnswers == null) {
            StandInCode wrong = StandInCode.withWrongAnswers(kata);
            passOnWrongAnswers = steps.orElseThrow().runAlone(tests.get(), wrong).stream()
                    .filter(result -> result.outcome() instanceof Outcome.Passed)
                    .map(result -> result.outcome().scenario())
                    .collect(Collectors.toSet());
        }
        return passOnWrongAnswers.contains(test);
    }

    @Override
    public List<Outcome> graded(Optional<Mistake> mistake) {
        Map<String, Outcome> byId = new HashMap<>();
        if (mistake.isPresent()) {
            run(mistake).forEach(result -> byId.put(result.id(), result.outcome()));
        }
        return onReference.stream()
                .filter(result -> whyUngraded(result).isEmpty() && !(result.outcome() instanceof Outcome.NotRun))
                .map(result -> mistake.isEmpty()
                        ? unlessEmpty(result)
                        : byId.getOrDefault(
                                result.id(), new Outcome.NotRun(result.outcome().scenario())))
                .toList();
    }

    @Override
    public List<Ungraded> ungraded() {
        return onReference.stream()
                .flatMap(result -> whyUngraded(result).stream())
                .toList();
    }

    /** The outcomes of the scenarios on the reference. One that cannot be graded says nothing about it. */
    public Run onReference() {
        List<Outcome> outcomes = onReference.stream()
                .filter(result -> !result.outcome().scenario().isJunit())
                .map(result -> whyUngraded(result).isEmpty()
                        ? result.outcome()
                        : new Outcome.NotRun(result.outcome().scenario()))
                .toList();
        Map<Scenario, Boolean> failing = new HashMap<>();
        outcomes.forEach(outcome -> failing.put(outcome.scenario(), outcome instanceof Outcome.Wrong));
        return Run.of(kata, files, outcomes, false, Run.Own.withOnly(List.of(), failing));
    }

    boolean fails(Scenario scenario) {
        return graded(Optional.empty()).stream()
                .anyMatch(outcome ->
                        outcome instanceof Outcome.Failed && outcome.scenario().equals(scenario));
    }

    Optional<Ungraded> ungraded(Scenario scenario) {
        return ungraded().stream()
                .filter(test -> test.scenario().equals(scenario))
                .findFirst();
    }

    /** Whether the results hold for these features, with the solution and its helpers as they are now. */
    boolean holdsFor(List<FeatureFile> others, List<Source> solution, List<Outcome> unrunNow) {
        Set<String> reached = onReference.stream()
                .flatMap(result -> ownCode(result).stream())
                .map(name -> name.replaceFirst("\\..*", ""))
                .collect(Collectors.toSet());
        // A helper's constructor has no probe, so once any own code is reached, every helper counts.
        TestFiles then = tests.orElseThrow().files();
        boolean inMain = stopped
                || then.folder().main().members().stream()
                        .anyMatch(type -> type.kind() == JavaFile.Kind.CLASS && reached.contains(type.name()));
        return unrunNow.equals(unrunFiles)
                && FeatureFile.scenarios(others).equals(FeatureFile.scenarios(files))
                && ((reached.isEmpty() && !stopped)
                        || solution.containsAll(then.solutionSources()
                                .subList(inMain ? 0 : 1, then.solutionSources().size())));
    }

    private List<JunitRun.Result> run(Optional<Mistake> mistake) {
        Solver solver = kata.solver(mistake);

        List<Outcome> outcomes =
                Run.outcomes(kata, files, solver, steps.map(OwnSteps::phrases).orElse(OwnPhrases.NONE));
        // What does not end on the reference would use up its time on every mistake too.
        Optional<Tests> running = tests.filter(any -> !stopped);
        Map<String, CaseLog.Case> halves = running.map(
                        on -> steps.orElseThrow().runTheirs(on, StandInCode.of(kata, mistake)))
                .orElse(Map.of());
        JunitRun junit = running.map(on -> JunitRun.of(on, StandInCode.of(kata, mistake)))
                .orElse(JunitRun.NONE);
        stopped |= mistake.isEmpty()
                && (junit.stopped() || halves.values().stream().anyMatch(CaseLog.Case::endedTheRun));

        List<JunitRun.Result> results = new ArrayList<>();
        for (Outcome outcome : steps.map(own -> own.join(outcomes, halves)).orElse(outcomes)) {
            results.add(new JunitRun.Result("scenario " + results.size(), outcome, usage(outcome.scenario(), halves)));
        }
        unrunFiles.forEach(
                file -> results.add(new JunitRun.Result(file.scenario().place(), file, Usage.NONE)));
        results.addAll(junit.results());
        return results;
    }

    /** Our steps call the kata's methods and check the results, and need no probe to say so. */
    private Usage usage(Scenario scenario, Map<String, CaseLog.Case> halves) {
        CaseLog.Case half = halves.get(scenario.place());
        if (half == null) {
            return new Usage(true, true, List.of(), "", "");
        }
        Set<String> theirs = steps.orElseThrow().phrases().steps();
        List<Boolean> ours = scenario.steps().stream()
                .map(step -> !theirs.contains(step.words()))
                .toList();
        return half.usage().and(new Usage(ours.contains(true), ours.get(ours.size() - 1), List.of(), "", ""));
    }

    private Optional<Ungraded> whyUngraded(JunitRun.Result result) {
        Usage usage = result.usage();
        Outcome outcome = result.outcome();
        boolean failed = outcome instanceof Outcome.Failed;
        if (outcome instanceof Outcome.Invalid || outcome instanceof Outcome.NotRun || isCompileError(outcome)) {
            return Optional.empty();
        }
        if (!usage.outsideLimits().isEmpty()) {
            return Optional.of(new Ungraded(outcome.scenario(), Ungraded.Why.OUTSIDE_LIMITS, usage.outsideLimits()));
        }
        // Their own code may build a test's input. If the test then fails, the fault may be in that code.
        List<String> own = ownCode(result);
        if (!usage.calledThrough().isEmpty() || (!own.isEmpty() && (failed || !usage.calledKata()))) {
            String method = usage.calledThrough().isEmpty()
                    ? own.stream()
                            .filter(name -> name.contains("."))
                            .findFirst()
                            .orElse(own.get(0))
                    : usage.calledThrough();
            return Optional.of(new Ungraded(outcome.scenario(), Ungraded.Why.OWN_METHOD, method));
        }
        if (failed
                && outcome.scenario().steps().stream()
                        .anyMatch(
                                line -> EXPECTS_EXCEPTION.matcher(line.words()).find())) {
            return Optional.of(new Ungraded(outcome.scenario(), Ungraded.Why.EXPECTS_EXCEPTION, ""));
        }
        return !usage.calledKata() && !failed && usage.asserted()
                ? Optional.of(new Ungraded(outcome.scenario(), Ungraded.Why.NO_CALL, ""))
                : Optional.empty();
    }

    /** What the test reached of the learner's own code. The solution's constructor has no probe, and shows only by a crash. */
    private List<String> ownCode(JunitRun.Result result) {
        if (result.usage().own().isEmpty()
                && !result.usage().calledKata()
                && result.outcome() instanceof Outcome.Crashed crashed
                && tests.isPresent()) {
            Path solution = tests.get().files().folder().mainSource().file();
            boolean inSolution = crashed.fault()
                    .place()
                    .filter(place -> place.file().equals(solution))
                    .isPresent();
            return inSolution && !crashed.scenario().file().equals(solution.toString())
                    ? List.of(solutionClass + ".new")
                    : List.of();
        }
        return result.usage().own();
    }

    private static boolean isCompileError(Outcome outcome) {
        return outcome instanceof Outcome.Failed failed && failed.verdict() == Verdict.COMPILE_ERROR;
    }

    /** A test without an assertion would still fail on a mistake that crashes, and must not earn by that. */
    private static Outcome unlessEmpty(JunitRun.Result result) {
        Scenario test = result.outcome().scenario();
        return result.outcome() instanceof Outcome.Passed && !result.usage().asserted()
                ? Outcome.invalid(test, test.line(), message("scenarios.noAssertion"))
                : result.outcome();
    }
}
