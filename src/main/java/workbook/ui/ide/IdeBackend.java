package workbook.ui.ide;

import static java.util.Objects.requireNonNull;
import static workbook.text.Messages.message;

import io.cucumber.core.backend.Backend;
import io.cucumber.core.backend.BackendProviderService;
import io.cucumber.core.backend.Container;
import io.cucumber.core.backend.Glue;
import io.cucumber.core.backend.HookDefinition;
import io.cucumber.core.backend.Lookup;
import io.cucumber.core.backend.Status;
import io.cucumber.core.backend.TestCaseState;
import io.cucumber.core.backend.discovery.GlueDiscoveryRequest;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import workbook.kata.Kata;
import workbook.scenarios.KataBackend;
import workbook.scenarios.KataSteps;
import workbook.scenarios.KataSteps.Definition;
import workbook.scenarios.ScenarioState;
import workbook.text.BadInput;

/**
 * Gives Cucumber the steps that it has not found on the class path. Only a kata whose features are in the run adds
 * its steps, because a phrase such as "it returns {}" could clash with a learner's own in another kata. It also
 * tells {@link IdeSteps} when a scenario ends.
 */
public final class IdeBackend implements BackendProviderService {
    public IdeBackend() {}

    @Override
    public Backend create(Lookup lookup, Container container, Supplier<ClassLoader> classes) {
        // The workbook's own runs load every backend too, but they bring their own steps.
        return lookup instanceof IdeSteps steps ? new Growing(steps) : new Backend() {};
    }

    private record ScenarioEnd(IdeSteps steps) implements HookDefinition {
        @Override
        public void execute(TestCaseState scenario) {
            steps.endScenario(scenario.getStatus() == Status.PASSED);
        }

        @Override
        public String getTagExpression() {
            return "";
        }

        @Override
        public int getOrder() {
            return 0;
        }

        @Override
        public boolean isDefinedAt(StackTraceElement frame) {
            return false;
        }

        @Override
        public String getLocation() {
            return "the end of the scenario";
        }
    }

    /** Cucumber loads the glue before it tells of any feature. So the steps are added later, before each scenario. */
    private static final class Growing implements Backend {
        private final IdeSteps lookup;
        private final Set<String> added = new HashSet<>();
        private @Nullable Glue glue;

        Growing(IdeSteps lookup) {
            this.lookup = lookup;
        }

        @Override
        public void loadGlue(Glue loaded, GlueDiscoveryRequest request) {
            glue = loaded;
            loaded.addAfterHook(new ScenarioEnd(lookup));
        }

        @Override
        public void buildWorld() {
            for (Kata kata : IdeRun.latest().katas()) {
                KataSteps steps = KataSteps.of(kata);
                List<Definition> definitions = steps.definitions().stream()
                        .filter(step -> isNew(step.pattern()))
                        .map(step -> step.doing((state, arguments) ->
                                inRunningKata(step.pattern()).action().accept(state, arguments)))
                        .toList();
                List<KataSteps.Parameter> parameters = steps.parameters().stream()
                        .filter(type -> isNew(type.name()))
                        .toList();
                new KataBackend(new KataSteps(definitions, parameters), () -> lookup.getInstance(ScenarioState.class))
                        .addTo(requireNonNull(glue));
            }
        }

        private boolean isNew(String patternOrType) {
            return !lookup.inTheGlue.contains(patternOrType) && added.add(patternOrType);
        }

        /** Several katas may define the same phrase. */
        private static Definition inRunningKata(String pattern) {
            IdeRun run = IdeRun.latest();
            return run.runningFeature().flatMap(run::kataOf).stream()
                    .flatMap(kata -> KataSteps.of(kata).definitions().stream())
                    .filter(step -> step.pattern().equals(pattern))
                    .findFirst()
                    .orElseThrow(() -> new BadInput(message("ide.stepOfAnotherKata", pattern)));
        }
    }
}
