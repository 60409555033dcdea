package workbook.ui.ide;

import io.cucumber.core.backend.ObjectFactory;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import workbook.kata.Kata;
import workbook.scenarios.StepsFactory;
import workbook.code.sandbox.Solver;

/** Creates the steps of each scenario for Cucumber. A subclass chooses whose code they test. */
public abstract class IdeSteps implements ObjectFactory {
    private final StepsFactory steps = new StepsFactory(this::create);

    boolean hasOwnSteps;

    IdeSteps() {}

    abstract Solver solver(Kata<?> kata, IdeRun run);

    /** May throw, to fail a scenario whose steps have all passed. */
    void endScenario(boolean passed) {}

    /** Tests the workbook's own solvers, and says so. */
    public static final class OnTheReference extends IdeSteps {
        public OnTheReference() {}

        @Override
        Solver solver(Kata<?> kata, IdeRun run) {
            run.sayAtTheEnd("""
                    These scenarios tested the workbook's reference solution, NOT your code.
                    To test your code, turn on the Maven profile "practice": mvn test -Ppractice""");
            return Solver.reference(kata);
        }
    }

    /** Tests the learner's solutions. They run in this JVM, so a debugger stops at their breakpoints. */
    public static final class OnYourCode extends IdeSteps {
        private final Map<Kata<?>, PracticeSolver> solvers = new HashMap<>();

        public OnYourCode() {}

        @Override
        Solver solver(Kata<?> kata, IdeRun run) {
            return solvers.computeIfAbsent(kata, any -> new PracticeSolver(kata, run));
        }

        /** A learner's own steps call their class directly, where no call can be seen. */
        @Override
        void endScenario(boolean passed) {
            long called = solvers.values().stream()
                    .filter(PracticeSolver::takeWasCalled)
                    .count();
            if (passed && called == 0 && !hasOwnSteps) {
                throw PracticeSolver.failure(
                        "This scenario never calls your code. Give it a When step and a Then step.");
            }
        }
    }

    private Object create(Class<?> type, StepsFactory others) {
        IdeRun run = IdeRun.latest();
        // All kata folders share one class of steps, so the feature's own kata comes first.
        return Stream.concat(run.runningFeature().flatMap(run::kataOf).stream(), run.catalog.all().stream())
                .filter(kata -> kata.steps() == type)
                .findFirst()
                .map(kata -> StepsFactory.stepsFor(kata, solver(kata, run)))
                .orElseGet(() -> {
                    hasOwnSteps = true;
                    return StepsFactory.inject(type, others);
                });
    }

    @Override
    public <T> T getInstance(Class<T> type) {
        return steps.getInstance(type);
    }

    @Override
    public boolean addClass(Class<?> type) {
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
