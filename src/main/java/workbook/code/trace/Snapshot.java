package workbook.code.trace;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.Stack;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import workbook.text.Literal;

/**
 * Copies the start of any value into plain data, which {@link Value} reads. It never calls a {@code toString} of the
 * learner's, since that could change the run.
 */
final class Snapshot {
    static final int MOST_IN_A_LIST = 100;
    static final int MOST_ON_A_SIDE = 20;
    private static final int MOST_CELLS = 1_600;
    private static final int LONGEST_TEXT = 200;
    private static final int DEEPEST = 3;

    private Snapshot() {}

    /** A single value becomes its text. An array, a collection or a map becomes its size, its first items and its kind. */
    static Object of(@Nullable Object value) {
        try {
            return of(value, 0, MOST_CELLS);
        } catch (RuntimeException halfChanged) {
            return "?"; // a collection may be in the middle of a change when it calls the learner's comparator
        }
    }

    /** Whether it is an object of one of the learner's classes that is only shown by its fields. */
    static boolean isLearnersObject(Object value) {
        Class<?> type = value.getClass();
        return !type.getModule().isNamed()
                && !type.isArray()
                && !type.isHidden()
                && !(value instanceof Enum<?> || value instanceof Collection<?> || value instanceof Map<?, ?>);
    }

    static Map<String, @Nullable Object> fields(Object value) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (Class<?> type = value.getClass();
                type != null && !type.getModule().isNamed();
                type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    fields.put(field.getName(), read(field, value));
                }
            }
        }
        return fields;
    }

    static @Nullable Object read(Field field, @Nullable Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException | LinkageError failedToInitialise) {
            return null;
        }
    }

    private static Object of(@Nullable Object value, int depth, int room) {
        if (value == null || value instanceof Character || value instanceof Boolean) {
            return Literal.of(value);
        }
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        boolean isFromTheJdk = value.getClass().getModule().isNamed();
        if (isFromTheJdk && value instanceof CharSequence text) {
            return text.length() <= LONGEST_TEXT
                    ? Literal.of(text.toString())
                    : Literal.of(text.subSequence(0, LONGEST_TEXT).toString()) + Value.MORE;
        }
        if (isFromTheJdk && value instanceof Number) {
            return value.toString();
        }
        if (depth > DEEPEST) {
            return Value.MORE;
        }
        if (value.getClass().isArray() && value.getClass().getComponentType().isPrimitive()) {
            return primitives(value, Math.min(room, depth == 0 ? MOST_IN_A_LIST : MOST_ON_A_SIDE));
        }
        if (value instanceof Object[] items) {
            return items(Arrays.asList(items), Value.Kind.ARRAY, depth, room);
        }
        if (value instanceof Collection<?> items) {
            return items(items, kindOf(items), depth, room);
        }
        if (value instanceof Map<?, ?> map) {
            return items(map.entrySet(), Value.Kind.MAP, depth, room);
        }
        if (value instanceof Map.Entry<?, ?> entry) {
            return new Value.Entry(text(entry.getKey(), depth), text(entry.getValue(), depth));
        }
        String type = value.getClass().isHidden() ? "lambda" : value.getClass().getSimpleName();
        return isLearnersObject(value)
                ? fields(value).entrySet().stream()
                        .map(field -> field.getKey() + "=" + text(field.getValue(), depth + 1))
                        .collect(Collectors.joining(", ", type + "(", ")"))
                : type + "(" + Value.MORE + ")";
    }

    private static String text(@Nullable Object part, int depth) {
        return new Value(of(part, depth + 1, MOST_ON_A_SIDE)).text(LONGEST_TEXT);
    }

    /** A LinkedList is both a list and a queue. Its indexes show its order either way. */
    private static Value.Kind kindOf(Collection<?> items) {
        if (items instanceof List<?>) {
            return items instanceof Stack<?> ? Value.Kind.STACK : Value.Kind.LIST;
        }
        if (items instanceof Queue<?>) {
            return items instanceof PriorityQueue<?> ? Value.Kind.PRIORITY_QUEUE : Value.Kind.QUEUE;
        }
        return items instanceof Set<?> ? Value.Kind.SET : Value.Kind.LIST;
    }

    private static Object[] items(Collection<?> all, Value.Kind kind, int depth, int room) {
        Object[] first = new Object[Math.min(all.size(), Math.min(room, MOST_ON_A_SIDE))];
        Iterator<?> each = all.iterator();
        for (int i = 0; i < first.length; i++) {
            first[i] = of(each.next(), depth + 1, room / first.length);
        }
        return new Object[] {all.size(), first, kind};
    }

    private static Object[] primitives(Object array, int most) {
        int length = Math.min(most, Array.getLength(array));
        Class<?> type = array.getClass().getComponentType();
        Object first;
        if (type == byte.class || type == short.class || type == float.class) { // a report cannot hold these
            first = IntStream.range(0, length)
                    .mapToObj(i -> Array.get(array, i).toString())
                    .toArray();
        } else {
            first = Array.newInstance(type, length);
            System.arraycopy(array, 0, first, 0, length);
        }
        return new Object[] {Array.getLength(array), first, Value.Kind.ARRAY};
    }
}
