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
import workbook.code.Fault;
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
    /** What the last call threw, if the reference throws on that input too. A later step has to expect it. */
    private Optional<Thrown> thrown = Optional.empty();

    /** The limit that the last input breaks, if the reference throws on that input. */
    private Optional<BadInput> brokenLimit = Optional.empty();

    private boolean calledFromStep;
    private @Nullable Throwable thrownAtStep;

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
            state.call(state.kata.method(name).orElseThrow(), arguments);
        } catch (RuntimeException | AssertionError thrown) {
            state.thrownAtStep = thrown;
            throw thrown;
        }
        if (state.thrown.isPresent()) {
            throw state.thrown.get().fault().asException();
        }
        return state.last.orElseThrow().result();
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

    /** Runs a method of the kata's steps. A step may catch an exception of the solver only if the reference throws too. */
    @Nullable
    Object run(Parts parts, Method method, Object[] arguments) {
        RUNNING.set(this);
        Object result = null;
        try {
            result = parts.call(() -> method.invoke(steps(method.getDeclaringClass()), arguments));
        } catch (RuntimeException | Mismatch failed) {
            if (thrownAtStep == null) {
                thrown.filter(any -> !(failed.getCause() instanceof AssertionError))
                        .ifPresent(Thrown::endScenario);
                throw failed;
            }
        } finally {
            RUNNING.remove();
            thrown = thrown.filter(any -> !calledFromStep);
        }
        if (thrownAtStep != null) {
            Thrown.rethrow(thrownAtStep);
        }
        return result;
    }

    void call(Method method, Object[] arguments) {
        thrown.filter(any -> !calledFromStep).ifPresent(Thrown::endScenario);
        thrown = Optional.empty();
        brokenLimit = method.equals(kata.solution()) ? checkLimits(method, arguments) : Optional.empty();
        Object[] before = PlainData.copy(arguments);
        Object result = null;
        try {
            result = solver.call(method, arguments);
        } catch (RuntimeException | AssertionError failed) {
            thrown = Fault.thrownBehind(failed)
                    .filter(any -> referenceThrows(method, before))
                    .map(fault -> new Thrown(fault, failed));
            if (thrown.isEmpty()) {
                throw failed;
            }
        }
        last = Optional.of(new Example.Call(method, before, arguments, result));
    }

    Optional<Thrown> thrown() {
        return thrown;
    }

    /** For a step that expects the last call to have ended as usual. */
    void requireResult() {
        if (brokenLimit.isPresent()) {
            throw brokenLimit.get();
        }
        thrown.ifPresent(Thrown::endScenario);
    }

    boolean referenceThrows(Method method, Object[] arguments) {
        try {
            if (kata.mayThrow()) {
                kata.reference().call(method, PlainData.copy(arguments));
            }
            return false;
        } catch (RuntimeException failed) {
            return Fault.thrownBehind(failed).isPresent();
        }
    }

    private Optional<BadInput> checkLimits(Method solution, Object[] arguments) {
        try {
            kata.cases().checkLimits(arguments);
            return Optional.empty();
        } catch (BadInput illegal) {
            if (referenceThrows(solution, arguments)) {
                return Optional.of(illegal);
            }
            throw illegal;
        }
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
