package workbook.code.trace;

import java.lang.reflect.Array;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.picture.Span;

/** Follows the changes in large arrays of numbers, letters or booleans, of which a {@link Snapshot} holds only the start. */
final class ArrayWindows {
    private static final int COLUMNS = 11;
    private static final int ROWS = 7;
    private static final int MOST_CELLS = 2_000_000;

    /** Comparing takes time from the traced run, so it ends after this many cells. */
    private long cellsLeft = 400_000_000;

    /** Arrays are keys by their identity. */
    private final Map<Object, Followed> arrays = new WeakHashMap<>();

    private static final class Followed {
        Object[] copy = {};
        int row = -1;
        int column;
    }

    /** The snapshot of a value, with a {@link Value.Window} if it has changed beyond its start. */
    Object snapshot(@Nullable Object value) {
        Object start = Snapshot.of(value);
        Object[] rows = rowsOf(value);
        long cells = Stream.of(rows)
                .mapToLong(row -> row == null ? 0 : Array.getLength(row))
                .sum();
        if (value == null
                || cells <= Snapshot.MOST_ON_A_SIDE
                || cells > MOST_CELLS
                || !(start instanceof Object[] parts)
                || (cellsLeft -= cells) < 0) {
            return start;
        }
        Followed array = arrays.computeIfAbsent(value, any -> new Followed());
        noteChange(array, rows);
        boolean isInStart = value instanceof Object[]
                ? Math.max(array.row, array.column) < Snapshot.MOST_ON_A_SIDE
                : array.column < Snapshot.MOST_IN_A_LIST;
        return array.row < 0 || isInStart ? start : new Object[] {parts[0], parts[1], parts[2], window(array, rows)};
    }

    /** A flat array is one row. Any other value has none. */
    private static Object[] rowsOf(@Nullable Object value) {
        Class<?> item = value == null ? null : value.getClass().getComponentType();
        if (value == null || item == null) {
            return new Object[0];
        }
        return item.isPrimitive()
                ? new Object[] {value}
                : item.isArray() && item.getComponentType().isPrimitive() ? (Object[]) value : new Object[0];
    }

    private static void noteChange(Followed array, Object[] rows) {
        boolean isNew = array.copy.length != rows.length;
        array.copy = isNew ? new Object[rows.length] : array.copy;
        for (int r = 0; r < rows.length; r++) {
            if (rows[r] != null && !Objects.deepEquals(array.copy[r], rows[r])) {
                Object before = array.copy[r];
                int length = Array.getLength(rows[r]);
                if (before != null && Array.getLength(before) == length) {
                    Object now = rows[r];
                    array.row = r;
                    array.column = IntStream.range(0, length)
                            .filter(c -> !Array.get(before, c).equals(Array.get(now, c)))
                            .findFirst()
                            .orElse(0);
                }
                array.copy[r] = Array.newInstance(rows[r].getClass().getComponentType(), length);
                System.arraycopy(rows[r], 0, array.copy[r], 0, length);
            }
        }
    }

    private static Value.Window window(Followed array, Object[] rows) {
        Span down = new Span(0, rows.length - 1).around(array.row, ROWS);
        int left = Math.max(0, array.column - COLUMNS / 2);
        return new Value.Window(
                down.first(),
                left,
                array.row,
                array.column,
                IntStream.rangeClosed(down.first(), down.last())
                        .mapToObj(r -> Value.cells(IntStream.range(
                                        left, Math.min(left + COLUMNS, rows[r] == null ? 0 : Array.getLength(rows[r])))
                                .mapToObj(c -> new Value(Snapshot.of(Array.get(rows[r], c))))
                                .toList()))
                        .toList());
    }
}
