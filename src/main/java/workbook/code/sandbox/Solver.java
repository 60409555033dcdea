package workbook.code.sandbox;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.code.Fault;

/** Calls the code under test. It has a kata's methods by name and signature, and implements no interface of ours. */
public abstract class Solver {

    /** It has no method at all. */
    public static Solver none() {
        return new Solver() {
            @Override
            public @Nullable Object call(Method method, Object[] arguments) {
                throw new NotCalled("There is no solver", method.getName());
            }
        };
    }

    protected Solver() {}

    /** A call through the result may throw {@link Fault} or {@link NotCalled}. */
    public final <M> M as(Class<M> methods) {
        return methods.cast(Proxy.newProxyInstance(
                methods.getClassLoader(),
                new Class<?>[] {methods},
                (proxy, method, arguments) -> method.getDeclaringClass() == Object.class
                        ? method.invoke(this, arguments)
                        : call(method, Objects.requireNonNullElse(arguments, new Object[0]))));
    }

    /** This solver as if it had no other method. */
    public final Solver only(Method kept) {
        Solver whole = this;
        return new Solver() {
            @Override
            public @Nullable Object call(Method method, Object[] arguments) {
                if (!method.equals(kept)) {
                    throw new NotCalled("Only " + kept.getName() + " is called", method.getName());
                }
                return whole.call(method, arguments);
            }

            @Override
            public Optional<Call> takeLastCall() {
                return whole.takeLastCall();
            }
        };
    }

    /** Array arguments show what the method wrote to them. */
    public abstract @Nullable Object call(Method method, Object[] arguments);

    /** As {@link #call}, but a fault is a result. Only a call in a child JVM can be stopped at the {@code limit}. */
    public Answer answer(Method method, Object[] arguments, Duration limit) {
        return answer(method, arguments);
    }

    /** As {@link #answer(Method, Object[], Duration)}. A call in a child JVM also stops after so many steps, and tells of its overflows. */
    public Answer within(long mostSteps, Method method, Object[] arguments, Duration limit) {
        return answer(method, arguments, limit);
    }

    /** As {@link #call}, but a fault is a result. */
    public final Answer answer(Method method, Object[] arguments) {
        try {
            return Answer.of(call(method, arguments));
        } catch (Fault fault) {
            return Answer.failing(fault);
        }
    }

    /** The solver's classes, if it is a whole file that a child JVM can run. */
    public Optional<Program> program() {
        return Optional.empty();
    }

    /** The latest call to a learner's code, if there was one since this was last asked. */
    public Optional<Call> takeLastCall() {
        return Optional.empty();
    }

    /** Whether any call left a thread running, which then had to be stopped. */
    public boolean leftThreads() {
        return false;
    }
}
