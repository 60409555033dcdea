package workbook.input;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import workbook.contract.BadInput;
import workbook.contract.Literal;

/** A cursor over typed arguments: brackets, words and quoted text, with commas and white space between them. */
final class Tokens {
    private static final String OPENING = "[{(";
    private static final String CLOSING = "]})";
    private static final String QUOTES = "\"'\u2018\u2019\u201c\u201d\u201e";
    private static final String BETWEEN = ",;";
    private static final int SHOWN = 24;

    private final String text;
    private final String name;
    private int at;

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

    /** The next word, without its quotes. */
    String word(String expected) {
        if (atEnd() || atOpening() || atClosing()) {
            throw unexpected(expected);
        }
        int start = at;
        if (!nextIsIn(QUOTES)) {
            at = endOfWord(start);
            return text.substring(start, at);
        }
        for (int end = start + 1; end < text.length() && text.charAt(end) != '\n'; end++) {
            if (QUOTES.indexOf(text.charAt(end)) >= 0) {
                at = end + 1;
                return text.substring(start + 1, end);
            }
        }
        throw error("This quote is never closed. Close it on the same line.");
    }

    int number(String expected) {
        int start = at;
        String word = word(expected);
        try {
            return Integer.parseInt(word.replace('\u2212', '-'));
        } catch (NumberFormatException e) {
            at = start;
            throw word.matches("-?\\d+")
                    ? error(found() + " is far beyond every limit of the puzzle.")
                    : unexpected(expected);
        }
    }

    BadInput unexpected(String expected) {
        return error("Expected " + expected + ", but " + (atEnd() ? "the input ends." : "found " + found() + "."));
    }

    BadInput error(String cause) {
        skipBetween();
        long line = 1 + text.chars().limit(at).filter(c -> c == '\n').count();
        int column = at - text.lastIndexOf('\n', at - 1);
        return new BadInput(name + ", line " + line + ", column " + column + ": " + cause);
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
