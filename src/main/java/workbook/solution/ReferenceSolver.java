package workbook.solution;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Calls a kata's reference, which is trusted to run in this JVM. */
final class ReferenceSolver extends Solver {
    private final Object reference;
    private final Map<Method, Method> matches = new HashMap<>();

    ReferenceSolver(Object reference) {
        this.reference = reference;
    }

    @Override
    public @Nullable Object call(Method method, Object[] arguments) {
        Method match = matches.computeIfAbsent(
                method,
                wanted -> Signature.of(wanted).findIn(reference.getClass()).orElseThrow());
        try {
            return match.invoke(reference, arguments);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The reference failed in " + method.getName(), e);
        }
    }
}
