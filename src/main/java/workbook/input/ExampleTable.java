package workbook.input;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import workbook.contract.BadInput;
import workbook.contract.PlainTypes;
import workbook.contract.Prose;

/** Reads the judge's table of examples: as HTML in a BaekjoonHub README, as Markdown, or as it is pasted from the page. */
@API(status = INTERNAL)
public record ExampleTable(Path file, String text, Method solution) {
    /** The last heading. Older puzzles have it in Korean: result, output, answer, or the running time of the cache. */
    private static final Pattern RESULT =
            Pattern.compile("(?i).*(result|return|answer|\uacb0\uacfc|\ucd9c\ub825|\ub2f5|\uc2e4\ud589\uc2dc\uac04).*");

    /** A spreadsheet saves a cell that has quotes or commas between two more quotes, and doubles those inside. */
    private static final Pattern FROM_SPREADSHEET = Pattern.compile("\"((?:[^\"]++|\"\")++)\"");

    private static final int MOST_EXAMPLES = 1_000;

    /** One input with its official answer. {@code place} names it in messages. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Row(String place, Object[] input, Object answer) {}

    /** Throws {@link BadInput} unless there is a table that fits {@code solution}. */
    public List<Row> rows() {
        List<List<List<String>>> fitting = tables().stream()
                .filter(table -> table.size() > 1)
                .map(this::withoutRowNumbers)
                .filter(table -> table.get(0).size() == columns())
                .sorted(Comparator.comparing(table -> !endsInResult(table.get(0))))
                .toList();
        // Other tables often come first. One without the judge's last heading counts only if it names the parameters.
        List<List<String>> table = fitting.stream()
                .filter(each -> endsInResult(each.get(0)) || each.get(0).containsAll(names()))
                .findFirst()
                .orElse(List.of());
        List<Row> rows = table.isEmpty()
                ? pasted()
                : IntStream.range(1, table.size()).mapToObj(i -> row(table, i)).toList();
        if (rows.isEmpty() || rows.size() > MOST_EXAMPLES) {
            throw new BadInput(
                    file + (rows.isEmpty() ? " has no table of examples for this solution" : " has over 1,000 examples")
                            + ". It needs a row of headings, \"" + String.join("  ", names())
                            + "  result\", and a row under it for each example.");
        }
        return rows;
    }

    /** Some tables count their examples in a column of its own, as "1" or "Example 1". */
    private List<List<String>> withoutRowNumbers(List<List<String>> table) {
        boolean isNumbered = table.stream().allMatch(row -> row.size() == columns() + 1)
                && IntStream.range(1, table.size())
                        .allMatch(i -> table.get(i).get(0).matches("[\\p{L} #]*" + i));
        return isNumbered
                ? table.stream().map(row -> row.subList(1, row.size())).toList()
                : table;
    }

    private List<List<List<String>>> tables() {
        if (text.contains("<table")) {
            return Jsoup.parse(text).select("table").stream()
                    .map(table -> table.select("tr").stream()
                            .map(row -> row.select("th, td").stream()
                                    .map(ExampleTable::cell)
                                    .toList())
                            .toList())
                    .toList();
        }
        List<List<List<String>>> tables = new ArrayList<>(List.of(new ArrayList<>()));
        for (String line : text.lines().toList()) {
            if (line.strip().startsWith("|") && !line.matches("[-|:\\s]+")) {
                tables.get(tables.size() - 1)
                        .add(Stream.of(line.strip().substring(1).split("(?<!\\\\)\\|"))
                                .map(cell ->
                                        cell.strip().replaceAll("^`|`$", "").replace("\\|", "|"))
                                .toList());
            } else if (!line.strip().startsWith("|")) {
                tables.add(new ArrayList<>());
            }
        }
        return tables;
    }

    /** The spaces inside a string may be the point of the example, so they are kept. */
    private static String cell(Element cell) {
        return TextFile.plain(cell.wholeText()).strip();
    }

