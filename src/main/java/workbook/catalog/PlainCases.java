package workbook.catalog;

import workbook.picture.Drawing;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.kata.Cases;
import workbook.kata.Family;
import workbook.kata.Kata;
import workbook.text.Literal;
import workbook.text.PlainTypes;
import workbook.text.Prose;
import workbook.code.sandbox.Solver;

/** Writes down an input of plain types, in a few words and as steps. It makes no inputs. */
public class PlainCases implements Cases {
    public static final int LONGEST_IN_SUMMARY = 36;
    private static final int LONGEST_IN_SCENARIO = 4_000;
    /** A number beyond this may be the count of a loop, so a slow answer is no sign of an endless one. */
    private static final int HEAVY = 10_000;

    private final Kata<?> kata;

    PlainCases(Kata<?> kata) {
        this.kata = kata;
    }

    /** The steps of a scenario in which {@code solution} gives this answer. */
    public static String steps(Method solution, Object[] input, @Nullable Object answer) {
        StringBuilder steps = new StringBuilder();
        for (int i = 0; i < input.length; i++) {
            steps.append(step(
                    (i == 0 ? "Given " : "And ") + Drawing.name(solution, i) + " is",
                    Drawing.name(solution, i),
                    input[i]));
        }
        return steps + "When " + PlainSteps.RUNS + "\n" + step("Then " + PlainSteps.RETURNS, "", answer);
    }

    @Override
    public List<Family> families() {
        return List.of();
    }

    @Override
    public final String summary(Object[] input) {
        return IntStream.range(0, input.length)
                .mapToObj(i -> summary(Drawing.name(kata.solution(), i), input[i]))
                .collect(Collectors.joining(", "));
    }

    @Override
    public final Optional<String> steps(Object[] input, @Nullable Object wrongAnswer) {
        if (Literal.shortened(input, LONGEST_IN_SCENARIO + 1).length() > LONGEST_IN_SCENARIO) {
            return Optional.empty();
        }
        return Optional.of(steps(kata.solution(), input, Solver.reference(kata).call(kata.solution(), input)))
                .filter(text -> text.length() <= 2 * LONGEST_IN_SCENARIO);
    }

    @Override
    public final boolean isHeavy(Object[] input) {
        return Stream.of(input)
                .anyMatch(value -> value instanceof Number number && Math.abs(number.doubleValue()) > HEAVY);
    }

    /** A grid has a line for each row. */
    private static String step(String words, String name, @Nullable Object value) {
        if (value instanceof Object[] rows
                && rows.length > 1
                && Drawing.grid(name, value).isPresent()) {
            return Prose.withPicture(
                    words + ":", Stream.of(rows).map(Literal::of).collect(Collectors.joining(",\n ", "[", "]")));
        }
        return words + " " + Literal.of(value) + "\n";
    }

    private static String summary(String name, Object value) {
        String whole = Literal.shortened(value, LONGEST_IN_SUMMARY + 1);
        if (whole.length() <= LONGEST_IN_SUMMARY) {
            return name + " = " + whole;
        }
        return name + " of "
                + (value instanceof String text
                        ? Prose.count(text.length(), "character")
                        : Prose.count(
                                Array.getLength(value), PlainTypes.dimensions(value.getClass()) == 2 ? "row" : "item"));
    }
}
