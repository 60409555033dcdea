package workbook.catalog.guess;

import java.lang.reflect.Array;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Declares an argument whose rows are records, such as edges or commands. Each column has limits of its own. */
record Table(Variable table, Numbers numbers, Map<String, List<Sample>> wordLists) {
    void declare(Code code) {
        List<Sample> rows = table.items();
        List<Integer> columns = IntStream.range(0, rows.get(0).length()).boxed().toList();
        boolean hasNumbers = table.type() == int[][].class;
        StringBuilder row = new StringBuilder();
        Map<Integer, String> words = new TreeMap<>();
        // The largest column comes first, so that it can bound the others.
        for (int c : columns.stream()
                .sorted(Comparator.comparingLong(c -> hasNumbers
                        ? -column(c).stream().mapToLong(Sample::number).sum()
                        : c))
                .toList()) {
            Recipe cell = hasNumbers ? number(c) : new Texts(column(c)).any(wordLists);
            row.append(hasNumbers ? "int" : "String")
                    .append(" column")
                    .append(c)
                    .append(" = ")
                    .append(cell.code())
                    .append(";\n");
            words.put(c, "column " + c + " is " + cell.words());
        }
        String type = table.type().getComponentType().getSimpleName();
        row.append("return new ")
                .append(type)
                .append(columns.stream().map(c -> "column" + c).collect(Collectors.joining(", ", " {", "};")));
        boolean isDistinct = table.samples().stream().allMatch(Sample::hasDistinctItems);
        code.declare(
                "%sdice.%s(%sLength, () -> {\n%s}).toArray(%s[]::new);"
                        .formatted(
                                table.declaration(),
                                isDistinct ? "distinctList" : "list",
                                table.name(),
                                row.toString().indent(4),
                                type),
                "in each row of " + table.parameter() + ", " + String.join(", ", words.values())
                        + (isDistinct ? ", and all rows differ" : ""));
    }

    private Recipe number(int column) {
        Numbers.Range range = numbers.range(column(column));
        numbers.add(new Numbers.Known(
                "column" + column,
                "column " + column,
                range.least(),
                sample -> ((int[][]) table.samples().get(sample.example()).value())[sample.row()][column]));
        return new Recipe("dice.number(" + range.arguments() + ")", range.words());
    }

    private List<Sample> column(int column) {
        return Sample.map(table.items(), row -> Array.get(row.value(), column));
    }
}
