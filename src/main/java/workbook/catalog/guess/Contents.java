package workbook.catalog.guess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import workbook.text.Literal;
import workbook.text.PlainTypes;

/** Declares the arguments that are not whole numbers. {@link Sizes} has declared their lengths. */
final class Contents {
    private final Code code;
    private final Numbers numbers;
    private final List<Variable> declared = new ArrayList<>();

    Contents(Code code, Numbers numbers) {
        this.code = code;
        this.numbers = numbers;
    }

    void declare(Variable variable) {
        int dimensions = PlainTypes.dimensions(variable.type());
        if (dimensions == 0) {
            declareValue(variable);
        } else if (dimensions == 1) {
            declareList(variable);
        } else if (variable.isTable()) {
            Graph.in(variable, numbers)
                    .ifPresentOrElse(
                            graph -> graph.declare(code),
                            () -> new Table(variable, numbers.copy(), wordLists()).declare(code));
        } else {
            declareGrid(variable);
        }
        declared.add(variable);
    }

    private void declareValue(Variable value) {
        Texts texts = new Texts(value.samples());
        boolean isFree = value.isFreeText();
        Recipe recipe = isFree
                ? texts.ofLength(value.name() + "Length")
                : texts.byWords().orElseGet(() -> item(value.type(), value.samples()));
        code.declare(
                value.declaration() + recipe.code() + ";",
                value.parameter() + (isFree ? " has " : " is ") + recipe.words());
    }

    private void declareList(Variable list) {
        String length = list.name() + "Length";
        String each = "each item of " + list.parameter();
        boolean isDistinct = list.hasDistinctItems();
        Optional<Variable> whole = declared.stream()
                .filter(other -> other.type() == list.type() && isPartOf(list, other))
                .findFirst();
        if (whole.isPresent() && (list.type() == int[].class || list.type() == String[].class)) {
            code.declare(
                    list.declaration() + "dice.some(" + length + ", "
                            + whole.get().name() + ");" + sorting(list),
                    list.parameter() + " is a part of " + whole.get().parameter());
        } else if (list.type() == int[].class) {
            Numbers.Range range = numbers.range(list.items());
            String sorting = sorting(list);
            code.declare(
                    list.declaration() + "dice." + (isDistinct ? "distinct(" : "numbers(") + length + ", "
                            + range.arguments() + ");" + sorting,
                    each + " is " + range.words() + (isDistinct ? ", and they all differ" : "")
                            + (sorting.isEmpty() ? "" : ", in rising order"));
        } else if (list.isRectangle()) {
            new Board(list).declare(code);
        } else if (list.type() == String[].class) {
            Recipe word = item(String.class, list.items());
            code.declare(
                    list.declaration() + "dice." + (isDistinct ? "distinctWords(" : "words(") + length + ", () -> "
                            + word.code() + ");",
                    each + " is " + word.words() + (isDistinct ? ", and they all differ" : ""));
        } else {
            Recipe item = item(list.type().getComponentType(), list.items());
            code.fill(list, List.of(length), item.code(), each + " is " + item.words());
        }
    }

    private void declareGrid(Variable grid) {
        List<Sample> cells = Sample.items(grid.items());
        String width = grid.isRectangle()
                ? grid.name() + "Width"
                : "dice.length("
                        + numbers.range(Sample.map(grid.items(), Sample::length))
                                .arguments() + ")";
        Recipe cell = item(grid.type().getComponentType().getComponentType(), cells);
        String assumption = "each cell of " + grid.parameter() + " is " + cell.words();
        if (grid.type() == int[][].class && grid.isRectangle()) {
            code.declare(
                    "%sdice.grid(%sLength, %s, %s);"
                            .formatted(
                                    grid.declaration(),
                                    grid.name(),
                                    width,
                                    numbers.range(cells).arguments()),
                    assumption);
            new FixedCells(grid).declare(code);
        } else {
            code.fill(grid, List.of(grid.name() + "Length", width), cell.code(), assumption);
        }
    }

    private Recipe item(Class<?> type, List<Sample> samples) {
        if (PlainTypes.isWhole(type)) {
            Numbers.Range range = numbers.range(samples);
            return new Recipe("dice.number(" + range.arguments() + ")", range.words());
        }
        if (type == double.class) {
            DoubleSummaryStatistics seen = samples.stream()
                    .mapToDouble(sample -> (double) sample.value())
                    .filter(Double::isFinite)
                    .summaryStatistics();
            String least = seen.getCount() == 0 ? "0" : Double.toString(seen.getMin());
            String most = seen.getCount() == 0 ? "9" : Double.toString(seen.getMax());
            return new Recipe(
                    "Math.max(" + least + ", dice.decimal(" + least + ", " + most + "))", least + " to " + most);
        }
        if (type == char.class) {
            String alphabet = samples.isEmpty() ? "a" : new Texts(samples).alphabet();
            return new Recipe("dice.letter(" + Recipe.quoted(alphabet) + ")", "one of " + Literal.of(alphabet));
        }
        return type == boolean.class ? new Recipe("dice.flip()", "true or false") : new Texts(samples).any(wordLists());
    }

    private Map<String, List<Sample>> wordLists() {
        Map<String, List<Sample>> lists = new LinkedHashMap<>();
        declared.stream()
                .filter(other -> other.type() == String[].class)
                .forEach(other -> lists.put(other.name(), other.samples()));
        return lists;
    }

    /** Two items are in order by chance too often, so some example must have three. */
    private static String sorting(Variable list) {
        boolean isSorted = list.type() == int[].class
                && list.samples().stream().anyMatch(sample -> sample.length() > 2)
                && list.samples().stream()
                        .allMatch(sample -> Arrays.equals(
                                (int[]) sample.value(),
                                IntStream.of((int[]) sample.value()).sorted().toArray()));
        return isSorted ? "\njava.util.Arrays.sort(" + list.name() + ");" : "";
    }

    private static boolean isPartOf(Variable part, Variable whole) {
        return part.samples().stream().allMatch(sample -> {
            List<Object> rest =
                    new ArrayList<>(whole.samples().get(sample.example()).list());
            return sample.list().stream().allMatch(rest::remove);
        });
    }
}
