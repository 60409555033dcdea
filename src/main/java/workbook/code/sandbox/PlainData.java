package workbook.code.sandbox;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.util.List;
import org.jspecify.annotations.Nullable;
import workbook.text.Literal;

/** Copies the numbers, strings and arrays that solvers take and give. */
public final class PlainData {
    private PlainData() {}

    /** A deep copy, for a call that may change its arguments. */
    public static Object[] copy(Object[] arguments) {
        try {
            return (Object[])
                    requireNonNull(Codec.decode(Codec.encode(arguments, 0).array()));
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(e);
        }
    }

    /** Writes what a call in another JVM did to its array arguments into those that were passed here. */
    static void copyBack(List<Object> changed, Object[] arguments) {
        for (int i = 0; i < changed.size(); i++) {
            if (arguments[i].getClass().isArray()) {
                System.arraycopy(changed.get(i), 0, arguments[i], 0, Array.getLength(arguments[i]));
            }
        }
    }

    /** The value in a form that a report can hold: itself if it is plain data, and otherwise its text. */
    public static @Nullable Object sendable(@Nullable Object value) {
        if (value == null || Codec.carries(value.getClass())) {
            return value;
        }
        return value.getClass().isArray() ? Literal.of(value) : String.valueOf(value);
    }
}
