package workbook.scenarios;

import static workbook.text.Messages.message;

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
import workbook.text.PlainTypes;
import workbook.text.TextWidth;

/** Turns a failed assertion into a sentence, and its arrays into pictures. {@code said} is the assertion's own. */
public record FailedAssertion(Kata kata, String said) {
    private static final int LONGEST_VALUE = 72;
    private static final int LONGEST_MESSAGE = 300;
    private static final int LINES_SHOWN = 13;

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
            String shown = said.isBlank()
                    ? message("scenarios.assertionFailed")
                    : Literal.cut(said.stripIndent().strip(), LONGEST_MESSAGE);
            return new Mismatch(
                    shown, message("scenarios.assertionFailsOnReference", shown.replaceFirst("\\.$", "")), List.of());
        }
        Object expected = values[theirs == Theirs.EXPECTED ? 1 : 0];
        Object actual = values[theirs == Theirs.EXPECTED ? 0 : 1];
        if (PlainTypes.isArray(expected) && PlainTypes.isArray(actual) && Objects.deepEquals(expected, actual)) {
            return new Mismatch(
                    message("scenarios.equalArrays"), message("scenarios.equalArraysOnReference"), List.of());
        }
        String wanted = Literal.shortened(expected, LONGEST_VALUE);
        String got = Literal.shortened(actual, LONGEST_VALUE);
        Optional<Mismatch> drawn = expected == null || actual == null ? Optional.empty() : drawn(expected, actual);
        String sentence = theirs == Theirs.UNKNOWN
                ? message("scenarios.assertionDiffers", wanted, got)
                : message("picture.valuesDiffer", wanted, got);
        Mismatch mismatch = drawn.map(found -> theirs == Theirs.UNKNOWN ? withoutOwner(found) : found)
                .orElseGet(() -> new Mismatch(
                        sentence + librarysWords(expected, actual),
                        message("scenarios.valuesDifferOnReference", got, wanted),
                        List.of()));
        return mismatch.startingWith(
                theirWords() + (theirs == Theirs.EXPECTED ? message("scenarios.argumentsSwapped") + "\n" : ""));
    }

    private static Mismatch withoutOwner(Mismatch drawn) {
        List<Panel> both = drawn.panels();
        return Mismatch.drawn(
                message("scenarios.assertionPicturesDiffer"),
                labels -> List.of(
                        new Panel(message("picture.expected"), both.get(0).picture()),
                        new Panel(message("scenarios.actual"), both.get(1).picture())));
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
                            message("scenarios.picturesDiffer") + librarysWords(expected, actual),
                            labels -> List.of(new Panel(labels.expected(), wanted), new Panel(labels.actual(), got))));
        } catch (BadInput notOfThisKata) {
            return Optional.empty();
        }
    }

    private String picture(Object value) {
        return Panel.cropped(
                PlainTypes.isArray(value) ? kata.pictures().draw(List.of(value)) : value.toString(),
                LINES_SHOWN,
                TextWidth.SCREEN - 2);
    }

    private String theirWords() {
        Matcher words = THEIR_WORDS.matcher(said);
        return words.lookingAt()
                ? Literal.cut(Objects.requireNonNullElse(words.group(1), words.group(2)), LONGEST_MESSAGE) + "\n"
                : "";
    }

    /** For arrays the library names the index that differs, and for values that look alike it names their types. */
    private String librarysWords(@Nullable Object expected, @Nullable Object actual) {
        boolean alike = Literal.shortened(expected, LONGEST_VALUE).equals(Literal.shortened(actual, LONGEST_VALUE));
        return alike || (PlainTypes.isArray(expected) && !said.contains("@"))
                ? "\n"
                        + message(
                                "scenarios.assertionSays",
                                Literal.cut(
                                        said.replaceFirst("\\A" + THEIR_WORDS, "")
                                                .strip()
                                                .replaceAll("\\s*\\R\\s*", " "),
                                        LONGEST_MESSAGE))
                : "";
    }
}
