package workbook.scenarios;

import io.cucumber.core.backend.ObjectFactory;
import java.lang.reflect.Constructor;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import workbook.contract.Kata;
import workbook.solution.Solver;

/** Gives each scenario new steps, bound to the solver under test. */
class StepsFactory implements ObjectFactory {
    private final Function<Class<?>, Object> create;
    private final Map<Class<?>, Object> steps = new HashMap<>();

    StepsFactory(Function<Class<?>, Object> create) {
        this.create = create;
    }

    static Object stepsFor(Kata<?> kata, Solver solver) {
        try {
            Constructor<?> constructor = kata.steps().getDeclaredConstructor(kata.methods());
            constructor.setAccessible(true);
            return constructor.newInstance(solver.as(kata.methods()));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot create the steps of " + kata.id(), e);
        }
    }

    @Override
    public <T> T getInstance(Class<T> type) {
        return type.cast(steps.computeIfAbsent(type, create));
    }

    @Override
    public boolean addClass(Class<?> type) {
        return true;
    }

    @Override
    public void start() {}

    @Override
    public void stop() {
        steps.clear();
    }
}
