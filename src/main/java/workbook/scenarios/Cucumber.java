package workbook.scenarios;

import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.options.RuntimeOptions;
import io.cucumber.core.options.RuntimeOptionsBuilder;
import io.cucumber.core.runtime.Runtime;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.function.Consumer;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.solution.Solver;

/**
 * Drives Cucumber's runtime, which takes the features as we parsed them, and no options but ours. Its command line
 * would take them from disk as they are, and obey CUCUMBER_* variables, one of which uploads the results.
 */
final class Cucumber {
    private Cucumber() {}

    /** Throws {@link BadInput} for the first scenario that has a slip. */
    static List<Outcome> withoutSlips(List<Outcome> outcomes) {
        for (Outcome outcome : outcomes) {
            if (outcome instanceof Outcome.Invalid slip) {
                throw new BadInput(slip.message());
            }
        }
        return outcomes;
    }

    static List<Outcome> run(Kata<?> kata, List<FeatureFile> files, Solver solver, Consumer<Object> newSteps) {
        RuntimeOptions options = new RuntimeOptionsBuilder()
                .addGlueClass(kata.steps().getName())
                .setPickleOrder(all -> files.stream()
                        .flatMap(file -> file.pickles().stream())
                        .map(Cucumber::inEnglish)
                        .toList())
                .build();
        StepsFactory factory = new StepsFactory(type -> {
            Object steps = StepsFactory.stepsFor(kata, solver);
            newSteps.accept(steps);
            return steps;
        });
        Recorder recorder = new Recorder(kata, solver);
        Runtime.builder()
                .withRuntimeOptions(options)
                .withFeatureSupplier(
                        () -> files.stream().map(FeatureFile::feature).toList())
                .withObjectFactorySupplier(() -> factory)
                .withAdditionalPlugins(recorder)
                .build()
                .run();
        return recorder.outcomes(
                files.stream().flatMap(file -> file.scenarios().stream()).toList());
    }

    /** Cucumber makes a Locale of the dialect, and fails on one such as zh-CN. Our phrases are English in any case. */
    private static Pickle inEnglish(Pickle pickle) {
        if (pickle.getLanguage().equals("en")) {
            return pickle;
        }
        return (Pickle) Proxy.newProxyInstance(
                Pickle.class.getClassLoader(),
                new Class<?>[] {Pickle.class},
                (proxy, method, arguments) ->
                        method.getName().equals("getLanguage") ? "en" : method.invoke(pickle, arguments));
    }
}
