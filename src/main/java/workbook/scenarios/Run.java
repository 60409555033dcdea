package workbook.scenarios;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.code.Fault;
import workbook.code.Verdict;
import workbook.code.sandbox.Solver;
import workbook.code.source.LeftOut;
import workbook.kata.Kata;
import workbook.text.BadInput;

/** The outcomes of a kata's scenarios on one solver, in teaching order. */
public final class Run {
    /** Scenarios are small: a sound solution answers each in a few milliseconds. */
    public static final Duration LIMIT = Duration.ofSeconds(2);

    private static final int UNRUN_TESTS_NAMED = 3;

    private final Kata kata;
    private final List<FeatureFile> files;
    private final List<Outcome> outcomes;
    private final boolean leftThreads;

    private final Own own;

    /**
     * What came of the learner's other Java files.
     *
     * @param tests the outcomes of their JUnit tests
     * @param stopped whether a test ended the run of the tests
     * @param failsOnReference the answer for a failure that only their own classes can try
     * @param ownCode the helper that the first failure tests, if it tests one
     * @param testsDoNotCompile whether the compiler has found an error in a file with tests or steps
     */
    public record Own(
            List<Outcome> tests,
            boolean stopped,
            List<LeftOut> leftOut,
            Map<Scenario, Boolean> failsOnReference,
            Optional<Path> ownCode,
            boolean testsDoNotCompile) {
        public static final Own NONE = withOnly(List.of(), Map.of());

        public static Own withOnly(List<LeftOut> leftOut, Map<Scenario, Boolean> failsOnReference) {
            return new Own(List.of(), false, leftOut, failsOnReference, Optional.empty(), false);
        }

        public int count(Class<? extends Outcome> kind) {
            return (int) tests.stream().filter(kind::isInstance).count();
        }
    }

    private Run(Kata kata, List<FeatureFile> files, List<Outcome> outcomes, boolean leftThreads, Own own) {
        this.own = own;
        this.kata = kata;
        this.files = files;
        this.outcomes = outcomes;
        this.leftThreads = leftThreads;
    }

    public static Run of(Kata kata, List<FeatureFile> files, List<Outcome> outcomes, boolean leftThreads, Own own) {
        return new Run(kata, files, outcomes, leftThreads, own);
    }

    /** The run of a file that cannot be used. The fault stands even if there is no scenario. */
    public static Run failing(Kata kata, List<FeatureFile> files, Fault unusable, List<LeftOut> leftOut) {
        List<Scenario> scenarios = FeatureFile.scenarios(
                files.stream().allMatch(file -> file.scenarios().isEmpty()) ? FeatureFile.of(kata) : files);
        List<Outcome> outcomes = scenarios.stream()
                .<Outcome>map(scenario -> new Outcome.Crashed(scenario, scenario.line(), Optional.empty(), unusable))
                .toList();
        return new Run(kata, files, outcomes, false, Own.withOnly(leftOut, Map.of()));
    }

    public static Run onReference(Kata kata, List<FeatureFile> files) {
        return on(kata, files, kata.reference());
    }

    /** Throws {@link workbook.text.BadInput} for the first scenario that has an error. */
    public static Run on(Kata kata, List<FeatureFile> files, Solver solver) {
        List<Outcome> outcomes = outcomes(kata, files, solver);
        return new Run(kata, files, outcomes, solver.leftThreads(), Own.NONE).requireValid();
    }

    /** One for each scenario, in order. Here a scenario with an error does not stop the others. */
    public static List<Outcome> outcomes(Kata kata, List<FeatureFile> files, Solver solver) {
        return outcomes(kata, files, solver, OwnPhrases.NONE);
    }

    /** As {@link #outcomes(Kata, List, Solver)}, with the learner's own steps left out. */
    public static List<Outcome> outcomes(Kata kata, List<FeatureFile> files, Solver solver, OwnPhrases theirs) {
        return Cucumber.run(kata, files, solver, theirs, state -> {});
    }

