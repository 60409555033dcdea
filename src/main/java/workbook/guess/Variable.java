package workbook.guess;

import java.util.List;
import workbook.contract.PlainTypes;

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

    /** Whether it is one string, and not a choice between a few words such as "left" and "right". */
    boolean isFreeText() {
        Texts texts = new Texts(samples);
        boolean varies = samples.stream().map(Sample::value).distinct().count() > 1;
        return type == String.class && texts.isFree() && !(varies && texts.isKeyword());
    }

    /** Whether its rows are as long as each other in every example. Strings count as rows if they look like a board. */
    boolean isRectangle() {
        boolean hasRows = PlainTypes.dimensions(type) == 2
                || (type == String[].class
                        && new Texts(items()).isFree()
                        && items().stream().anyMatch(row -> row.length() > 1));
        return hasRows
                && samples.stream()
                        .allMatch(sample -> sample.length() > 0
                                && Sample.items(List.of(sample)).stream()
                                                .map(Sample::length)
                                                .distinct()
                                                .count()
                                        == 1);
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
