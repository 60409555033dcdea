package workbook.code.sandbox;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import workbook.code.Reason;
import workbook.text.PlainTypes;

/** The judge takes a list where it asks for an array, and a long where it asks for an int. So do we. */
final class Results {
    private Results() {}

    static boolean canStandFor(Class<?> theirs, Class<?> wanted) {
        if (wanted.isArray()) {
            return Collection.class.isAssignableFrom(theirs)
                    || (theirs.isArray() && canStandFor(theirs.getComponentType(), wanted.getComponentType()));
        }
        return PlainTypes.canStandFor(MethodType.methodType(theirs).unwrap().returnType(), wanted);
    }

    /** Stops the call for a value that no answer could hold. */
    static @Nullable Object as(Class<?> wanted, @Nullable Object value) {
        if (wanted.isPrimitive()) {
            return asPrimitive(wanted, value);
        }
        if (value == null || wanted.isInstance(value)) {
            return value;
        }
        Object items = value instanceof Collection<?> list ? list.toArray() : value;
        if (!wanted.isArray() || !items.getClass().isArray()) {
            throw unfit(value, wanted);
        }
        Object array = Array.newInstance(wanted.getComponentType(), Array.getLength(items));
        for (int i = 0; i < Array.getLength(items); i++) {
            Array.set(array, i, as(wanted.getComponentType(), Array.get(items, i)));
        }
        return array;
    }

    private static Object asPrimitive(Class<?> wanted, @Nullable Object value) {
        if (value instanceof Number number) {
            if (wanted == int.class && number.doubleValue() == number.intValue()) {
                return number.intValue();
            }
            if (wanted == long.class && number.doubleValue() == (double) number.longValue()) {
                return number.longValue();
            }
            if (wanted == double.class) {
                return number.doubleValue();
            }
        } else if (value != null
                && MethodType.methodType(wanted).wrap().returnType().isInstance(value)) {
            return value;
        }
        throw unfit(value, wanted);
    }

    private static Failure.Stop unfit(@Nullable Object value, Class<?> wanted) {
        String shown = value == null || value instanceof Number
                ? String.valueOf(value)
                : value.getClass().getSimpleName();
        return new Failure.Stop(Reason.UNFIT_RESULT, shown, wanted.getSimpleName());
    }
}
