package workbook.scenarios.own;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.ValueWrapper;
import workbook.code.sandbox.PlainData;

/** Finds the two values that a failed assertion compared. It runs in the JVM in which the assertion failed. */
public final class ComparedValues {
    /** An entry lasts as long as a failure holds its text. */
    private static final Map<String, Object> ARRAYS_BY_TEXT = Collections.synchronizedMap(new WeakHashMap<>());

    private ComparedValues() {}

    /** The expected value and the actual one, in a form that a report can hold. It is empty if the message says more. */
    public static @Nullable Object[] of(Throwable assertion) {
        List<Object> arrays = Probe.unequalArrays();
        if (!arrays.isEmpty()
                && cameFrom(assertion, frame -> frame.getMethodName().equals("assertArrayEquals"))) {
            return sendable(arrays.get(0), arrays.get(1));
        }
        if (!(assertion instanceof AssertionFailedError failed
                && failed.isExpectedDefined()
                && failed.isActualDefined())) {
            return new Object[0];
        }
        if (cameFrom(assertion, frame -> frame.getClassName().startsWith("org.junit.jupiter.api.Assert"))) {
            return sendable(
                    failed.getExpected().getEphemeralValue(), failed.getActual().getEphemeralValue());
        }
        Object expected = arrayBehind(failed.getExpected());
        Object actual = arrayBehind(failed.getActual());
        return expected == null || actual == null || Objects.deepEquals(expected, actual)
                ? new Object[0]
                : sendable(expected, actual);
    }

    static void remember(String text, Object array) {
        ARRAYS_BY_TEXT.remove(text); // an equal key would stay, and it may be gone sooner
        ARRAYS_BY_TEXT.put(text, array);
    }

    private static @Nullable Object arrayBehind(ValueWrapper text) {
        return ARRAYS_BY_TEXT.get(String.valueOf(text.getEphemeralValue()));
    }

    private static boolean cameFrom(Throwable assertion, Predicate<StackTraceElement> frame) {
        return Stream.of(assertion.getStackTrace()).anyMatch(frame);
    }

    private static @Nullable Object[] sendable(@Nullable Object expected, @Nullable Object actual) {
        return new @Nullable Object[] {PlainData.sendable(expected), PlainData.sendable(actual)};
    }
}
