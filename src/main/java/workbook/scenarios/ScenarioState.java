package workbook.scenarios;

import static java.util.Objects.requireNonNull;
import static workbook.text.Messages.message;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.Parts;
import workbook.code.sandbox.PlainData;
import workbook.code.sandbox.Program;
import workbook.code.sandbox.Solver;
import workbook.kata.Kata;
import workbook.kata.parts.Example;
import workbook.picture.Mismatch;
import workbook.text.BadInput;

/** What the steps of one scenario share: the solver under test, the values that were given, and the last call. */
public final class ScenarioState {
    private static final ThreadLocal<@Nullable ScenarioState> RUNNING = new ThreadLocal<>();

    final Kata kata;
    final Map<String, String> given = new HashMap<>();
    private final Solver solver;
    private final Map<Class<?>, Object> steps = new HashMap<>();
    private Optional<Example.Call> last = Optional.empty();
    private boolean calledFromStep;
    private @Nullable RuntimeException thrownAtStep;

    public ScenarioState(Kata kata, Solver solver) {
        this.kata = kata;
        this.solver = solver;
    }

    /** The class {@code Solution} that stands beside a kata's {@code Steps.java} calls this. */
    public static @Nullable Object callFromStep(String name, Object[] arguments) {
        ScenarioState state = requireNonNull(RUNNING.get(), "Only a step can call the solution.");
        state.calledFromStep = true;
        try {
            if (Arrays.asList(arguments).contains(null)) {
                throw new BadInput(message("scenarios.argumentNotGiven", name));
            }
            return state.call(state.kata.method(name).orElseThrow(), arguments).result();
        } catch (RuntimeException thrown) {
            state.thrownAtStep = thrown;
            throw thrown;
        }
    }

    /** The scenario's own object of a class of steps. Its constructor may take the kata's methods. */
    public Object steps(Class<?> type) throws ReflectiveOperationException {
        if (!steps.containsKey(type)) {
            Constructor<?> constructor = type.getDeclaredConstructors()[0];
            constructor.setAccessible(true);
            boolean takesSolver =
                    constructor.getParameterCount() == 1 && constructor.getParameterTypes()[0].isInterface();
            steps.put(
                    type,
                    takesSolver
                            ? constructor.newInstance(solver.as(constructor.getParameterTypes()[0]))
                            : Program.instantiate(type));
        }
        return requireNonNull(steps.get(type));
    }

    /** Runs a method of the kata's steps. A step cannot hide a crash of the solver by catching it. */
    @Nullable
    Object run(Parts parts, Method method, Object[] arguments) {
        RUNNING.set(this);
        Object result = null;
        try {
            result = parts.call(() -> method.invoke(steps(method.getDeclaringClass()), arguments));
        } catch (RuntimeException | Mismatch thrown) {
            if (thrownAtStep == null) {
                throw thrown;
            }
        } finally {
            RUNNING.remove();
        }
        if (thrownAtStep != null) {
            throw thrownAtStep;
        }
        return result;
    }

    Example.Call call(Method method, Object[] arguments) {
        if (method.equals(kata.solution())) {
            kata.cases().checkLimits(arguments);
        }
        Object[] before = PlainData.copy(arguments);
        last = Optional.of(new Example.Call(method, before, arguments, solver.call(method, arguments)));
        return last.get();
    }

    Optional<Example.Call> last() {
        return last;
    }

    boolean wasCalledFromStep() {
        return calledFromStep;
    }

    Example asExample(String gherkin) {
        return new Example(gherkin, steps.values(), last);
    }
}
