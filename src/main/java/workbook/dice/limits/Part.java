package workbook.dice.limits;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.text.PlainTypes;

/** A parameter, or some items inside it: {@code grid}, {@code grid[i]}, {@code grid[i][0]}. The items of a text are its characters. */
public record Part(int parameter, String text, Class<?> type, List<Integer> indexes) {
    public static final int EACH = -1;
    public static final int LAST = -2;

    /** The column whose number is that of the row. */
    public static final int DIAGONAL = -3;

    public static List<Part> of(Method solution) {
        Parameter[] all = solution.getParameters();
        return IntStream.range(0, all.length)
                .mapToObj(i -> new Part(i, all[i].getName(), all[i].getType(), List.of()))
                .toList();
    }

    public Part at(int index) {
        String written = switch (index) {
            case EACH -> Character.toString('i' + indexes.size());
            case LAST -> "last";
            case DIAGONAL -> "i";
            default -> Integer.toString(index);
        };
        return new Part(
                parameter,
                text + "[" + written + "]",
                isText() ? char.class : type.getComponentType(),
                Stream.concat(indexes.stream(), Stream.of(index)).toList());
    }

    public Part item() {
        return at(EACH);
    }

    /** The numbers or texts at the bottom of an array. Any other part is its own leaf. */
    public Part leaf() {
        return type.isArray() ? item().leaf() : this;
    }

    public boolean isText() {
        return type == String.class;
    }

    public boolean isNumber() {
        return PlainTypes.isWhole(type) || type == double.class;
    }

    public boolean hasLength() {
        return type.isArray() || isText();
    }

    /** Whether its items have lengths, as the rows of a grid do. */
    public boolean hasRows() {
        return type.isArray() && item().hasLength();
    }

    /** Whether it stands for one value, and not for one in each row. */
    public boolean isSingle() {
        return !indexes.contains(EACH);
    }

    /** Whether what holds for this part holds for the other too, as {@code a[i]} covers {@code a[0]}. */
    public boolean covers(Part other) {
        return indexes.size() == other.indexes.size() && leadsTo(other);
    }

    /** Whether this part and the other can name the same values, as far as both have indexes. */
    boolean leadsTo(Part other) {
        for (int i = 0; i < Math.min(indexes.size(), other.indexes.size()); i++) {
            if (indexes.get(i) != EACH && !indexes.get(i).equals(other.indexes.get(i))) {
                return false;
            }
        }
        return parameter == other.parameter;
    }

    public Stream<Object> valuesIn(Object[] input) {
        return follow(input[parameter], 0, indexes.size());
    }

    /** One list for each run of the innermost index that stands for every item. */
    Stream<List<Object>> listsIn(Object[] input) {
        int split = indexes.lastIndexOf(EACH);
        return follow(input[parameter], 0, split)
                .map(list -> follow(list, split, indexes.size()).toList());
    }

    /** The value in one row and column. It is null if the input has no such place. */
    @Nullable
    Object valueIn(@Nullable Object[] input, int row, int column) {
        Object value = input[parameter];
        for (int depth = 0; depth < indexes.size() && value != null; depth++) {
            int index = indexes.get(depth);
            value = itemOf(value, index == DIAGONAL ? row : index != EACH ? index : depth == 0 ? row : column);
        }
        return value;
    }

    static int lengthOf(Object value) {
        return value instanceof String text ? text.length() : Array.getLength(value);
    }

    private Stream<Object> follow(Object value, int from, int to) {
        if (from == to) {
            return Stream.of(value);
        }
        Stream<Object> items = indexes.get(from) == EACH
                ? IntStream.range(0, lengthOf(value)).mapToObj(i -> requireNonNull(itemOf(value, i)))
                : Stream.ofNullable(itemOf(value, indexes.get(from)));
        return from + 1 == to ? items : items.flatMap(item -> follow(item, from + 1, to));
    }

    private static @Nullable Object itemOf(Object list, int index) {
        int place = index == LAST ? lengthOf(list) - 1 : index;
        if (place < 0 || place >= lengthOf(list)) {
            return null;
        }
        // Reflection is slow, and most large inputs are of these types.
        if (list instanceof int[] numbers) {
            return numbers[place];
        }
        return list instanceof Object[] items
                ? items[place]
                : list instanceof String text ? text.charAt(place) : Array.get(list, place);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Part part && text.equals(part.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
