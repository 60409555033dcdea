package workbook.text.table;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.text.BadInput;
import workbook.text.Tokens;
import workbook.text.table.Table.Line;

/**
 * Finds the tables among lines of plain text: pasted from a page, typed by hand, or saved by a spreadsheet. Each line
 * under a row of headings becomes a row, or is listed as left out.
 */
final class PlainTables {
    private static final Pattern EMPTY_OR_RULER = Pattern.compile("[|,;\\s]*|(?=.*(---|===|\\|))[-=+|: ]*|\\s*```.*");
    private static final Pattern COMMENT = Pattern.compile("\\s*(//|# ).*");

    /** Under this heading the judge explains its examples, often with tables and lines of numbers. */
    private static final Pattern EXPLANATIONS =
            Pattern.compile("(<[^>]*>|[#*\\[\\s])*입출력 ?예.{0,8}설명(<[^>]*>|[*:\\]\\s])*");

    private static final Pattern MORE_ITEMS = Pattern.compile("\\s*[-\\d\\[\\]{}\"'\u201c\u2018,].*");
    private static final int MOST_LINES_OF_A_ROW = 200;

    private final Path file;
    private final Headings headings;
    private final List<Table> tables = new ArrayList<>();
    private final List<Integer> leftOut = new ArrayList<>();
    private Separator separator = Separator.SPACE;
    private boolean afterProse;
    private boolean inDocument;
    private boolean inExplanations;

    private PlainTables(Path file, List<String> names) {
        this.file = file;
        this.headings = new Headings(names);
    }

    /** All the tables of a text, in order. {@code names} are those of the parameters. */
    static PlainTables in(Path file, String text, List<String> names) {
        MarkedUpTables document = MarkedUpTables.in(text);
        PlainTables found = new PlainTables(file, names);
        found.read(document);
        return found;
    }

    /** For a text that starts with a row of values. It is read in the judge's order. */
    static PlainTables withoutHeadings(Path file, String text, List<String> names) {
        PlainTables found = new PlainTables(file, names);
        String first = text.lines()
                .filter(line -> !EMPTY_OR_RULER.matcher(line).matches()
                        && !COMMENT.matcher(line).matches())
                .findFirst()
                .orElse("");
        Stream<Separator> fitting = Stream.of(Separator.values())
                .filter(each -> each.isBetweenCellsOf(first)
                        && each.splits(first).stream()
                                .anyMatch(cells -> cells.size() == names.size() + 1
                                        && (each == Separator.TAB
                                                || cells.stream().anyMatch(Columns::isValue))));
        // A row that fits with no separator is still read, so that its error names the line.
        Stream<Separator> likely = Stream.of(first.contains("\t") ? Separator.TAB : Separator.SPACE)
                .filter(any -> first.strip().matches("[-\\d\\[{\"][^(]*"));
        Stream.concat(fitting, likely).findFirst().ifPresent(separator -> {
            found.begin(
                    new Table(
                            new Line(
                                    0,
                                    Stream.concat(names.stream(), Stream.of("result"))
                                            .toList()),
                            List.of()),
                    separator);
            found.read(new MarkedUpTables(List.of(), text.lines().toList()));
        });
        return found;
    }

    List<Table> tables() {
        return tables.stream().filter(table -> !table.rows().isEmpty()).toList();
    }

    boolean isForExamples(Table table) {
        return headings.areForExamples(table);
    }

    /** The numbers of the lines that stand under a table, and are no rows. */
    List<Integer> leftOut() {
        // Headings without a row may have been meant as a row.
        return Stream.concat(
                        leftOut.stream(),
                        tables.stream()
                                .skip(1)
                                .filter(table -> table.rows().isEmpty())
                                .map(table -> table.headings().number()))
                .sorted()
                .toList();
    }

    private void read(MarkedUpTables document) {
        List<String> lines = document.otherLines();
        Map<Integer, List<Table>> marked = document.tables().stream()
                .collect(Collectors.groupingBy(table -> table.headings().number()));
        inDocument = !marked.isEmpty();
        int index = 0;
        while (index < lines.size()) {
            marked.getOrDefault(index + 1, List.of()).forEach(this::addMarkedUp);
            index += take(lines, index);
        }
    }

    /** Returns how many lines it has used. */
    private int take(List<String> lines, int index) {
        String line = lines.get(index);
        boolean hasExamples = tables().stream().anyMatch(this::isForExamples);
        inExplanations |= hasExamples && EXPLANATIONS.matcher(line).matches();
        boolean isAside = inExplanations || COMMENT.matcher(line).matches();
        boolean isUnderARow =
                hasExamples && !afterProse && !lines.get(index - 1).isBlank();
        Headings.Place place = hasExamples ? Headings.Place.AFTER_A_TABLE : Headings.Place.BEFORE_THE_EXAMPLES;
        Optional<Headings.Found> found =
                headings.in(line, index + 1, isAside || isUnderARow ? Headings.Place.UNLIKELY : place, inDocument);
        found.ifPresent(next -> begin(next.table(), next.separator()));
        if (found.isPresent()
                || tables.isEmpty()
                || EMPTY_OR_RULER.matcher(line).matches()) {
            return 1;
        }
        if (isAside) {
            // A comment is named only if it could also be a row.
            if ((inExplanations && !inDocument) || (separator != Separator.SPACE && separator.isIn(line))) {
                leftOut.add(index + 1);
            }
            return 1;
        }
        int last = endOfRow(lines, index);
        return addsRow(String.join("\n", lines.subList(index, last + 1)), index + 1) ? last + 1 - index : 1;
    }

