package workbook.text.table;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.text.table.Table.Line;

/** Tells a line of headings from a sentence, and from a row of words. {@code names} are those of the parameters. */
record Headings(List<String> names) {
    private static final Pattern SENTENCE = Pattern.compile("(\\S+\\s+){4}.*|.*(다\\.|[=≤]).*");
    private static final int LONGEST = 400;

    /** How sure the headings have to be. That depends on where the line stands. */
    enum Place {
        BEFORE_THE_EXAMPLES,
        AFTER_A_TABLE,
        /** Other lines are much likelier here: directly under a row, in a comment, or among the judge's explanations. */
        UNLIKELY
    }

    /** A table that has no rows yet, and what separates its cells. */
    record Found(Table table, Separator separator) {}

    /** {@code inDocument} says that the text has Markdown or HTML tables, and so many sentences too. */
    Optional<Found> in(String text, int number, Place place, boolean inDocument) {
        if (inDocument && !text.contains("\t") && !text.contains("|") && !Columns.isLikeResult(text)) {
            return Optional.empty(); // most lines of a statement end here, which saves time
        }
        return Stream.of(Separator.values())
                .filter(each -> text.length() <= LONGEST && each.isIn(text.strip()))
                .flatMap(each -> each.splits(text).stream()
                        .filter(Headings::areWords)
                        .map(cells -> new Found(new Table(new Line(number, cells), List.of()), each)))
                .filter(found -> fit(found, place, inDocument))
                .findFirst();
    }

    /** Whether a table is meant for examples, even if it does not fit this solution. */
    boolean areForExamples(Table table) {
        return Columns.areForExamples(table.headings().cells())
                || Columns.of(table, names).isPresent();
    }

    boolean nameEverything(Table table) {
        return Columns.of(table, names)
                .filter(columns -> columns.namesParameters() && columns.namesResult())
                .isPresent();
    }

    private boolean fit(Found found, Place place, boolean inDocument) {
        boolean isSure = nameEverything(found.table);
        if (isSure || place == Place.UNLIKELY) {
            return isSure;
        }
        List<String> cells = found.table.headings().cells();
        boolean namesResult = Columns.areForExamples(cells);
        boolean fits = Columns.of(found.table, names).isPresent();
        boolean isFirst = place == Place.BEFORE_THE_EXAMPLES;
        if (found.separator == Separator.SPACE
                || (inDocument && found.separator != Separator.TAB && found.separator != Separator.PIPE)) {
            // Sentences have words such as "return" too.
            return fits
                    && Columns.isLikeResult(cells.get(cells.size() - 1))
                    && (namesResult || (isFirst && !inDocument));
        }
        // A page may go on with a table about something else.
        return namesResult || (isFirst ? fits : found.separator == Separator.TAB);
    }

    private static boolean areWords(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isEmpty()).count() > 1
                && cells.stream()
                        .noneMatch(cell -> SENTENCE.matcher(cell).matches()
                                || (Columns.isValue(cell) && !cell.matches("\"\\p{L}.*\"")));
    }
}
