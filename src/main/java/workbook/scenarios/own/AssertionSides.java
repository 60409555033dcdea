package workbook.scenarios.own;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.code.source.JavaFile;
import workbook.kata.Kata;
import workbook.scenarios.FailedAssertion.Theirs;

/** Tells from the source of an assertion which of its two values came from the code under test. */
record AssertionSides(Kata kata, JavaFile file) {
    private static final Pattern COMPARES =
            Pattern.compile("assert(Array|Iterable)?Equals|assertSame|assertLinesMatch|is(Deep)?EqualTo");

    /** All the words that may stand in a value that is written out. */
    private static final Pattern LITERAL_PARTS = Pattern.compile(
            "\"(\\\\.|[^\"\\\\])*+\"|'(\\\\.|[^'\\\\])*+'|\\bnew\\s+\\w+\\s*\\[|\\b((List|Set|Map)\\.of|Arrays\\.asList|true|false|null|\\d\\w*|(?i:expect|want)\\w*)\\b");

    Theirs atLine(int line) {
        List<Theirs> found = file.calls()
                .filter(call -> COMPARES.matcher(call.name()).matches()
                        && !call.arguments().isEmpty()
                        && lineOf(call) == line)
                .map(this::of)
                .distinct()
                .toList();
        // Other assertions, such as assertTrue, take only one value.
        return found.isEmpty() ? Theirs.ACTUAL : found.size() == 1 ? found.get(0) : Theirs.UNKNOWN;
    }

    /** A stack trace has the line of the opening parenthesis. */
    private int lineOf(JavaFile.MethodCall call) {
        return file.source()
                .lineAt(file.source()
                        .text()
                        .lastIndexOf('(', call.arguments().get(0).start() - 1));
    }

    private Theirs of(JavaFile.MethodCall call) {
        String expected = file.text(call.arguments().get(0));
        if (call.arguments().size() == 1) {
            return isWrittenOut(expected) ? Theirs.ACTUAL : Theirs.UNKNOWN;
        }
        String actual = file.text(call.arguments().get(1));
        if (isWrittenOut(expected) != isWrittenOut(actual)) {
            return isWrittenOut(expected) ? Theirs.ACTUAL : Theirs.EXPECTED;
        }
        return callsTheKata(expected) == callsTheKata(actual)
                ? Theirs.UNKNOWN
                : callsTheKata(actual) ? Theirs.ACTUAL : Theirs.EXPECTED;
    }

    private static boolean isWrittenOut(String value) {
        return LITERAL_PARTS.matcher(value).replaceAll("").chars().noneMatch(Character::isLetter);
    }

    /** Without a reference there are no methods of the kata, and any call is taken for one of the learner's code. */
    private boolean callsTheKata(String value) {
        if (!kata.hasReference()) {
            return value.contains("(");
        }
        return Stream.of(kata.methods().getMethods()).anyMatch(method -> value.contains("." + method.getName() + "("));
    }
}
