package workbook.scenarios.own;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.Background;
import workbook.code.Evidence;
import workbook.code.Fault;
import workbook.code.Reason;
import workbook.code.Verdict;
import workbook.code.sandbox.Solver;
import workbook.code.sandbox.Submission;
import workbook.code.source.FolderFiles;
import workbook.code.source.LeftOut;
import workbook.kata.Kata;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.OwnPhrases;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;

/** All that a learner has written for one kata, as of one save: the solution, its helpers, the tests and the steps. */
public final class Suite {
    private final Kata kata;
    /** It is null if it has a fault, and in a kata without a reference. There all the code is compiled with the tests. */
    private final @Nullable Submission solution;

    private final List<LeftOut> leftOut;
    private final Optional<Tests> tests;

    /** One invalid outcome for each file that looks like a test, and does not run. */
    private List<Outcome> unrunFiles = List.of();

    private Optional<Fault> fault = Optional.empty();
    private Optional<Fault> replaced = Optional.empty();
    private boolean hasUncompiledTests;

    Suite(Kata kata, @Nullable Submission solution, List<LeftOut> leftOut, Optional<Tests> tests) {
        this.kata = kata;
        this.solution = solution;
        this.leftOut = leftOut;
        this.tests = tests;
    }

    /** No code of the learner's. It can only stand in. */
    static Suite none(Kata kata) {
        return new Suite(kata, null, List.of(), Optional.empty());
    }

    static Suite unusable(Kata kata, Fault fault, List<LeftOut> leftOut, boolean hasTests) {
        Suite suite = new Suite(kata, null, leftOut, Optional.empty());
        suite.fault = Optional.of(fault);
        suite.hasUncompiledTests = hasTests;
        return suite;
    }

    /** Throws the {@link Fault} of a solution that cannot be used. */
    public Suite requireCompiled() {
        if (fault.isPresent()) {
            throw fault.get();
        }
        return this;
    }

    Suite in(FolderFiles folder) {
        unrunFiles = new UnrunFiles(folder, leftOut).outcomes();
        return this;
    }

    /** The tests that would not run, for a run in which Maven starts JUnit. */
    public List<Outcome.Invalid> unrunTests() {
        Stream<Outcome> unplanned = tests.stream()
                .flatMap(built -> JunitRun.of(built, null, false).results().stream())
                .map(JunitRun.Result::outcome);
        return Stream.concat(unrunFiles.stream(), unplanned)
                .filter(Outcome.Invalid.class::isInstance)
                .map(Outcome.Invalid.class::cast)
                .toList();
    }

    /** Notes that this suite has the starter, because the learner's own solution has this fault. */
    Suite inPlaceOf(Fault theirs) {
        replaced = Optional.of(theirs);
        return this;
    }

    /** The fault of the learner's solution, if their tests do not compile on the starter that took its place. */
    public Optional<Fault> solutionInTheWay() {
        return replaced.filter(any -> !canBeGraded());
    }

    /** Tests and steps cannot be graded while they, or the solution that they name, do not compile. */
    public boolean canBeGraded() {
        return !hasUncompiledTests
                && tests.flatMap(built -> built.build().testFault()).isEmpty();
    }

    public List<LeftOut> leftOut() {
        return leftOut;
    }

    /** Whether there are JUnit tests or step definitions. */
    public boolean hasTests() {
        return tests.filter(built -> built.kept().stream().anyMatch(TestFiles::isTestOrGlue))
                        .isPresent()
                || !unrunFiles.isEmpty();
    }

    /** For a command that names the features to run. */
    public Suite withoutJunit() {
        return fault.isPresent() ? this : new Suite(kata, solution, leftOut, tests.map(Tests::withoutJunit));
    }

    /** Runs the scenarios and the JUnit tests. An invalid scenario does not stop the others. */
    public Run run(List<FeatureFile> files) {
        if (fault.isPresent()) {
            return Run.failing(kata, files, fault.get(), leftOut);
        }
        Optional<OwnSteps> steps = tests.map(built -> new OwnSteps(built, files));
        Solver solver = solution == null ? Solver.none() : solution.solver(Run.LIMIT);
        Supplier<List<Outcome>> ours = () ->
                Run.outcomes(kata, files, solver, steps.map(OwnSteps::phrases).orElse(OwnPhrases.NONE));
        if (tests.isEmpty()) {
            return conclude(files, solver, steps, ours.get(), JunitRun.NONE);
        }
        // The learner's steps and tests have a child JVM of their own, so they need not wait for our scenarios.
        return Background.both(
                ours,
                () -> Map.entry(steps.orElseThrow().runTheirs(tests.get(), null), JunitRun.of(tests.get(), null)),
                (ourHalves, theirs) -> conclude(
                        files, solver, steps, steps.orElseThrow().join(ourHalves, theirs.getKey()), theirs.getValue()));
    }

