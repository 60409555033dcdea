package workbook.ui.ide;

import static workbook.text.Messages.message;

import io.cucumber.core.backend.ObjectFactory;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import workbook.code.sandbox.Solver;
import workbook.kata.Kata;
import workbook.scenarios.KataSteps;
import workbook.scenarios.ScenarioState;
import workbook.scenarios.StepsFactory;

/** Creates the steps of each scenario for Cucumber. A subclass chooses whose code they test. */
public abstract class IdeSteps implements ObjectFactory {
    private final StepsFactory steps = new StepsFactory(this::create);

    /** The patterns and parameter types of ours that Cucumber has found by itself. */
    final Set<String> inTheGlue = new HashSet<>();

    boolean hasOwnSteps;

    IdeSteps() {}

    abstract Solver solver(Kata kata, IdeRun run);

    /** May throw, to fail a scenario whose steps have all passed. */
    void endScenario(boolean passed) {}

    /** Tests the workbook's own solvers, and says so. */
    public static final class OnTheReference extends IdeSteps {
        public OnTheReference() {}

        @Override
        Solver solver(Kata kata, IdeRun run) {
            run.sayAtTheEnd(message("ide.testedTheReference"));
            return kata.reference();
        }
    }

    /** Tests the learner's solutions. They run in this JVM, so a debugger stops at their breakpoints. */
    public static final class OnYourCode extends IdeSteps {
        private final Map<Kata, PracticeSolver> solvers = new HashMap<>();

        public OnYourCode() {}

        @Override
        Solver solver(Kata kata, IdeRun run) {
            return solvers.computeIfAbsent(kata, any -> new PracticeSolver(kata, run));
        }

        /** A learner's own steps call their class directly, where no call can be seen. */
        @Override
        void endScenario(boolean passed) {
            long called = solvers.values().stream()
                    .filter(PracticeSolver::takeWasCalled)
                    .count();
            if (passed && called == 0 && !hasOwnSteps) {
                throw PracticeSolver.failure(message("ide.scenarioMakesNoCall"));
            }
        }
    }

    private Object create(Class<?> type, StepsFactory others) {
        IdeRun run = IdeRun.latest();
        Optional<Kata> owner = ownerOf(type);
        if (type != ScenarioState.class && owner.isEmpty()) {
            hasOwnSteps = true;
            return StepsFactory.inject(type, others);
        }
        // A copy of a kata has the same steps, so the feature's own kata comes first.
        Kata kata = run.runningFeature()
                .flatMap(run::kataOf)
                .filter(running ->
                        owner.isEmpty() || running.parts().packed().names().contains(type.getName()))
                .or(() -> owner)
                .orElseThrow();
        ScenarioState state = new ScenarioState(kata, solver(kata, run));
        return owner.isEmpty() ? state : kata.parts().call(() -> state.steps(type));
    }

    /** The kata for which the build has compiled this class. */
    private static Optional<Kata> ownerOf(Class<?> type) {
        return IdeRun.latest().catalog.all().stream()
                .filter(kata -> kata.files().builtClasses().contains(type.getName()))
                .findFirst();
    }

    @Override
    public <T> T getInstance(Class<T> type) {
        return steps.getInstance(type);
    }

    @Override
    public boolean addClass(Class<?> type) {
        ownerOf(type).map(KataSteps::of).ifPresent(steps -> {
            steps.definitions().forEach(step -> inTheGlue.add(step.pattern()));
            steps.parameters().forEach(parameter -> inTheGlue.add(parameter.name()));
        });
        return true;
    }

    @Override
    public void start() {
        hasOwnSteps = false;
    }

    @Override
    public void stop() {
        steps.stop();
    }
}
