package workbook.scenarios;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import workbook.contract.Kata;
import workbook.solution.Fault;
import workbook.solution.Solver;
import workbook.solution.Verdict;
import workbook.solution.Workshop;

/** The outcomes of a kata's scenarios on one solver, in teaching order. */
public final class Run {
    /** Scenarios are small: a sound solution answers each in a few milliseconds. */
    public static final Duration LIMIT = Duration.ofSeconds(2);

    private final Kata<?> kata;
    private final List<FeatureFile> files;
    private final List<Outcome> outcomes;
    private final boolean leftThreads;

    private Run(Kata<?> kata, List<FeatureFile> files, List<Outcome> outcomes, boolean leftThreads) {
        this.kata = kata;
        this.files = files;
        this.outcomes = outcomes;
        this.leftThreads = leftThreads;
    }

    /** A file that does not compile, or lacks {@code solution}, fails every scenario. */
    public static Run onFile(Kata<?> kata, List<FeatureFile> files, Path solution, Workshop workshop) {
        return pastErrors(kata, files, solution, workshop).requireValid();
    }

    /** As {@link #onFile}, but a scenario with an error only gets the outcome {@link Outcome.Invalid}. */
    @API(status = INTERNAL)
    public static Run pastErrors(Kata<?> kata, List<FeatureFile> files, Path solution, Workshop workshop) {
        try {
            return pastErrors(kata, files, workshop.compile(solution, kata, LIMIT));
        } catch (Fault unusable) {
            List<Outcome> outcomes = files.stream()
                    .flatMap(file -> file.scenarios().stream())
                    .<Outcome>map(
                            scenario -> new Outcome.Crashed(scenario, scenario.line(), Optional.empty(), unusable))
                    .toList();
            return new Run(kata, files, outcomes, false);
        }
    }

    private static Run pastErrors(Kata<?> kata, List<FeatureFile> files, Solver solver) {
        List<Outcome> outcomes = outcomes(kata, files, solver);
        return new Run(kata, files, outcomes, solver.leftThreads());
    }

    public static Run onReference(Kata<?> kata, List<FeatureFile> files) {
        return on(kata, files, Solver.reference(kata));
    }

    /** Throws {@link workbook.contract.BadInput} for the first scenario that has an error. */
    public static Run on(Kata<?> kata, List<FeatureFile> files, Solver solver) {
        return pastErrors(kata, files, solver).requireValid();
    }

    /** One for each scenario, in order. Here a scenario with a slip does not stop the others. */
    public static List<Outcome> outcomes(Kata<?> kata, List<FeatureFile> files, Solver solver) {
        return Cucumber.run(kata, files, solver, steps -> {});
    }

    /** Runs the scenarios only for what they ask of the solver, and says when each one starts. */
    @API(status = INTERNAL)
    public static void watching(Kata<?> kata, List<FeatureFile> files, Solver solver, Consumer<Scenario> starting) {
        Iterator<Scenario> scenarios =
                files.stream().flatMap(file -> file.scenarios().stream()).iterator();
        Cucumber.withoutSlips(Cucumber.run(kata, files, solver, steps -> starting.accept(scenarios.next())));
    }

    /** Throws {@link workbook.contract.BadInput} for the first scenario that has an error. */
    @API(status = INTERNAL)
    public Run requireValid() {
        Cucumber.withoutSlips(outcomes);
        return this;
    }

    public Kata<?> kata() {
        return kata;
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

    public boolean leftThreads() {
        return leftThreads;
    }

    public Optional<Outcome.Failed> firstFailure() {
        return all(Outcome.Failed.class).stream().findFirst();
    }

    public Verdict verdict() {
        return firstFailure().map(Outcome.Failed::verdict).orElse(passed() > 0 ? Verdict.PASSED : Verdict.SKIPPED);
    }

    /** Whether the file compiled and had {@code solution}, so that the outcomes say something of the rules. */
    public boolean usesTheFile() {
        return verdict() != Verdict.COMPILE_ERROR && verdict() != Verdict.NO_SOLUTION;
    }

    /** The first failure's scenario, if the reference fails it too, so that it is the scenario that needs mending. */
    public Optional<Scenario> scenarioAtFault() {
        return firstFailure()
                .filter(Outcome.Wrong.class::isInstance)
                .map(Outcome::scenario)
                .filter(this::failsOnTheReference);
    }

    private boolean failsOnTheReference(Scenario scenario) {
        List<FeatureFile> alone = FeatureFile.keeping(files, scenario::equals);
        return onReference(kata, alone).failed() > 0;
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