    private Run conclude(
            List<FeatureFile> files, Solver solver, Optional<OwnSteps> steps, List<Outcome> ofScenarios, JunitRun ran) {
        List<Outcome> outcomes =
                ofScenarios.stream().map(this::redIfTheirsIsSkipped).toList();
        List<Outcome> ofTests = Stream.concat(
                        unrunFiles.stream(), ran.results().stream().map(JunitRun.Result::outcome))
                .toList();
        Optional<Outcome.Failed> first = Stream.concat(ofTests.stream(), outcomes.stream())
                .filter(Outcome.Failed.class::isInstance)
                .map(Outcome.Failed.class::cast)
                .findFirst()
                .filter(failure -> failure.scenario().isJunit()
                        || steps.filter(own -> own.usedBy(failure.scenario())).isPresent());
        Blame blame = first.filter(failure -> kata.hasReference() && failure.verdict() != Verdict.COMPILE_ERROR)
                .map(failure -> Blame.of(
                        failure,
                        standIn(theirs(files)),
                        tests.orElseThrow(),
                        steps.orElseThrow().phrases()))
                .orElse(Blame.NONE);
        List<LeftOut> warnings = Stream.of(
                        blame.warnings(),
                        leftOut,
                        ran.notes(),
                        steps.map(OwnSteps::clashes).orElse(List.of()))
                .flatMap(List::stream)
                .toList();
        return Run.of(
                kata,
                files,
                outcomes,
                solver.leftThreads(),
                new Run.Own(
                        ofTests,
                        ran.stopped(),
                        warnings,
                        blame.failsOnReference(),
                        blame.ownCode(),
                        tests.filter(Tests::hasErrorInTests).isPresent()));
    }

    /** Runs the tests and these features on the reference. The same one comes back for as long as its results hold. */
    public StandIn standIn(List<FeatureFile> files) {
        if (solution == null || tests.isEmpty()) {
            return new StandIn(kata, files, Optional.empty(), "", unrunFiles);
        }
        StandIn standIn =
                knownStandIn(files).orElseGet(() -> new StandIn(kata, files, tests, solution.className(), unrunFiles));
        tests.get().build().standIn = Optional.of(standIn);
        return standIn;
    }

    /** What a grade of these features depends on, if that can be told without running anything. */
    public Optional<Object> gradedFrom(List<FeatureFile> files) {
        return kata.hasReference() && hasTests()
                ? knownStandIn(files).map(Object.class::cast)
                : Optional.of(List.of(
                        kata,
                        FeatureFile.scenarios(files),
                        tests.filter(any -> !kata.hasReference()).map(Tests::build)));
    }

    /** What the tests and these features are graded on: the kata's mistakes, or else small edits of the learner's code. */
    public Gradable gradable(List<FeatureFile> files) {
        return kata.hasReference() ? standIn(files) : new EditedCode(tests.orElseThrow(), files);
    }

    private Optional<StandIn> knownStandIn(List<FeatureFile> files) {
        return tests.flatMap(built -> built.build().standIn)
                .filter(last -> solution != null && last.holdsFor(files, solution.sources(), unrunFiles));
    }

    /** For a failure of a JUnit test or of one of the learner's steps. It is empty for any other. */
    public Optional<RedTest> redTest(Outcome.Failed failure, List<FeatureFile> files) {
        return tests.filter(built -> built.program().isPresent())
                .flatMap(built -> RedTest.of(built, files, solution, failure));
    }

    /** The learner's own steps among these features. */
    public OwnPhrases phrases(List<FeatureFile> files) {
        return tests.map(built -> new OwnSteps(built, files).phrases()).orElse(OwnPhrases.NONE);
    }

    private static List<FeatureFile> theirs(List<FeatureFile> files) {
        return files.stream().filter(file -> !file.isOurs()).toList();
    }

    /** A design of their own need not have our methods. But a scenario that they wrote must not be passed over. */
    private Outcome redIfTheirsIsSkipped(Outcome outcome) {
        Scenario scenario = outcome.scenario();
        if (outcome instanceof Outcome.Skipped skipped && !FeatureFile.isOneOfOurs(kata, scenario.file())) {
            Fault missing = Fault.of(
                    Reason.NEEDED_BY_SCENARIO,
                    Evidence.NONE,
                    skipped.missingMethod(),
                    Objects.requireNonNull(solution).sources().get(0).name());
            int line = scenario.steps().stream()
                    .filter(step -> step.role() == Scenario.Role.WHEN)
                    .mapToInt(Scenario.Step::line)
                    .findFirst()
                    .orElse(scenario.line());
            return new Outcome.Crashed(scenario, line, Optional.empty(), missing);
        }
        return outcome;
    }
}
