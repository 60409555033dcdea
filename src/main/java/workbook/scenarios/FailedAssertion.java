package workbook.scenarios;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import workbook.kata.Kata;
import workbook.picture.GridDiff;
import workbook.picture.Mismatch;
import workbook.picture.Panel;
import workbook.text.BadInput;
import workbook.text.Literal;
import workbook.text.TextWidth;

/** Turns a failed assertion into a sentence, and its arrays into pictures. {@code message} is the assertion's own. */
public record FailedAssertion(Kata kata, String message) {
    private static final int LONGEST_VALUE = 72;
    private static final int LONGEST_MESSAGE = 300;
    private static final int LINES_SHOWN = 13;
    private static final String SWAPPED =
            "This assertion has the expected value and your result the wrong way round.\n";

    /** JUnit puts the learner's own message before an arrow, and AssertJ puts it in brackets. */
    private static final Pattern THEIR_WORDS = Pattern.compile("(?s)(?:(.*?) ==> |\\[(.*?)] \\R)");

    /** Which of an assertion's two values came from the code under test. People mix up the order of the arguments. */
    public enum Theirs {
        ACTUAL,
        EXPECTED,
        UNKNOWN
    }

    /** {@code values} has the expected value and the actual one, or is empty. */
    public Mismatch mismatch(@Nullable Object[] values, Theirs theirs) {
        if (values.length == 0) {
            String said = message.isBlank()
                    ? "An assertion failed."
                    : Literal.cut(message.stripIndent().strip(), LONGEST_MESSAGE);
            return new Mismatch(said, "this assertion fails: " + said.replaceFirst("\\.$", ""), List.of());
        }
        Object expected = values[theirs == Theirs.EXPECTED ? 1 : 0];
        Object actual = values[theirs == Theirs.EXPECTED ? 0 : 1];
        if (isArray(expected) && isArray(actual) && Objects.deepEquals(expected, actual)) {
            String advice =
                    "the arrays hold the same values, but assertEquals asks whether they are one array. Use assertArrayEquals";
            return new Mismatch("Here " + advice + ".", advice, List.of());
        }
        String wanted = Literal.shortened(expected, LONGEST_VALUE);
        String got = Literal.shortened(actual, LONGEST_VALUE);
        Optional<Mismatch> drawn = expected == null || actual == null ? Optional.empty() : drawn(expected, actual);
        String sentence =
                theirs == Theirs.UNKNOWN ? "The assertion expects %s, but gets %s." : "Expected %s, but yours is %s.";
        Mismatch mismatch = drawn.map(found -> theirs == Theirs.UNKNOWN ? withoutOwner(found) : found)
                .orElseGet(() -> new Mismatch(
                        sentence.formatted(wanted, got) + librarysWords(expected, actual),
                        "this assertion gets " + got + " where it expects " + wanted,
                        List.of()));
        return mismatch.startingWith(theirWords() + (theirs == Theirs.EXPECTED ? SWAPPED : ""));
    }

    private static Mismatch withoutOwner(Mismatch drawn) {
        List<Panel> both = drawn.panels();
        return Mismatch.drawn(
                "The two values of the assertion differ.",
                labels -> List.of(
                        new Panel("Expected", both.get(0).picture()),
                        new Panel("Actual", both.get(1).picture())));
    }

    private Optional<Mismatch> drawn(Object expected, Object actual) {
        try {
            Optional<Mismatch> cells = kata.pictures()
                    .grid(expected)
                    .flatMap(wanted -> kata.pictures().grid(actual).flatMap(got -> GridDiff.between(wanted, got)));
            if (cells.isPresent()) {
                return cells;
            }
            String wanted = picture(expected);
            String got = picture(actual);
            return wanted.equals(got) || !(wanted + got).contains("\n")
                    ? Optional.empty()
                    : Optional.of(Mismatch.drawn(
                            "Yours differs from what is expected." + librarysWords(expected, actual),
                            labels -> List.of(new Panel(labels.expected(), wanted), new Panel(labels.actual(), got))));
        } catch (BadInput notOfThisKata) {
            return Optional.empty();
        }
    }

    private String picture(Object value) {
        return Panel.cropped(
                isArray(value) ? kata.pictures().draw(List.of(value)) : value.toString(),
                LINES_SHOWN,
                TextWidth.SCREEN - 2);
    }

    private String theirWords() {
        Matcher words = THEIR_WORDS.matcher(message);
        return words.lookingAt()
                ? Literal.cut(Objects.requireNonNullElse(words.group(1), words.group(2)), LONGEST_MESSAGE) + "\n"
                : "";
    }

    /** For arrays the library names the index that differs, and for values that look alike it names their types. */
    private String librarysWords(@Nullable Object expected, @Nullable Object actual) {
        boolean alike = Literal.shortened(expected, LONGEST_VALUE).equals(Literal.shortened(actual, LONGEST_VALUE));
        return alike || (isArray(expected) && !message.contains("@"))
                ? "\nThe assertion says: "
                        + Literal.cut(
                                message.replaceFirst("\\A" + THEIR_WORDS, "")
                                        .strip()
                                        .replaceAll("\\s*\\R\\s*", " "),
                                LONGEST_MESSAGE)
                : "";
    }

    private static boolean isArray(@Nullable Object value) {
        return value != null && value.getClass().isArray();
    }
}