    /** The judge's explanations are HTML. A Markdown table after them may have the learner's own examples. */
    private void addMarkedUp(Table table) {
        if (!inExplanations || (!table.isHtml() && headings.nameEverything(table))) {
            begin(table, Separator.PIPE); // in Markdown, an empty line cuts the later rows off
        } else if (!table.isHtml() || isForExamples(table)) {
            leftOut.add(table.headings().number());
        }
    }

    /** A row goes on in the next line while a quote or a bracket is open. If that never closes, the row is one line. */
    private static int endOfRow(List<String> lines, int first) {
        String row = lines.get(first);
        for (int last = first; last < Math.min(lines.size(), first + MOST_LINES_OF_A_ROW); last++) {
            if (last > first) {
                if (!Separator.hasOpenQuote(row)
                        && !MORE_ITEMS.matcher(lines.get(last)).matches()) {
                    break;
                }
                row += "\n" + lines.get(last);
            }
            if (!Separator.hasOpenQuote(row) && !Separator.hasOpenBracket(row)) {
                return last;
            }
        }
        return first;
    }

    private void begin(Table table, Separator between) {
        tables.add(new Table(table.headings(), new ArrayList<>(table.rows()), table.isHtml()));
        inExplanations = false;
        separator = between;
        afterProse = !table.rows().isEmpty();
    }

    private boolean addsRow(String text, int number) {
        Table table = tables.get(tables.size() - 1);
        int width = table.headings().cells().size();
        List<List<String>> splits = separator.splits(text);
        List<String> cells = splits.stream()
                .filter(split -> split.size() == width)
                .findFirst()
                .orElse(splits.get(separator.hasOnlySpaces(text) ? splits.size() - 1 : 0));
        if (!isRow(text, cells, width)) {
            afterProse = true;
            if (!inDocument || separator != Separator.PIPE || separator.isIn(text)) {
                leftOut.add(number);
            }
            return false;
        }
        if (separator.hasOnlySpaces(text) && cells.size() == width && lacksQuotes(cells, table)) {
            throw new BadInput(message("text.exampleOrNote", file, number));
        }
        if (table.rows().size() > ExampleTable.MOST_EXAMPLES) {
            throw ExampleTable.tooMany(file);
        }
        table.rows()
                .add(new Line(
                        number,
                        separator == Separator.TAB
                                ? unaligned(cells, table.headings().cells())
                                : cells));
        return true;
    }

    /** Directly under the table, a faulty row is likelier than a sentence. Further down, it is the other way round. */
    private boolean isRow(String text, List<String> cells, int width) {
        if (separator == Separator.PIPE && !separator.isIn(text)) {
            return false;
        }
        boolean isSeparated = separator.isIn(text) && separator != Separator.SPACE && separator != Separator.COMMA;
        boolean endsInValue = Columns.isValue(cells.get(cells.size() - 1));
        if (afterProse) {
            return (cells.size() == width && (isSeparated || endsInValue))
                    || (cells.size() > 1
                            && cells.stream().allMatch(cell -> cell.isEmpty() || Columns.isValue(cell))
                            && endsInValue);
        }
        return isSeparated
                || endsInValue
                || Columns.isValue(cells.get(0))
                || (cells.size() == width && !separator.hasOnlySpaces(text))
                || (separator == Separator.COMMA && cells.stream().anyMatch(Columns::isValue));
    }

    private static boolean lacksQuotes(List<String> cells, Table table) {
        List<String> first =
                table.rows().isEmpty() ? List.of() : table.rows().get(0).cells();
        return IntStream.range(0, Math.min(first.size(), cells.size()))
                .anyMatch(i -> Tokens.startsWithQuote(first.get(i)) && !Tokens.startsWithQuote(cells.get(i)));
    }

    /** People line columns up with several tabs. Then each heading still has one value, and no cell is meant to be empty. */
    private static List<String> unaligned(List<String> cells, List<String> headings) {
        Deque<String> values =
                cells.stream().filter(cell -> !cell.isEmpty()).collect(Collectors.toCollection(ArrayDeque::new));
        boolean fits = values.size()
                        == headings.stream()
                                .filter(heading -> !heading.isEmpty())
                                .count()
                && (!headings.get(0).isEmpty() || cells.get(0).isEmpty() || cells.size() < headings.size());
        return fits
                ? headings.stream()
                        .map(heading -> heading.isEmpty() ? "" : values.remove())
                        .toList()
                : cells;
    }
}
