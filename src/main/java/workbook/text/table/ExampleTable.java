package workbook.text.table;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.text.Arguments;
import workbook.text.BadInput;
import workbook.text.PlainTypes;

/** Reads the judge's examples from all the tables of a file: HTML as BaekjoonHub saves it, Markdown, CSV, or pasted from the page. */
public record ExampleTable(Path file, String text, Method solution) {
    /** A spreadsheet saves a cell that has quotes or commas between two more quotes, and doubles those inside. */
    private static final Pattern FROM_SPREADSHEET = Pattern.compile("\"((?:[^\"]++|\"\")++)\"");

    static final int MOST_EXAMPLES = 1_000;
    private static final int LINES_NAMED = 5;

    /** One input with its official answer. {@code place} names it in messages. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Row(String place, Object[] input, Object answer) {}

    /** Whether the text has a table that is meant for examples. {@code names} are those of the parameters. */
    public static boolean isIn(Path file, String text, List<String> names) {
        try {
            PlainTables found = PlainTables.in(file, text, names);
            return found.tables().stream().anyMatch(found::isForExamples);
        } catch (BadInput inOneOfItsRows) {
            return true;
        }
    }

    /** Tells {@code warn} of each table and line that it leaves out. Throws {@link BadInput} unless a table fits {@code solution}. */
    public List<Row> rows(Consumer<String> warn) {
        PlainTables found = PlainTables.in(file, text, names());
        if (found.tables().isEmpty()) {
            found = PlainTables.withoutHeadings(file, text, names());
        }
        Map<Table, Columns> chosen = chosen(found.tables());
        List<Row> rows = new ArrayList<>();
        List<Integer> others = new ArrayList<>();
        for (Table table : found.tables()) {
            Columns columns = chosen.get(table);
            if (columns != null) {
                table.rows().forEach(line -> rows.add(row(table, line, columns, rows.size() + 1)));
            } else if (Columns.areForExamples(table.headings().cells())
                    && (chosen.isEmpty() || (!rows.isEmpty() && !table.isHtml()))) {
                throw new BadInput(file + ":" + table.headings().number()
                        + ": These headings do not fit this solution. " + needed());
            } else if (!table.isHtml() || found.isForExamples(table)) {
                others.add(table.headings().number());
            }
        }
        if (rows.isEmpty()) {
            throw new BadInput(file + " has no table of examples for this solution. " + needed());
        }
        name(others, "In %s, a table with other headings is left out, at %s.", warn);
        name(found.leftOut(), "In %s, some text is not read as an example, at %s.", warn);
        return rows;
    }

    /** The statement of a puzzle has other tables too, and their last heading may be much like that of a result. */
    private Map<Table, Columns> chosen(List<Table> tables) {
        Map<Table, Columns> fitting = new LinkedHashMap<>();
        tables.forEach(table -> Columns.of(table, names()).ifPresent(columns -> fitting.put(table, columns)));
        if (fitting.values().stream().anyMatch(Columns::namesResult)) {
            fitting.values().removeIf(columns -> !columns.namesResult());
        }
        if (fitting.values().stream().anyMatch(Columns::namesParameters)) {
            fitting.entrySet()
                    .removeIf(each -> each.getKey().isHtml() && !each.getValue().namesParameters());
        }
        return fitting;
    }

    static BadInput tooMany(Path file) {
        return new BadInput(file + " has over 1,000 examples. Keep the ones that matter most.");
    }

    private Row row(Table table, Table.Line line, Columns columns, int number) {
        if (number > MOST_EXAMPLES) {
            throw tooMany(file);
        }
        List<String> cells = line.cells();
        int width = table.headings().cells().size();
        try {
            if (cells.stream().skip(width).anyMatch(cell -> !cell.isEmpty())
                    || IntStream.range(0, Math.min(width, cells.size()))
                            .anyMatch(i -> hasNoColumn(table, cells, i, columns))) {
                throw new BadInput("This row has more cells than the table has columns.");
            }
            Object[] values = IntStream.rangeClosed(0, names().size())
                    .mapToObj(i -> {
                        int column = columns.ofValues().get(i);
                        boolean isResult = i == names().size();
                        return value(
                                column < cells.size() ? cells.get(column) : "",
                                isResult ? solution.getReturnType() : solution.getParameterTypes()[i],
                                isResult ? "the result" : names().get(i));
                    })
                    .toArray();
            return new Row(file + ", example " + number, Arrays.copyOf(values, names().size()), values[names().size()]);
        } catch (BadInput bad) {
            throw new BadInput(file + ":" + line.number() + ": " + bad.getMessage()
                    + " Correct the table, or check that it is this puzzle's.");
        }
    }

    /** Only the first column, which numbers the rows, may do without a heading. */
    private static boolean hasNoColumn(Table table, List<String> cells, int column, Columns columns) {
        return column > 0
                && table.headings().cells().get(column).isEmpty()
                && Columns.isValue(cells.get(column))
                && !columns.ofValues().contains(column);
    }

    private static Object value(String cell, Class<?> type, String name) {
        if (cell.isEmpty()) {
            throw new BadInput("The cell for " + name + " is empty."
                    + (type == String.class ? " For an empty text, write \"\"." : ""));
        }
        Matcher quoted = FROM_SPREADSHEET.matcher(cell);
        boolean isText = type == String.class || type == char.class;
        String value = quoted.matches() && (!isText || cell.startsWith("\"\"\""))
                ? quoted.group(1).replace("\"\"", "\"")
                : cell;
        boolean isFormatted = PlainTypes.isWhole(type) && value.matches("-?(\\d+|\\d{1,3}(,\\d{3})+)(\\.00?)?");
        return Arguments.value(isFormatted ? value.replaceAll(",|\\.0+", "") : value, type, name);
    }

    private void name(List<Integer> lines, String sentence, Consumer<String> warn) {
        if (!lines.isEmpty()) {
            warn.accept(sentence.formatted(
                    file,
                    (lines.size() == 1 ? "line " : "lines ")
                            + lines.stream()
                                    .limit(LINES_NAMED)
                                    .map(String::valueOf)
                                    .collect(Collectors.joining(", "))
                            + (lines.size() > LINES_NAMED ? " and " + (lines.size() - LINES_NAMED) + " more" : "")));
        }
    }

    private String needed() {
        return "It needs a row of headings, \"" + String.join("  ", names())
                + "  result\", and a row under it for each example.";
    }

    private List<String> names() {
        return Stream.of(solution.getParameters()).map(Parameter::getName).toList();
    }
}
