package workbook.code.sandbox;

import workbook.code.Fault;
import workbook.code.Verdict;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Calls a kata's reference, or a known mistake in it, in this JVM. */
final class TrustedSolver extends Solver {
    private final Object target;
    private final boolean mayCrash;
    private final Map<Method, Method> matches = new HashMap<>();

    TrustedSolver(Object target, boolean mayCrash) {
        this.target = target;
        this.mayCrash = mayCrash;
    }

    @Override
    public @Nullable Object call(Method method, Object[] arguments) {
        Method match = matches.computeIfAbsent(
                method, wanted -> Signature.of(wanted).findIn(target.getClass()).orElseThrow());
        try {
            return match.invoke(target, arguments);
        } catch (ReflectiveOperationException e) {
            if (mayCrash && e.getCause() instanceof IndexOutOfBoundsException) {
                throw new Fault(Verdict.CRASH, "It used an index outside an array.", "");
            }
            throw new IllegalStateException(target.getClass().getName() + " failed in " + method.getName(), e);
        }
    }
}
