package workbook.solution;

import java.lang.reflect.Array;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** The judge takes a list where it asks for an array, and a long where it asks for an int. So do we. */
final class Results {
    private Results() {}

    static boolean canStandFor(Class<?> theirs, Class<?> wanted) {
        if (wanted.isArray()) {
            return Collection.class.isAssignableFrom(theirs)
                    || (theirs.isArray() && canStandFor(theirs.getComponentType(), wanted.getComponentType()));
        }
        return theirs == wanted
                || (wanted == int.class && (theirs == Integer.class || theirs == long.class || theirs == Long.class));
    }

    /** Throws {@link Unfit} for a value that no answer could hold. */
    static @Nullable Object as(Class<?> wanted, @Nullable Object value) {
        if (wanted == int.class) {
            if (value instanceof Number number && number.doubleValue() == number.intValue()) {
                return number.intValue();
            }
            throw new Unfit(value, wanted);
        }
        if (value == null || wanted.isInstance(value)) {
            return value;
        }
        Object items = value instanceof Collection<?> list ? list.toArray() : value;
        if (!wanted.isArray() || !items.getClass().isArray()) {
            throw new Unfit(value, wanted);
        }
        Object array = Array.newInstance(wanted.getComponentType(), Array.getLength(items));
        for (int i = 0; i < Array.getLength(items); i++) {
            Array.set(array, i, as(wanted.getComponentType(), Array.get(items, i)));
        }
        return array;
    }

    static final class Unfit extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Unfit(@Nullable Object value, Class<?> wanted) {
            super((value == null || value instanceof Number
                            ? value
                            : "a " + value.getClass().getSimpleName()) + " where the judge needs an "
                    + wanted.getSimpleName());
        }
    }
}
