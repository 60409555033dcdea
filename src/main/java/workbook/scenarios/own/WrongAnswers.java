package workbook.scenarios.own;

import java.lang.reflect.Array;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.PlainData;
import workbook.text.PlainTypes;

/** Turns a right answer into one that differs from it in every part. A test that still passes checks nothing. */
final class WrongAnswers {
    private WrongAnswers() {}

    /** It also changes the arrays among the arguments, since a method may answer by writing to them. */
    static @Nullable Object inPlaceOf(Supplier<@Nullable Object> right, Class<?> type, Object[] arguments) {
        Object answer;
        try {
            answer = right.get();
        } catch (RuntimeException thrown) {
            return type == void.class ? null : Array.get(Array.newInstance(type, 1), 0); // any result is wrong here
        }
        Stream.of(arguments).filter(PlainTypes::isArray).forEach(WrongAnswers::changed);
        if (answer == null || !PlainTypes.isArray(answer)) {
            return answer == null ? null : changed(answer);
        }
        int length = Array.getLength(answer);
        Object longer = Array.newInstance(answer.getClass().getComponentType(), length + 1);
        for (int i = 0; length > 0 && i <= length; i++) {
            Array.set(longer, i, changed(PlainData.copy(new Object[] {Array.get(answer, i % length)})[0]));
        }
        return longer;
    }

    /** An array is changed in place. */
    private static @Nullable Object changed(@Nullable Object value) {
        if (PlainTypes.isArray(value)) {
            for (int i = 0; i < Array.getLength(value); i++) {
                Array.set(value, i, changed(Array.get(value, i)));
            }
        } else if (value instanceof Integer number) {
            return number + 1;
        } else if (value instanceof Long number) {
            return number + 1;
        } else if (value instanceof Double number) {
            return number + 1;
        } else if (value instanceof Character letter) {
            return (char) (letter + 1);
        } else if (value instanceof Boolean truth) {
            return !truth;
        }
        return value instanceof String text ? "?" + text + "?" : value;
    }
}
