package workbook.kata;

import java.lang.reflect.Method;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.Fault;
import workbook.code.sandbox.Answer;
import workbook.picture.Drawing;
import workbook.text.Literal;
import workbook.text.Prose;

/** Writes a call of {@code solution} in the steps that every puzzle has. It writes English, as a kata's own writer does. */
public final class PlainScenario {
    public static final String RUNS = "the solution runs";
    public static final String RETURNS = "it returns";
    private static final String THROWS = "it throws";

    private PlainScenario() {}

    public static String steps(Method solution, Object[] input, Answer right) {
        StringBuilder steps = new StringBuilder();
        for (int i = 0; i < input.length; i++) {
            String name = Drawing.name(solution, i);
            steps.append(step((i == 0 ? "Given " : "And ") + name + " is", name, input[i]));
        }
        return steps + "When " + RUNS + "\n"
                + right.fault()
                        .flatMap(Fault::exception)
                        .map(name -> "Then " + THROWS + " " + name + "\n")
                        .orElseGet(() -> step("Then " + RETURNS, "", right.value()));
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
}
