package workbook.text;

import static workbook.text.Messages.message;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Goes through an argument or a scenario's table row by row, so that each complaint names its row. */
public final class Rows {
    private static final int SHOWN = 44;

    private Rows() {}

    /** Checks each row of the argument called {@code name}. */
    public static <R> void check(String name, R[] rows, Consumer<R> check) {
        for (int i = 0; i < rows.length; i++) {
            try {
                check.accept(rows[i]);
            } catch (BadInput bad) {
                throw new BadInput(
                        message("text.errorInRow", i + 1, name, Literal.shortened(rows[i], SHOWN), bad.getMessage()));
            }
        }
    }

    /** Only at the JShell prompt can an argument, or a row of one, be null. */
    public static <R> R[] requireNoNull(String name, R @Nullable [] rows) {
        if (rows == null || Arrays.asList(rows).contains(null)) {
            throw new BadInput(message("text.nullGrid", name));
        }
        return rows;
    }

    /** Returns the grid if it has cells and its rows are equally long. */
    public static <R> R[] requireRectangle(String name, R[] rows) {
        if (requireNoNull(name, rows).length == 0 || Array.getLength(rows[0]) == 0) {
            throw new BadInput(message("text.emptyGrid", name));
        }
        int width = Array.getLength(rows[0]);
        check(name, rows, row -> {
            if (Array.getLength(row) != width) {
                throw new BadInput(message("text.unevenRow", width, Array.getLength(row)));
            }
        });
        return rows;
    }

    /** Reads the rows of a table whose first row is {@code header}. */
    public static <T> List<T> read(List<List<String>> table, List<String> header, Function<List<String>, T> reader) {
        if (!lowerCase(table.get(0)).equals(header)) {
            throw new BadInput(message("text.wrongHeadings", String.join(" | ", header)), 1);
        }
        List<T> values = new ArrayList<>();
        for (int i = 1; i < table.size(); i++) {
            List<String> row = lowerCase(table.get(i));
            values.add(BadInput.inRow(i + 1, () -> reader.apply(row)));
        }
        return values;
    }

    public static int number(String cell) {
        try {
            return Integer.parseInt(cell);
        } catch (NumberFormatException e) {
            throw new BadInput(message("text.notAWholeNumber", cell));
        }
    }

    /** Cucumber gives null for an empty cell. */
    private static List<String> lowerCase(List<String> row) {
        return row.stream()
                .map(cell -> cell == null ? "" : cell.toLowerCase(Locale.ROOT))
                .toList();
    }
}
