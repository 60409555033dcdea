package workbook.text.table;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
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
                throw new BadInput(
                        message("text.headingsDoNotFit", file, table.headings().number()) + " " + needed());
            } else if (!table.isHtml() || found.isForExamples(table)) {
                others.add(table.headings().number());
            }
        }
        if (rows.isEmpty()) {
            throw new BadInput(message("text.noTable", file) + " " + needed());
        }
        name(others, places -> message("text.otherTableLeftOut", file, places), warn);
        name(found.leftOut(), places -> message("text.textLeftOut", file, places), warn);
        return rows;
    }

    /** What the first table of examples calls each parameter. A heading may have more words than the name. */
    public List<String> headings() {
        return chosen(PlainTables.in(file, text, names()).tables()).entrySet().stream()
                .limit(1)
                .flatMap(table -> table.getValue().ofValues().stream()
                        .limit(names().size())
                        .map(table.getKey().headings().cells()::get))
                .map(heading -> heading.replaceFirst("^.*?([A-Za-z_]\\w*)\\W*$", "$1"))
                .toList();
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
        return new BadInput(message("text.tooManyExamples", file));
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
                throw new BadInput(message("text.tooManyCells"));
            }
            Object[] values = IntStream.rangeClosed(0, names().size())
                    .mapToObj(i -> {
                        int column = columns.ofValues().get(i);
                        boolean isResult = i == names().size();
                        return value(
                                column < cells.size() ? cells.get(column) : "",
                                isResult ? solution.getReturnType() : solution.getParameterTypes()[i],
                                isResult ? message("text.result") : names().get(i));
                    })
                    .toArray();
            return new Row(
                    message("text.placeOfExample", file, number),
                    Arrays.copyOf(values, names().size()),
                    values[names().size()]);
        } catch (BadInput bad) {
            throw new BadInput(message("text.errorInTable", file, line.number(), bad.getMessage()));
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
            throw new BadInput(message("text.emptyCell", name)
                    + (type == String.class ? " " + message("text.howToWriteEmptyText") : ""));
        }
        Matcher quoted = FROM_SPREADSHEET.matcher(cell);
        boolean isText = type == String.class || type == char.class;
        String value = quoted.matches() && (!isText || cell.startsWith("\"\"\""))
                ? quoted.group(1).replace("\"\"", "\"")
                : cell;
        boolean isFormatted = PlainTypes.isWhole(type) && value.matches("-?(\\d+|\\d{1,3}(,\\d{3})+)(\\.00?)?");
        return Arguments.value(isFormatted ? value.replaceAll(",|\\.0+", "") : value, type, name);
    }

    private void name(List<Integer> lines, UnaryOperator<String> sentence, Consumer<String> warn) {
        if (!lines.isEmpty()) {
            String numbers =
                    lines.stream().limit(LINES_NAMED).map(String::valueOf).collect(Collectors.joining(", "));
            String more = lines.size() > LINES_NAMED ? " " + message("text.andMore", lines.size() - LINES_NAMED) : "";
            warn.accept(
                    sentence.apply(message(lines.size() == 1 ? "text.oneLine" : "text.severalLines", numbers + more)));
        }
    }

    private String needed() {
        return message("text.howToWriteTable", String.join("  ", names()));
    }

    private List<String> names() {
        return Stream.of(solution.getParameters()).map(Parameter::getName).toList();
    }
}
