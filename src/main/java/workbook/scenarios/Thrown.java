package workbook.scenarios;

import static workbook.text.Messages.message;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import workbook.code.Fault;
import workbook.kata.parts.Example;
import workbook.picture.Mismatch;
import workbook.text.Arguments;
import workbook.text.BadInput;
import workbook.text.Literal;
import workbook.text.TextWidth;

/**
 * An exception of the solver that a scenario may expect.
 *
 * @param unexpected what ends the scenario if no step expects it
 */
record Thrown(Fault fault, Throwable unexpected) {
    /** As in {@code an IllegalArgumentException with "negative"} or {@code IllegalArgumentException("negative")}. */
    private static final Pattern EXPECTED =
            Pattern.compile("(?:an? )?(exception|[\\w.]*\\p{Lu}\\w*)(?:(?: with |\\()(\".*\")\\)?)?");

    /** Throws {@link Mismatch} unless the call threw what the words say. A subclass and a longer message will do. */
    static void require(String words, Optional<Thrown> thrown, Example.Call call) {
        Matcher expected = EXPECTED.matcher(words.strip());
        if (!expected.matches()) {
            throw new BadInput(message("scenarios.howToExpectException"));
        }
        String name = expected.group(1).equals("exception") ? "Exception" : expected.group(1);
        String text = expected.group(2) == null ? "" : (String) Arguments.value(expected.group(2), String.class, name);
        Optional<Fault> fault = thrown.map(Thrown::fault);
        if (fault.filter(found ->
                        found.isA(name) && found.thrownMessage().orElse("").contains(text))
                .isPresent()) {
            return;
        }
        String actual = fault.map(Thrown::describe)
                .orElseGet(() -> call.method().getReturnType() == void.class
                        ? message("scenarios.throwsNothing")
                        : message("scenarios.returnsValue", Literal.shortened(call.result(), TextWidth.SCREEN)));
        throw new Mismatch(
                message("scenarios.exceptionExpected", words.strip(), actual),
                message("scenarios.exceptionExpectedOfReference", actual, words.strip()),
                List.of());
    }

    /** For an exception that no step has expected. */
    void endScenario() {
        rethrow(unexpected);
    }

    static void rethrow(Throwable unexpected) {
        if (unexpected instanceof Error error) {
            throw error;
        }
        throw (RuntimeException) unexpected;
    }

    private static String describe(Fault fault) {
        String name = fault.exception().orElseThrow();
        return fault.thrownMessage()
                .map(text -> message("scenarios.throwsWithMessage", name, Literal.shortened(text, TextWidth.SCREEN)))
                .orElse(message("scenarios.throwsWithoutMessage", name));
    }
}