    private Row row(List<List<String>> table, int number) {
        List<String> headings = table.get(0);
        List<String> cells = table.get(number);
        String place = file + ", example " + number;
        try {
            if (cells.size() != columns()) {
                throw new BadInput("It has " + Prose.count(cells.size(), "cell") + ", and needs " + columns() + ".");
            }
            Object[] input = IntStream.range(0, names().size())
                    .mapToObj(i ->
                            value(cells.get(columnOf(i, headings)), solution.getParameterTypes()[i], names().get(i)))
                    .toArray();
            return new Row(place, input, value(cells.get(columns() - 1), solution.getReturnType(), "the result"));
        } catch (BadInput bad) {
            throw new BadInput(
                    place + ": " + bad.getMessage() + " Correct the table, or check that it is this puzzle's.");
        }
    }

    /** People rename parameters, so the order counts unless the headings have all their names. */
    private int columnOf(int parameter, List<String> headings) {
        return headings.containsAll(names()) ? headings.indexOf(names().get(parameter)) : parameter;
    }

    private static Object value(String cell, Class<?> type, String name) {
        Matcher quoted = FROM_SPREADSHEET.matcher(cell);
        boolean isText = type == String.class || type == char.class;
        String value = quoted.matches() && (!isText || cell.startsWith("\"\"\""))
                ? quoted.group(1).replace("\"\"", "\"")
                : cell;
        boolean hasThousands = PlainTypes.isWhole(type) && value.matches("-?\\d{1,3}(,\\d{3})+");
        return Arguments.value(hasThousands ? value.replace(",", "") : value, type, name);
    }

    /**
     * A pasted table has tabs between its cells, unless an editor has made spaces of them. A cell may also run over
     * several lines. So where the tabs do not fit, the types lead the reading.
     */
    private List<Row> pasted() {
        List<String> lines = text.contains("<table") ? List.of() : text.lines().toList();
        int first = IntStream.range(0, lines.size())
                .filter(i -> isHeadings(lines.get(i)))
                .map(i -> i + 1)
                .findFirst()
                .orElse(0);
        List<String> body = lines.stream()
                .skip(first)
                .dropWhile(String::isBlank)
                .takeWhile(line -> line.isBlank() || isData(line))
                .toList();
        List<List<String>> table = new ArrayList<>(List.of(
                first == 0 ? names() : List.of(lines.get(first - 1).strip().split("\\s+"))));
        body.stream()
                .filter(line -> !line.isBlank())
                .forEach(line -> table.add(List.of(line.strip().split("\\s*\\t\\s*"))));
        if (table.stream().skip(1).allMatch(cells -> cells.size() == columns())) {
            return IntStream.range(1, table.size()).mapToObj(i -> row(table, i)).toList();
        }
        int skipped = first
                + (int) lines.stream().skip(first).takeWhile(String::isBlank).count();
        List<List<Object>> values = Arguments.rows(
                "\n".repeat(skipped) + String.join("\n", body),
                file.toString(),
                Stream.<Class<?>>concat(Stream.of(solution.getParameterTypes()), Stream.of(solution.getReturnType()))
                        .toList(),
                Stream.concat(names().stream(), Stream.of("the result")).toList());
        return IntStream.range(0, values.size())
                .mapToObj(i -> new Row(
                        file + ", example " + (i + 1),
                        values.get(i).subList(0, columns() - 1).toArray(),
                        values.get(i).get(columns() - 1)))
                .toList();
    }

    private boolean isHeadings(String line) {
        List<String> words = List.of(line.strip().split(line.strip().contains("\t") ? "\\s*\\t\\s*" : "\\s+"));
        return words.size() == columns()
                && !line.matches("(?s).*[\\[\"].*")
                && (endsInResult(words) || words.containsAll(names()));
    }

    /** The explanations that follow a table start with a word. */
    private static boolean isData(String line) {
        return line.strip().contains("\t")
                || line.strip().matches("(?is)([-\\d\\[\\]{}\"'\u201c\u2018,]|true\\b|false\\b).*");
    }

    private boolean endsInResult(List<String> headings) {
        return RESULT.matcher(headings.get(headings.size() - 1)).matches();
    }

    private List<String> names() {
        return Stream.of(solution.getParameters()).map(Parameter::getName).toList();
    }

    private int columns() {
        return solution.getParameterCount() + 1;
    }
}
