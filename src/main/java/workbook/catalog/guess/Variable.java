package workbook.catalog.guess;

import java.util.List;
import workbook.text.PlainTypes;

/** A parameter of {@code solution}, with its value in each example. */
record Variable(String parameter, Class<?> type, List<Sample> samples) {
    /** A table of up to so many columns has a meaning for each. A wider one is a grid. */
    private static final int MOST_COLUMNS = 6;

    /** Its name in the generator, which has a few names of its own. */
    String name() {
        return parameter.matches("dice|i|j|java|Math|column\\d|.+(Length|Width)") ? parameter + "Value" : parameter;
    }

    String declaration() {
        return type.getSimpleName() + " " + name() + " = ";
    }

    List<Sample> items() {
        return Sample.items(samples);
    }

    List<Sample> lengths() {
        return Sample.map(samples, Sample::length);
    }

    /** Whether no example has an item twice, although some example could have. */
    boolean hasDistinctItems() {
        return samples.stream().allMatch(Sample::hasDistinctItems) && items().size() > samples.size();
    }

    /** Whether it is one string, and not a choice between a few words such as "left" and "right". */
    boolean isFreeText() {
        Texts texts = new Texts(samples);
        boolean varies = samples.stream().map(Sample::value).distinct().count() > 1;
        return type == String.class && texts.isFree() && !(varies && texts.isKeyword());
    }

    /** Whether its rows are as long as each other in every example. Strings count as rows if they look like a board. */
    boolean isRectangle() {
        boolean hasRows = PlainTypes.dimensions(type) == 2 || (type == String[].class && looksLikeBoard());
        return hasRows
                && samples.stream()
                        .allMatch(sample -> sample.length() > 0
                                && Sample.items(List.of(sample)).stream()
                                                .map(Sample::length)
                                                .distinct()
                                                .count()
                                        == 1);
    }

    /** Commands such as "next" and "prev" have one length too. A board may mix letters and digits, if its name says what it is. */
    private boolean looksLikeBoard() {
        Texts rows = new Texts(items());
        boolean areCommands = rows.isKeyword() && rows.alphabet().matches("[a-z]{4,}");
        boolean isNamed = PlainTypes.isBoard(parameter) && rows.alphabet().matches("[!-~]+");
        return (isNamed || (rows.isFree() && !areCommands)) && items().stream().anyMatch(row -> row.length() > 1);
    }

    List<Sample> widths() {
        return Sample.map(
                samples, sample -> Sample.items(List.of(sample)).get(0).length());
    }

    /** Whether it is a list of records, such as edges or commands. */
    boolean isTable() {
        List<Integer> widths = items().stream().map(Sample::length).distinct().toList();
        boolean isSquare = items().stream()
                .allMatch(row -> row.length() == samples.get(row.example()).length());
        boolean isBits = type == int[][].class
                && Sample.items(items()).stream().allMatch(cell -> cell.number() == 0 || cell.number() == 1);
        return (type == int[][].class || type == String[][].class)
                && widths.size() == 1
                && widths.get(0) > 0
                && widths.get(0) <= MOST_COLUMNS
                && (widths.get(0) <= 2 || !(isSquare || isBits || PlainTypes.isBoard(parameter)));
    }
}
