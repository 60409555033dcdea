package workbook.code.trace;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.text.Literal;
import workbook.text.TextWidth;

/** What a variable held at one moment. Of a large array or collection, only the first items are known. */
public final class Value {
    static final String MORE = "...";
    private static final int MOST_LAYERS = 4;

    private final Object snapshot;

    public enum Kind {
        SINGLE,
        ARRAY,
        LIST,
        SET,
        MAP,
        QUEUE,
        STACK,
        PRIORITY_QUEUE
    }

    /** One item of a map. */
    public record Entry(String key, String value) {
        @Override
        public String toString() {
            return key + "=" + value;
        }
    }

    /**
     * The cells of a large array around its latest change, where that lies beyond the first items.
     *
     * @param top the index of the first row, as {@code left} is that of the first column
     * @param row the row of that change, as {@code column} is its column
     */
    public record Window(int top, int left, int row, int column, List<List<String>> rows) {}

    /**
     * A value with one or two dimensions, or one slice of a value with three.
     *
     * @param slice what follows the variable's name, such as {@code [][][1]}. It is empty for a whole value
     * @param size the real size, such as {@code 6 x 6}
     * @param whole whether the rows hold every cell
     */
    public record Table(
            String slice, String size, boolean flat, boolean whole, boolean ofBooleans, List<List<String>> rows) {
        public int width() {
            return rows.stream().mapToInt(List::size).max().orElse(0);
        }

        public String cell(int row, int column) {
            return row < rows.size() && column < rows.get(row).size()
                    ? rows.get(row).get(column)
                    : "";
        }

        /** Whether the cell still holds what a new array does. */
        public boolean isBlank(int row, int column) {
            return List.of("", ".", "0", "0.0", "null", "\\0").contains(cell(row, column));
        }
    }

    Value(Object snapshot) {
        this.snapshot = snapshot;
    }

    public boolean isSingle() {
        return !(snapshot instanceof Object[]);
    }

    public Kind kind() {
        return snapshot instanceof Object[] parts ? (Kind) parts[2] : Kind.SINGLE;
    }

    /** The first entries of a map. */
    public List<Entry> entries() {
        return items().stream()
                .flatMap(item -> item.snapshot instanceof Entry entry ? Stream.of(entry) : Stream.empty())
                .toList();
    }

    public Optional<Window> window() {
        return snapshot instanceof Object[] parts && parts.length > 3
                ? Optional.of((Window) parts[3])
                : Optional.empty();
    }

    /** Whether nothing of the value is left out. */
    public boolean isWhole() {
        return isSingle()
                ? !snapshot.toString().contains(MORE)
                : size() == items().size() && items().stream().allMatch(Value::isWhole);
    }

    /** Ends in "..." if it is longer than {@code limit}. */
    public String text(int limit) {
        if (isSingle()) {
            return Literal.cut(snapshot.toString(), limit);
        }
        StringJoiner text = new StringJoiner(",", "[", size() > items().size() ? "," + MORE + "]" : "]");
        items().stream().takeWhile(any -> text.length() <= limit).forEach(item -> text.add(item.text(limit)));
        return Literal.cut(text.toString(), limit);
    }

    /** It is empty for a single value, and for one without items. */
    public List<Table> tables() {
        List<Value> rows = items();
        if (rows.stream().allMatch(Value::isSingle)) {
            return rows.isEmpty()
                    ? List.of()
                    : List.of(new Table(
                            "", "" + size(), true, size() == rows.size(), isBoolean(rows), List.of(cells(rows))));
        }
        List<Value> cells = rows.stream().flatMap(row -> row.items().stream()).toList();
        if (cells.stream().allMatch(Value::isSingle)) {
            return List.of(table("", cell -> cell));
        }
        int layers = cells.stream().mapToInt(Value::size).max().orElseThrow();
        if (layers <= MOST_LAYERS && cells.stream().allMatch(cell -> cell.size() == layers)) {
            return IntStream.range(0, layers)
                    .mapToObj(k -> table("[][][" + k + "]", cell -> cell.items().get(k)))
                    .toList();
        }
        return rows.size() <= MOST_LAYERS
                ? IntStream.range(0, rows.size())
                        .mapToObj(k -> rows.get(k).table("[" + k + "]", cell -> cell))
                        .toList()
                : List.of(table("", cell -> cell));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Value value && Objects.deepEquals(snapshot, value.snapshot);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(new Object[] {snapshot});
    }

    private Table table(String slice, UnaryOperator<Value> cell) {
        List<Value> rows = items();
        int width = rows.stream().mapToInt(Value::size).max().orElse(0);
        return new Table(
                slice,
                size() + " x " + width,
                false,
                size() == rows.size()
                        && rows.stream()
                                .allMatch(row -> row.size() == row.items().size()),
                rows.stream()
                        .anyMatch(row -> isBoolean(
                                row.items().stream().limit(1).map(cell).toList())),
                rows.stream()
                        .map(row -> cells(
                                row.isSingle()
                                        ? List.of(row)
                                        : row.items().stream().map(cell).toList()))
                        .toList());
    }

    /** Booleans are # and a dot, and a letter loses its quotes, so that a board looks like a board. */
    static List<String> cells(List<Value> values) {
        return values.stream()
                .map(value -> value.text(40))
                .map(text -> switch (text) {
                    case "true" -> "#";
                    case "false" -> ".";
                    case "'\0'" -> "\\0";
                    default -> text.matches("'[^ ]'") ? text.substring(1, 2) : text;
                })
                .toList();
    }

    private static boolean isBoolean(List<Value> cells) {
        return !cells.isEmpty()
                && List.of("true", "false").contains(cells.get(0).text(TextWidth.SCREEN));
    }

    public int size() {
        return snapshot instanceof Object[] parts ? (int) parts[0] : 0;
    }

    public List<Value> items() {
        if (!(snapshot instanceof Object[] parts)) {
            return List.of();
        }
        return IntStream.range(0, Array.getLength(parts[1]))
                .mapToObj(i ->
                        new Value(parts[1] instanceof Object[] items ? items[i] : Literal.of(Array.get(parts[1], i))))
                .toList();
    }
}
