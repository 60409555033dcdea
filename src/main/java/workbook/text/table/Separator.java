package workbook.text.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.QuoteMode;
import workbook.text.Literal;

/** What stands between the cells of a table in plain text. A line of headings is tried with each, in this order. */
enum Separator {
    TAB("\t"),
    PIPE("|"),
    SEMICOLON(";"),
    COMMA(","),
    SPACE(" ");

    private static final Pattern QUOTED =
            Pattern.compile("[\"\u201c](\\\\.|[^\"\u201d\\\\])*+[\"\u201d]|(?<!\\w)'(\\\\.|[^'\\\\])*+'");

    private final String sign;

    Separator(String sign) {
        this.sign = sign;
    }

    boolean isIn(String text) {
        return text.contains(sign);
    }

    boolean isBetweenCellsOf(String row) {
        return isIn(masked(row));
    }

    boolean hasOnlySpaces(String row) {
        return this == SPACE || (this == TAB && !isIn(row));
    }

    /** The ways to split a row, the likeliest first. People type brackets into a CSV file without quotes, and editors turn tabs into spaces. */
    List<List<String>> splits(String row) {
        if (hasOnlySpaces(row)) {
            return List.of(outsideBrackets(row.strip(), " {2,}|\t"), outsideBrackets(row.strip(), "(,?\\s)+"));
        }
        return switch (this) {
            // The judge's own quotes are part of its cells, so these two are not CSV.
            case TAB ->
                List.of(Stream.of(row.split("\t", -1)).map(String::strip).toList());
            case PIPE ->
                List.of(Stream.of(row.strip().replaceAll("^\\||\\|$", "").split("(?<!\\\\)\\|", -1))
                        .map(MarkedUpTables::unmarked)
                        .toList());
            default ->
                Stream.concat(csv(row).stream(), Stream.of(outsideBrackets(row, sign)))
                        .toList();
        };
    }

    static boolean hasOpenBracket(String row) {
        return masked(row).endsWith("\0");
    }

    /** A spreadsheet puts quotes around a cell of several lines, and doubles the quotes inside it. */
    static boolean hasOpenQuote(String row) {
        return row.replace("\\\"", "").chars().filter(letter -> letter == '"').count() % 2 == 1;
    }

    private Optional<List<String>> csv(String row) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(sign)
                .setIgnoreSurroundingSpaces(true)
                .setNullString("")
                .setQuoteMode(QuoteMode.ALL_NON_NULL)
                .get();
        try (CSVParser parser = CSVParser.parse(row, format)) {
            // A text that is empty, or has spaces at its ends, keeps its quotes.
            return Optional.of(parser.getRecords())
                    .filter(records -> records.size() == 1)
                    .map(records -> records.get(0).stream()
                            .map(cell -> cell == null
                                    ? ""
                                    : cell.isEmpty() || !cell.equals(cell.strip()) ? Literal.of(cell) : cell)
                            .toList());
        } catch (IOException | UncheckedIOException notCsv) {
            return Optional.empty();
        }
    }

    private static List<String> outsideBrackets(String row, String between) {
        List<String> cells = new ArrayList<>();
        int start = 0;
        for (Matcher gap = Pattern.compile(between).matcher(masked(row)); gap.find(); start = gap.end()) {
            cells.add(row.substring(start, gap.start()).strip());
        }
        cells.add(row.substring(start).strip());
        return cells;
    }

    /** The same text, with all that stands inside quotes or brackets hidden. */
    private static String masked(String row) {
        char[] text = QUOTED.matcher(row)
                .replaceAll(quoted -> "x".repeat(quoted.group().length()))
                .toCharArray();
        for (int i = 0, depth = 0; i < text.length; i++) {
            depth = Math.max(
                    0, depth + (text[i] == '[' || text[i] == '{' ? 1 : text[i] == ']' || text[i] == '}' ? -1 : 0));
            text[i] = depth > 0 ? '\0' : text[i];
        }
        return new String(text);
    }
}
