package workbook.ui.ide;

import static java.util.Objects.requireNonNull;

import io.cucumber.core.backend.Backend;
import io.cucumber.core.backend.BackendProviderService;
import io.cucumber.core.backend.Container;
import io.cucumber.core.backend.Glue;
import io.cucumber.core.backend.HookDefinition;
import io.cucumber.core.backend.Lookup;
import io.cucumber.core.backend.Status;
import io.cucumber.core.backend.TestCaseState;
import io.cucumber.core.backend.discovery.GlueDiscoveryRequest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import workbook.text.BadInput;
import workbook.kata.Kata;
import workbook.scenarios.LateBackend;
import workbook.scenarios.LateSteps;
import workbook.scenarios.LateSteps.Definition;

/**
 * Gives Cucumber the steps of kata folders, which are on no class path. Only a kata whose features are in the run adds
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
        private final Set<String> patterns = new HashSet<>();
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
            for (Kata<?> kata : IdeRun.latest().katas()) {
                List<Definition> added = new ArrayList<>();
                for (Definition step : LateSteps.of(kata)) {
                    if (patterns.add(step.pattern())) {
                        added.add(new Definition(
                                step.keyword(),
                                step.pattern(),
                                step.sample(),
                                step.parameters(),
                                (steps, arguments) ->
                                        inRunningKata(step.pattern()).action().accept(steps, arguments)));
                    }
                }
                new LateBackend(added, () -> lookup.getInstance(kata.steps())).addTo(requireNonNull(glue));
            }
        }

        /** Several katas may define the same phrase. */
        private static Definition inRunningKata(String pattern) {
            IdeRun run = IdeRun.latest();
            return run.runningFeature().flatMap(run::kataOf).stream()
                    .flatMap(kata -> LateSteps.of(kata).stream())
                    .filter(step -> step.pattern().equals(pattern))
                    .findFirst()
                    .orElseThrow(() -> new BadInput("The step \"" + pattern
                            + "\" belongs to another kata. Move this feature into that kata's folder."));
        }
    }
}
