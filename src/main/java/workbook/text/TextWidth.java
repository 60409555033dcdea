package workbook.text;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jline.utils.WCWidth;

/** Measures text in the columns of a terminal, where a Korean letter takes two. */
public final class TextWidth {
    /** The columns that a line of ours may fill. */
    public static final int SCREEN = 80;

    /** The rows of a laptop's terminal. */
    public static final int ROWS = 24;

    private static final String MORE = "...";

    /** A line may break at any space but the one inside "(1, 2)". */
    private static final Pattern BREAK = Pattern.compile(" (?!\\d+\\))");

    private TextWidth() {}

    public static int of(String text) {
        return text.codePoints().map(TextWidth::of).sum();
    }

    /** The longest start of the text that fits into this many columns. */
    public static String fitting(String text, int columns) {
        int end = 0;
        for (int used = 0; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            used += of(text.codePointAt(end));
            if (used > columns) {
                break;
            }
        }
        return text.substring(0, end);
    }

    /** Ends the text with "..." if it does not fit into this many columns. */
    public static String cut(String text, int columns) {
        return fitting(text, columns).equals(text) ? text : fitting(text, columns - MORE.length()) + MORE;
    }

    /** Adds spaces until the text fills this many columns. */
    public static String padded(String text, int columns) {
        return text + " ".repeat(Math.max(0, columns - of(text)));
    }

    /** Puts spaces before the text until it fills this many columns. */
    public static String rightAligned(String text, int columns) {
        return " ".repeat(Math.max(0, columns - of(text))) + text;
    }

    /** Breaks a line between its words. */
    public static String wrap(String line, int columns) {
        StringBuilder wrapped = new StringBuilder();
        int used = -1;
        for (String word : BREAK.split(line, -1)) {
            boolean full = used > 0 && used + 1 + of(word) > columns;
            wrapped.append(full ? "\n" : used < 0 ? "" : " ").append(word);
            used = (full ? 0 : used + 1) + of(word);
        }
        return wrapped.toString();
    }

    /** ASCII and Hangul need no table, so most commands never load JLine. */
    private static int of(int character) {
        return character < 0x80
                ? 1
                : '가' <= character && character <= '힣' ? 2 : Math.max(0, WCWidth.wcwidth(character));
    }

    /** Cells with a space between them. A width is as in {@link String#format}: a negative one aligns to the left. The last cell has none. */
    public static String row(int[] widths, Object... cells) {
        return IntStream.range(0, cells.length)
                .mapToObj(i -> i == widths.length
                        ? cells[i].toString()
                        : widths[i] < 0
                                ? padded(cells[i].toString(), -widths[i])
                                : rightAligned(cells[i].toString(), widths[i]))
                .collect(Collectors.joining(" "));
    }
}
