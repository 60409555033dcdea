package workbook.text;

import static workbook.text.Messages.message;

import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cursor over typed arguments: brackets, words and quoted text, with commas and white space between them. */
public final class Tokens {
    private static final String OPENING = "[{(";
    private static final String CLOSING = "]})";
    private static final String SINGLE_QUOTES = "'\u2018\u2019";
    private static final String DOUBLE_QUOTES = "\"\u201c\u201d\u201e";
    private static final String BETWEEN = ",;";
    private static final int SHOWN = 24;

    private final String text;
    private final String name;
    private int at;

    /** With an empty {@code name}, messages leave the place to the caller. */
    Tokens(String text, String name) {
        this.text = text;
        this.name = name;
    }

    boolean atEnd() {
        skipBetween();
        return at == text.length();
    }

    boolean atOpening() {
        return nextIsIn(OPENING);
    }

    boolean atClosing() {
        return nextIsIn(CLOSING);
    }

    /** Whether the bracket here follows the name {@code solution}. */
    boolean atCall() {
        return nextIsIn("(")
                && text.substring(Math.max(0, at - SHOWN), at).stripTrailing().endsWith("solution");
    }

    void skipBracket() {
        at++;
    }

    /** How many brackets open here one after another, counting no further than {@code most}. */
    int openings(int most) {
        int start = at;
        int count = 0;
        while (count < most && atOpening()) {
            skipBracket();
            count++;
        }
        at = start;
        return count;
    }

    void skip(Pattern pattern) {
        if (!atEnd()) {
            Matcher matcher = pattern.matcher(text).region(at, text.length());
            if (matcher.lookingAt()) {
                at = matcher.end();
            }
        }
    }

    /** The next word, without its quotes. Inside quotes, a backslash may stand before a quote, a backslash or an n. */
    private String word(String expected) {
        if (atEnd() || atOpening() || atClosing()) {
            throw unexpected(expected);
        }
        int start = at;
        if (!nextIsIn(SINGLE_QUOTES + DOUBLE_QUOTES)) {
            at = endOfWord(start);
            return text.substring(start, at);
        }
        String closing = nextIsIn(SINGLE_QUOTES) ? SINGLE_QUOTES : DOUBLE_QUOTES;
        StringBuilder word = new StringBuilder();
        for (int end = start + 1; end < text.length() && text.charAt(end) != '\n'; end++) {
            char next = text.charAt(end);
            if (closing.indexOf(next) >= 0) {
                at = end + 1;
                return word.toString();
            }
            if (next == '\\' && end + 1 < text.length() && "\"'\\n".indexOf(text.charAt(end + 1)) >= 0) {
                next = text.charAt(++end) == 'n' ? '\n' : text.charAt(end);
            }
            word.append(next);
        }
        throw error(message("text.unclosedQuote"));
    }

    public static boolean startsWithQuote(String text) {
        return !text.isEmpty() && (SINGLE_QUOTES + DOUBLE_QUOTES).indexOf(text.charAt(0)) >= 0;
    }

    /** The next String, char, boolean, long or double. */
    Object value(Class<?> type, String place) {
        if (type == String.class) {
            return word(message("text.someText", place));
        }
        if (type == char.class) {
            return matching("(?s).", message("text.oneCharacter", place)).charAt(0);
        }
        if (type == boolean.class) {
            return Boolean.parseBoolean(matching("(?i)true|false", message("text.trueOrFalse", place)));
        }
        if (type == double.class) {
            return Double.parseDouble(matching(
                    "-?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?|NaN|-?Infinity", message("text.aNumber", place)));
        }
        int start = at;
        BigInteger number = new BigInteger(
                matching("-?\\d{1,30}[lL]?", message("text.wholeNumber", place)).replaceFirst("[lL]", ""));
        if (number.bitLength() >= Long.SIZE) {
            at = start;
            throw error(message("text.tooLargeForLong", found()));
        }
        return number.longValue();
    }

    private String matching(String pattern, String expected) {
        int start = at;
        String word = word(expected).replace('\u2212', '-');
        if (!word.matches(pattern)) {
            at = start;
            throw unexpected(expected);
        }
        return word;
    }

    int number(String expected) {
        int start = at;
        String word = word(expected);
        try {
            return Integer.parseInt(word.replace('\u2212', '-'));
        } catch (NumberFormatException e) {
            at = start;
            throw word.matches("-?\\d+") ? error(message("text.beyondEveryLimit", found())) : unexpected(expected);
        }
    }

    BadInput unexpected(String expected) {
        return error(
                atEnd()
                        ? message("text.expectedButInputEnds", expected)
                        : message("text.expectedButFound", expected, found()));
    }

    BadInput error(String cause) {
        skipBetween();
        long line = 1 + text.chars().limit(at).filter(c -> c == '\n').count();
        int column = at - text.lastIndexOf('\n', at - 1);
        return new BadInput(name.isEmpty() ? cause : message("text.errorAtColumn", name, line, column, cause));
    }

    private String found() {
        int end = atOpening() || atClosing() ? at + 1 : Math.max(at + 1, endOfWord(at));
        return "\"" + Literal.cut(text.substring(at, end), SHOWN) + "\"";
    }

    private int endOfWord(int start) {
        int end = start;
        while (end < text.length()
                && !isBetween(text.charAt(end))
                && OPENING.indexOf(text.charAt(end)) < 0
                && CLOSING.indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return end;
    }

    private boolean nextIsIn(String symbols) {
        return !atEnd() && symbols.indexOf(text.charAt(at)) >= 0;
    }

    /** Comments and the fences of a Markdown code block run to the end of their line. */
    private void skipBetween() {
        while (at < text.length()) {
            if (isBetween(text.charAt(at))) {
                at++;
            } else if (text.startsWith("//", at) || text.startsWith("# ", at) || text.startsWith("```", at)) {
                int end = text.indexOf('\n', at);
                at = end < 0 ? text.length() : end;
            } else {
                return;
            }
        }
    }

    private static boolean isBetween(char c) {
        return Character.isWhitespace(c) || BETWEEN.indexOf(c) >= 0;
    }
}
