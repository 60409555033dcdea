package workbook.scenarios;

import io.cucumber.core.options.RuntimeOptions;
import io.cucumber.core.options.RuntimeOptionsBuilder;
import io.cucumber.core.runtime.Runtime;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.contract.Kata;
import workbook.solution.Solver;
import workbook.solution.Verdict;

/** The outcomes of a kata's scenarios on one solver, in teaching order. */
public record Run(List<Outcome> outcomes, boolean leftThreads) {
    /** Scenarios are small: a sound solution answers each in a few milliseconds. */
    private static final Duration LIMIT = Duration.ofSeconds(2);

    /** Throws {@link workbook.solution.Fault} if the file does not compile or lacks {@code solution}. */
    public static Run onFile(Kata<?> kata, List<FeatureFile> files, Path solution) {
        try (Solver solver = Solver.compile(solution, kata, LIMIT)) {
            return of(kata, files, solver);
        }
    }

    /**
     * Runs Cucumber, or throws {@link workbook.contract.BadInput} for the first scenario that is itself at fault.
     *
     * <p>Cucumber's command line would take its features from disk as they are, and obey CUCUMBER_* variables, one of
     * which uploads the results. Its runtime takes them as we parsed them, and no options but ours.
     */
    public static Run of(Kata<?> kata, List<FeatureFile> files, Solver solver) {
        RuntimeOptions options = new RuntimeOptionsBuilder()
                .addGlueClass(kata.steps().getName())
                .setPickleOrder(all ->
                        files.stream().flatMap(file -> file.pickles().stream()).toList())
                .build();
        StepsFactory factory = new StepsFactory(type -> StepsFactory.stepsFor(kata, solver));
        Recorder recorder = new Recorder(kata, solver);
        Runtime.builder()
                .withRuntimeOptions(options)
                .withFeatureSupplier(
                        () -> files.stream().map(FeatureFile::feature).toList())
                .withObjectFactorySupplier(() -> factory)
                .withAdditionalPlugins(recorder)
                .build()
                .run();
        List<Scenario> scenarios =
                files.stream().flatMap(file -> file.scenarios().stream()).toList();
        return new Run(recorder.outcomes(scenarios), solver.leftThreads());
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

    public Optional<Outcome.Failed> firstFailure() {
        return all(Outcome.Failed.class).stream().findFirst();
    }

    public Verdict verdict() {
        return firstFailure().map(Outcome.Failed::verdict).orElse(Verdict.PASSED);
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
