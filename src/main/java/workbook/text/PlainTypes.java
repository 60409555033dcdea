package workbook.text;

import static workbook.text.Messages.message;

import java.lang.reflect.Array;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types that a puzzle's signature may use: six kinds of value, in arrays of up to two dimensions. */
public final class PlainTypes {
    private static final Map<String, Class<?>> VALUES = Stream.<Class<?>>of(
                    int.class, long.class, double.class, boolean.class, char.class, String.class)
            .collect(Collectors.toMap(Class::getSimpleName, type -> type));
    private static final Map<String, String> UNBOXED =
            Map.of("Integer", "int", "Long", "long", "Double", "double", "Boolean", "boolean", "Character", "char");
    /** Matches the name of any collection that a solution may return in place of an array. */
    public static final String COLLECTION = "\\w*(?:List|Collection|Set|Stack|Queue|Deque)";

    private static final Pattern LIST = Pattern.compile(COLLECTION + "<(.*)>");

    private PlainTypes() {}

    /** Lists the types, for a message. */
    public static String names() {
        return message("text.plainTypes");
    }

    /** The type with this name, such as {@code int[][]}, if it is one of ours. */
    public static Optional<Class<?>> named(String name) {
        return name.endsWith("[]")
                ? arrayOf(named(name.substring(0, name.length() - 2)))
                : Optional.ofNullable(VALUES.get(name));
    }

    /** The name of the type that a declared one stands for, or else the name itself. */
    public static String asArrays(String name) {
        return VALUES.containsKey(name)
                ? name
                : declaredAs(name).map(Class::getSimpleName).orElse(name);
    }

    /** The type that a declared one stands for: {@code int[]} for {@code List<Integer>}. */
    public static Optional<Class<?>> declaredAs(String name) {
        Matcher list = LIST.matcher(name);
        if (list.matches()) {
            return arrayOf(declaredAs(list.group(1)));
        }
        return name.endsWith("[]")
                ? arrayOf(declaredAs(name.substring(0, name.length() - 2)))
                : named(UNBOXED.getOrDefault(name, name));
    }

    /** Whether the judge would take a result of one type where it asks for the other. */
    public static boolean canStandFor(Class<?> theirs, Class<?> wanted) {
        if (theirs.isArray() && wanted.isArray()) {
            return canStandFor(theirs.getComponentType(), wanted.getComponentType());
        }
        return theirs == wanted || (isWhole(theirs) && (isWhole(wanted) || wanted == double.class));
    }

    /** Whether a parameter's name says that it is a board. Its type cannot: a list of words or of records has the same one. */
    public static boolean isBoard(String name) {
        return name.matches("(?i).*(board|grid|map|maze|park|field|matrix|picture|paper|storage).*");
    }

    public static boolean isWhole(Class<?> type) {
        return type == int.class || type == long.class;
    }

    public static int dimensions(Class<?> type) {
        return type.isArray() ? 1 + dimensions(type.getComponentType()) : 0;
    }

    /** The items of any array, boxed. */
    public static List<Object> items(Object array) {
        return IntStream.range(0, Array.getLength(array))
                .mapToObj(i -> Array.get(array, i))
                .toList();
    }

    private static Optional<Class<?>> arrayOf(Optional<Class<?>> item) {
        return item.filter(type -> dimensions(type) < 2).map(Class::arrayType);
    }

    public static boolean isArray(@Nullable Object value) {
        return value != null && value.getClass().isArray();
    }
}
