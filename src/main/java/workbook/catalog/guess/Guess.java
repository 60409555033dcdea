package workbook.catalog.guess;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.text.Literal;
import workbook.text.PlainTypes;

/**
 * Limits that nobody has stated. They keep whatever holds in all the examples, since an input that breaks such a habit
 * is often illegal, and right solutions then differ on it.
 *
 * @param assumptions the limits in words, each the middle of a sentence
 * @param source the limits as an {@code Inputs.java}
 */
public record Guess(List<String> assumptions, String source) {
    /** Lengths and numbers may go below those of the examples, down to these, so that a case can be small. */
    static final int SHORTEST = 2;

    static final int SMALLEST = 2;

    private static final Pattern CHARACTER = Pattern.compile("'([ -&(-\\[\\]-~])'");

    /** From the inputs of the examples, or from the types if there are none. */
    public static Guess of(Method solution, List<Object[]> examples, String trustedCode) {
        return examples.isEmpty() ? fromTypes(solution, trustedCode) : fromExamples(solution, examples);
    }

    private static Guess fromExamples(Method solution, List<Object[]> inputs) {
        List<Variable> variables = variables(solution, inputs);
        Code code = new Code();
        Numbers numbers = new Numbers(List.of());
        new Sizes(code, numbers).declare(variables);
        Contents contents = new Contents(code, numbers);
        // A list of distinct names comes before what refers to it, and a long list before a part of it.
        variables.stream()
                .filter(variable -> !PlainTypes.isWhole(variable.type()))
                .sorted(Comparator.<Variable, Boolean>comparing(variable -> PlainTypes.dimensions(variable.type()) != 1)
                        .thenComparing(
                                variable -> variable.type() == String[].class && !new Texts(variable.items()).isFree())
                        .thenComparing(variable -> variable.type().isArray()
                                ? -variable.items().stream()
                                        .map(item -> Literal.of(item.value()))
                                        .distinct()
                                        .count()
                                : 0))
                .forEach(contents::declare);
        return code.finish(variables, "the examples");
    }

    /** Strings are made of a, b and c, and of the characters that the trusted file's code looks for. */
    private static Guess fromTypes(Method solution, String trustedCode) {
        String alphabet = Stream.concat(
                        Stream.of("a", "b", "c"),
                        CHARACTER.matcher(trustedCode).results().map(found -> found.group(1)))
                .distinct()
                .sorted()
                .collect(Collectors.joining());
        List<Variable> variables = variables(solution, List.of());
        Code code = new Code();
        for (Variable variable : variables) {
            String name = variable.parameter();
            Recipe item = ofType(variable.type(), alphabet);
            switch (PlainTypes.dimensions(variable.type())) {
                case 0 -> code.declare(variable.declaration() + item.code() + ";", name + " is " + item.words());
                case 1 ->
                    code.fill(
                            variable,
                            List.of("dice.length(1, 20)"),
                            item.code(),
                            name + " has 1 to 20 items, each " + item.words());
                default -> {
                    code.declare(
                            "int " + variable.name() + "Width = dice.length(1, 8);",
                            "the width of " + name + " is 1 to 8");
                    code.fill(
                            variable,
                            List.of("dice.length(1, 8)", variable.name() + "Width"),
                            item.code(),
                            name + " has 1 to 8 rows, and each cell is " + item.words());
                }
            }
        }
        return code.finish(variables, "the types");
    }

    /** A number by itself is mostly a count, so only those in arrays may be negative. */
    private static Recipe ofType(Class<?> type, String alphabet) {
        int least = type.isArray() ? -100 : 0;
        return switch (type.getSimpleName().replace("[]", "")) {
            case "int", "long" -> new Recipe("dice.number(" + least + ", 100)", least + " to 100");
            case "double" -> new Recipe("dice.decimal(" + least + ", 100)", least + " to 100");
            case "boolean" -> new Recipe("dice.flip()", "true or false");
            case "char" -> new Recipe("dice.letter(" + Recipe.quoted(alphabet) + ")", "one of " + Literal.of(alphabet));
            default ->
                new Recipe(
                        "dice.text(dice.length(1, 10), " + Recipe.quoted(alphabet) + ")",
                        "1 to 10 characters from " + Literal.of(alphabet));
        };
    }

    private static List<Variable> variables(Method solution, List<Object[]> inputs) {
        Parameter[] parameters = solution.getParameters();
        return IntStream.range(0, parameters.length)
                .mapToObj(i -> new Variable(
                        parameters[i].getName(),
                        parameters[i].getType(),
                        Sample.of(inputs.stream().map(input -> input[i]).toList())))
                .toList();
    }
}
