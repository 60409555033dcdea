package workbook.code.edit;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.PlainData;
import workbook.code.sandbox.Signature;
import workbook.code.sandbox.Solver;
import workbook.text.Tolerance;

/**
 * One call of a kata's method, and what the reference gives for it.
 *
 * @param result it is null for a method without a result, and where the trusted file is too slow to give one
 * @param after the arguments as the reference leaves them. It is empty where they do not matter
 */
@SuppressWarnings("ArrayRecordComponent") // the arguments of a call, which are never compared as a whole record
public record Expectation(
        Method method, Object[] arguments, @Nullable Object result, Object[] after) {
    /** For {@code solution}, whose arguments nobody looks at afterwards. */
    public static Expectation of(Method solution, Object[] arguments, @Nullable Object result) {
        return new Expectation(solution, arguments, result, new Object[0]);
    }

    /** Asks the reference. It is empty if the reference cannot take these arguments. */
    public static Optional<Expectation> by(Solver reference, Method method, Object[] arguments) {
        try {
            Object[] after = PlainData.copy(arguments);
            Object result = reference.call(method, after);
            boolean matter = method.getReturnType() == void.class
                    || (!method.getName().equals("solution") && !Arrays.deepEquals(arguments, after));
            return Optional.of(new Expectation(method, arguments, result, matter ? after : new Object[0]));
        } catch (RuntimeException refused) {
            return Optional.empty();
        }
    }

    public boolean isMetBy(@Nullable Object theirs, Object[] theirArguments) {
        return packed().isMetBy(theirs, theirArguments);
    }

    Packed packed() {
        return new Packed(Signature.of(method), arguments, result, after);
    }

    /** The expectation as it travels to a child JVM. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Packed(
            Signature method, Object[] arguments, @Nullable Object result, Object[] after) {
        boolean isMetBy(@Nullable Object theirs, Object[] theirArguments) {
            return (result == null || Tolerance.same(result, theirs))
                    && IntStream.range(0, after.length).allMatch(i -> Tolerance.same(after[i], theirArguments[i]));
        }
    }
}
