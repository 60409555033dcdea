package workbook.scenarios;

import static workbook.text.Messages.message;

import io.cucumber.core.backend.ObjectFactory;
import io.cucumber.core.exception.CucumberException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Gives each scenario new steps, bound to the solver under test. */
public final class StepsFactory implements ObjectFactory {
    private final BiFunction<Class<?>, StepsFactory, Object> create;
    private final Map<Class<?>, Object> steps = new HashMap<>();

    public StepsFactory(BiFunction<Class<?>, StepsFactory, Object> create) {
        this.create = create;
    }

    /** Creates a learner's class. Its constructor gets one object of each class that it names, shared within a scenario. */
    public static Object inject(Class<?> type, StepsFactory others) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructors()[0];
            constructor.setAccessible(true);
            return constructor.newInstance(Stream.of(constructor.getParameterTypes())
                    .map(others::getInstance)
                    .toArray());
        } catch (InvocationTargetException thrown) {
            throw new ExceptionInInitializerError(thrown.getCause());
        } catch (ReflectiveOperationException | RuntimeException e) {
            throw new CucumberException(message("scenarios.cannotCreate", type.getName()), e);
        }
    }

    @Override
    public <T> T getInstance(Class<T> type) {
        if (!steps.containsKey(type)) {
            steps.put(type, create.apply(type, this));
        }
        return type.cast(Objects.requireNonNull(steps.get(type)));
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
