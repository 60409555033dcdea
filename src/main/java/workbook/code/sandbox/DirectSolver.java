package workbook.code.sandbox;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import workbook.code.Fault;

/** Calls an object of a kata's own in this JVM: a reference that the build has compiled, or a known mistake. */
public final class DirectSolver extends Solver {
    private final Object target;
    private final boolean isReference;
    private final Map<Method, Method> matches = new ConcurrentHashMap<>();

    private DirectSolver(Object target, boolean isReference) {
        this.target = target;
        this.isReference = isReference;
    }

    static Solver reference(Object target) {
        return new DirectSolver(target, true);
    }

    /** A crash of a mistake is a way of being wrong, so it is thrown as a {@link Fault}. */
    public static Solver mistake(Object target) {
        return new DirectSolver(target, false);
    }

    @Override
    public @Nullable Object call(Method method, Object[] arguments) {
        try {
            Method match = matches.computeIfAbsent(
                    method,
                    wanted -> Signature.of(wanted)
                            .findIn(target.getClass(), wanted.getName())
                            .orElseThrow());
            return PartGuard.timed(KataCode.Role.MISTAKEN.limit, () -> match.invoke(target, arguments));
        } catch (Exception e) {
            Fault fault = Failure.of(e).in(List.of());
            if (!isReference) {
                throw fault;
            }
            RuntimeException ours =
                    new IllegalStateException(target.getClass().getName() + " failed in " + method.getName(), e);
            ours.addSuppressed(fault); // a scenario may expect it
            throw ours;
        }
    }

    @Override
    public Optional<Program> program() {
        return isReference
                ? Optional.of(new Program(Classes.ofSolution(target.getClass()), List.of()))
                : Optional.empty();
    }
}
