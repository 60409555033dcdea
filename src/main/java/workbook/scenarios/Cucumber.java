package workbook.scenarios;

import static workbook.text.Messages.message;

import io.cucumber.core.backend.Backend;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import io.cucumber.core.options.RuntimeOptionsBuilder;
import io.cucumber.core.runtime.BackendServiceLoader;
import io.cucumber.core.runtime.Runtime;
import io.cucumber.core.snippets.SnippetType;
import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.Plugin;
import io.cucumber.plugin.event.SnippetsSuggestedEvent;
import java.lang.reflect.Proxy;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import workbook.code.sandbox.Solver;
import workbook.kata.Kata;
import workbook.text.BadInput;

/**
 * Drives Cucumber's runtime, which takes the features as we parsed them, and no options but ours. Its command line
 * would take them from disk as they are, and obey CUCUMBER_* variables, one of which uploads the results.
 */
public final class Cucumber {
    /** Cucumber sees a value only before a space or a sign. In Korean, a counter or a particle follows it at once. */
    private static final String END_OF_VALUE = "¦";

    private Cucumber() {}

    /** Throws {@link BadInput} for the first scenario that has an error. */
    static List<Outcome> requireNoInvalid(List<Outcome> outcomes) {
        for (Outcome outcome : outcomes) {
            if (outcome instanceof Outcome.Invalid invalid) {
                throw new BadInput(invalid.message());
            }
        }
        return outcomes;
    }

    /** Runs the steps that are ours. */
    static List<Outcome> run(
            Kata kata, List<FeatureFile> files, Solver solver, OwnPhrases theirs, Consumer<ScenarioState> newSteps) {
        if (FeatureFile.scenarios(files).isEmpty()) {
            return List.of();
        }
        StepsFactory factory = new StepsFactory((type, others) -> {
            ScenarioState state = new ScenarioState(kata, solver);
            newSteps.accept(state);
            return state;
        });
        Recorder recorder = new Recorder(kata, solver, theirs);
        Stream<Pickle> pickles = files.stream()
                .flatMap(file -> file.pickles().stream()
                        .map(pickle -> keeping(
                                pickle,
                                words -> file.isOurs() || !theirs.steps().contains(words))));
        run(
                new RuntimeOptionsBuilder(),
                files,
                pickles.toList(),
                factory,
                List.of(new KataBackend(KataSteps.of(kata), () -> factory.getInstance(ScenarioState.class))),
                recorder);
        return recorder.outcomes(FeatureFile.scenarios(files));
    }

    /** Runs the chosen steps with a learner's classes. A dry run only matches steps to definitions. */
    public static void runTheirs(
            List<String> glue,
            List<FeatureFile> files,
            Predicate<String> chosen,
            boolean dry,
            ConcurrentEventListener listener) {
        RuntimeOptionsBuilder options = new RuntimeOptionsBuilder().setDryRun(dry);
        glue.forEach(options::addGlueClass);
        List<Pickle> pickles = files.stream()
                .flatMap(file -> file.pickles().stream())
                .map(pickle -> keeping(pickle, chosen))
                .toList();
        StepsFactory factory = new StepsFactory(StepsFactory::inject);
        run(
                options,
                files,
                pickles,
                factory,
                new BackendServiceLoader(Thread.currentThread()::getContextClassLoader, () -> factory).get(),
                listener);
    }

    /** Cucumber's own suggestion of a definition for each step that has none. */
    public static List<String> snippets(Kata kata, List<FeatureFile> files, OwnPhrases theirs) {
        Set<String> snippets = new LinkedHashSet<>();
        Phrases ours = new Phrases(kata);
        Predicate<String> isUndefined =
                words -> !ours.has(words) && !theirs.steps().contains(words);
        runTheirs(
                List.of(),
                files.stream()
                        .map(file -> FeatureFile.of(
                                file.name(), file.text().replaceAll("(?<=[\\d\"])(?=[가-힣])", END_OF_VALUE)))
                        .toList(),
                words -> isUndefined.test(words.replace(END_OF_VALUE, "")),
                true,
                events -> events.registerHandlerFor(
                        SnippetsSuggestedEvent.class,
                        event -> event.getSuggestion().getSnippets().stream()
                                .limit(1)
                                .map(snippet -> snippet.replace(END_OF_VALUE, "")
                                        .replaceFirst(
                                                "// Write code here.*", "// " + message("scenarios.snippetComment")))
                                .forEach(snippets::add)));
        return List.copyOf(snippets);
    }

    private static void run(
            RuntimeOptionsBuilder options,
            List<FeatureFile> files,
            List<Pickle> pickles,
            StepsFactory factory,
            Collection<? extends Backend> backends,
            Plugin listener) {
        Runtime.builder()
                .withRuntimeOptions(options.setPickleOrder(all -> pickles)
                        .setSnippetType(SnippetType.CAMELCASE)
                        .build())
                .withFeatureSupplier(
                        () -> files.stream().map(FeatureFile::feature).toList())
                .withObjectFactorySupplier(() -> factory)
                .withBackendSupplier(() -> backends)
                .withAdditionalPlugins(listener)
                .build()
                .run();
    }

    /**
     * The scenario with only some of its steps, and in English. Cucumber makes a Locale of the dialect, and fails on one
     * such as zh-CN.
     */
    private static Pickle keeping(Pickle pickle, Predicate<String> wanted) {
        List<Step> steps = pickle.getSteps().stream()
                .filter(step -> wanted.test(step.getText()))
                .toList();
        if (pickle.getLanguage().equals("en")
                && steps.size() == pickle.getSteps().size()) {
            return pickle;
        }
        return (Pickle) Proxy.newProxyInstance(
                Pickle.class.getClassLoader(),
                new Class<?>[] {Pickle.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "getLanguage" -> "en";
                    case "getSteps" -> steps;
                    default -> method.invoke(pickle, arguments);
                });
    }
}