    /** Runs the scenarios for what they ask of the solver, and says when each one starts. */
    public static List<Outcome> watching(
            Kata kata, List<FeatureFile> files, Solver solver, Consumer<Scenario> starting) {
        Iterator<Scenario> scenarios = FeatureFile.scenarios(files).iterator();
        return Cucumber.requireNoInvalid(
                Cucumber.run(kata, files, solver, OwnPhrases.NONE, state -> starting.accept(scenarios.next())));
    }

    /** Throws {@link BadInput} for the tests that did not run, or else for the first scenario that has an error. */
    public Run requireValid() {
        List<String> unrun = own.tests().stream()
                .flatMap(
                        test -> test instanceof Outcome.Invalid invalid ? Stream.of(invalid.message()) : Stream.empty())
                .distinct()
                .toList();
        if (!unrun.isEmpty()) {
            throw new BadInput(unrun.stream().limit(UNRUN_TESTS_NAMED).collect(Collectors.joining("\n"))
                    + (unrun.size() > UNRUN_TESTS_NAMED
                            ? "\n" + message("scenarios.moreUnrunTests", unrun.size() - UNRUN_TESTS_NAMED)
                            : ""));
        }
        Cucumber.requireNoInvalid(outcomes);
        return this;
    }

    public Kata kata() {
        return kata;
    }

    public List<FeatureFile> features() {
        return files;
    }

    public <T extends Outcome> List<T> all(Class<T> kind) {
        return outcomes.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public int passed() {
        return all(Outcome.Passed.class).size();
    }

    public int failed() {
        return all(Outcome.Failed.class).size();
    }

    /** For lack of a method, or because the run had ended. */
    public int skipped() {
        return outcomes.size() - passed() - failed();
    }

    /** The outcomes of the JUnit tests, and then those of the scenarios. */
    public List<Outcome> withTests() {
        return Stream.concat(own.tests().stream(), outcomes.stream()).toList();
    }

    /** How the learner's own tests and scenarios went. */
    public List<Outcome> ofTheLearner() {
        Set<String> ours = files.stream()
                .filter(FeatureFile::isOurs)
                .map(FeatureFile::name)
                .collect(Collectors.toSet());
        return withTests().stream()
                .filter(outcome -> !ours.contains(outcome.scenario().file()))
                .toList();
    }

    public boolean leftThreads() {
        return leftThreads;
    }

    public Own own() {
        return own;
    }

    /** A red JUnit test comes before a red scenario. */
    public Optional<Outcome.Failed> firstFailure() {
        return withTests().stream()
                .filter(Outcome.Failed.class::isInstance)
                .map(Outcome.Failed.class::cast)
                .findFirst();
    }

    public Verdict verdict() {
        return firstFailure()
                .map(Outcome.Failed::verdict)
                .orElse(passed() + own.count(Outcome.Passed.class) > 0 ? Verdict.PASSED : Verdict.SKIPPED);
    }

    /** Whether the file compiled and had {@code solution}, so that the outcomes say something of the rules. */
    public boolean usesTheFile() {
        return verdict() != Verdict.COMPILE_ERROR && verdict() != Verdict.NO_SOLUTION;
    }

    /** The first failure's scenario, if the reference fails it too, so that it is the scenario that must be fixed. */
    public Optional<Scenario> scenarioAtFault() {
        return firstFailure().filter(this::failsOnTheReference).map(Outcome::scenario);
    }

    private boolean failsOnTheReference(Outcome.Failed failure) {
        Boolean known = own.failsOnReference().get(failure.scenario());
        return known != null
                ? known
                : kata.hasReference()
                        && failure instanceof Outcome.Wrong
                        && onReference(kata, FeatureFile.keeping(files, failure.scenario()::equals))
                                        .failed()
                                > 0;
    }

    /** Whether each rule is kept. A rule that only skipped scenarios speak of is left out: it is neither. */
    public List<Boolean> rulesKept() {
        Stream<Outcome> judged = outcomes.stream().filter(outcome -> !(outcome instanceof Outcome.Skipped));
        return List.copyOf(judged.collect(Collectors.toMap(
                        outcome -> List.of(
                                outcome.scenario().file(), outcome.scenario().rule()),
                        outcome -> outcome instanceof Outcome.Passed,
                        Boolean::logicalAnd,
                        LinkedHashMap::new))
                .values());
    }
}
