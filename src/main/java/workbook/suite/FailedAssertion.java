package workbook.suite;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import workbook.contract.BadInput;
import workbook.contract.GridDiff;
import workbook.contract.Kata;
import workbook.contract.Literal;
import workbook.contract.Mismatch;
import workbook.contract.Panel;
import workbook.contract.TextWidth;
import workbook.solution.ChildJob;

/** Turns a failed assertion into a sentence, and its arrays into pictures. {@code message} is the assertion's own. */
@API(status = INTERNAL)
public record FailedAssertion(Kata<?> kata, String message) {
    private static final int LONGEST_VALUE = 72;
    private static final int LONGEST_MESSAGE = 300;
    private static final int LINES_SHOWN = 12;

    /** The expected value and the actual one, if the assertion has kept them, in a form that a report can hold. */
    public static @Nullable Object[] valuesOf(Throwable assertion) {
        if (assertion instanceof AssertionFailedError values
                && values.isExpectedDefined()
                && values.isActualDefined()) {
            return sendable(
                    values.getExpected().getEphemeralValue(), values.getActual().getEphemeralValue());
        }
        return new Object[0];
    }

    static @Nullable Object[] sendable(@Nullable Object expected, @Nullable Object actual) {
        return new @Nullable Object[] {ChildJob.sendable(expected), ChildJob.sendable(actual)};
    }

    /** {@code values} has the expected value and the actual one, or is empty. */
    public Mismatch mismatch(@Nullable Object[] values) {
        if (values.length == 0) {
            String said = message.isBlank() ? "An assertion failed." : Literal.cut(message, LONGEST_MESSAGE);
            return new Mismatch(said, "this assertion fails: " + said.replaceFirst("\\.$", ""), List.of());
        }
        Object expected = values[0];
        Object actual = values[1];
        if (isArray(expected) && isArray(actual) && Objects.deepEquals(expected, actual)) {
            String advice =
                    "the arrays hold the same values, but assertEquals asks whether they are one array. Use assertArrayEquals";
            return new Mismatch("Here " + advice + ".", advice, List.of());
        }
        String yours = Literal.shortened(actual, LONGEST_VALUE);
        Optional<Mismatch> drawn = expected == null || actual == null ? Optional.empty() : drawn(expected, actual);
        return drawn.orElseGet(() -> new Mismatch(
                theirWords() + "Expected " + Literal.shortened(expected, LONGEST_VALUE) + ", but yours is " + yours
                        + "." + junitsWords(expected, actual),
                "this assertion gets " + yours + " where it expects " + Literal.shortened(expected, LONGEST_VALUE),
                List.of()));
    }

    private Optional<Mismatch> drawn(Object expected, Object actual) {
        try {
            Optional<Mismatch> cells = kata.grid(expected)
                    .flatMap(wanted -> kata.grid(actual).flatMap(got -> GridDiff.between(wanted, got)));
            if (cells.isPresent()) {
                return cells.map(found -> found.startingWith(theirWords()));
            }
            String wanted = picture(expected);
            String got = picture(actual);
            return wanted.equals(got) || !(wanted + got).contains("\n")
                    ? Optional.empty()
                    : Optional.of(Mismatch.drawn(
                            theirWords() + "Yours differs from what is expected." + junitsWords(expected, actual),
                            labels -> List.of(new Panel(labels.expected(), wanted), new Panel(labels.actual(), got))));
        } catch (BadInput notOfThisKata) {
            return Optional.empty();
        }
    }

    private String picture(Object value) {
        List<String> lines = (isArray(value) ? kata.draw(List.of(value)) : value.toString())
                .lines()
                .toList();
        return lines.stream()
                .limit(LINES_SHOWN)
                .map(line -> TextWidth.cut(line, Panel.SCREEN - 2))
                .collect(Collectors.joining("\n", "", lines.size() > LINES_SHOWN ? "\n..." : ""));
    }

    /** JUnit puts the message that the learner gave to the assertion before an arrow. */
    private String theirWords() {
        int arrow = message.indexOf(" ==> ");
        return arrow < 0 ? "" : Literal.cut(message.substring(0, arrow), LONGEST_MESSAGE) + "\n";
    }

    /** For arrays JUnit names the index that differs, and for values that look alike it names their types. */
    private String junitsWords(@Nullable Object expected, @Nullable Object actual) {
        boolean alike = Literal.shortened(expected, LONGEST_VALUE).equals(Literal.shortened(actual, LONGEST_VALUE));
        return alike || (isArray(expected) && !message.contains("@"))
                ? "\nJUnit says: " + Literal.cut(message.replaceFirst("(?s).* ==> ", ""), LONGEST_MESSAGE)
                : "";
    }

    private static boolean isArray(@Nullable Object value) {
        return value != null && value.getClass().isArray();
    }
}
