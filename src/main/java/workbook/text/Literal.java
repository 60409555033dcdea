package workbook.text;

import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** Writes a value as the judge does: {@code 14}, {@code "AB"}, {@code [[1,0,0],[1,1,1]]}. */
public final class Literal {
    private Literal() {}

    public static String of(@Nullable Object value) {
        return shortened(value, Integer.MAX_VALUE);
    }

    /** Ends in "..." where the whole would be longer than {@code limit}. */
    public static String shortened(@Nullable Object value, int limit) {
        StringBuilder text = new StringBuilder();
        write(value, text, limit);
        return cut(text.toString(), limit);
    }

    /** Whether the whole value can be written in this many characters. */
    public static boolean fits(@Nullable Object value, int limit) {
        return shortened(value, limit + 1).length() <= limit;
    }

    public static String cut(String text, int limit) {
        return text.length() <= limit ? text : text.substring(0, limit - 3) + "...";
    }

    private static void write(@Nullable Object value, StringBuilder text, int limit) {
        if (value instanceof String string) {
            text.append('"').append(escaped(string, '"')).append('"');
        } else if (value instanceof Character letter) {
            text.append('\'').append(escaped(letter.toString(), '\'')).append('\'');
        } else if (value != null && value.getClass().isArray()) {
            text.append('[');
            for (int i = 0; i < Array.getLength(value) && text.length() <= limit; i++) {
                write(Array.get(value, i), i == 0 ? text : text.append(','), limit);
            }
            text.append(']');
        } else {
            text.append(value);
        }
    }

    private static String escaped(String text, char quote) {
        return text.replace("\\", "\\\\").replace("\n", "\\n").replace(String.valueOf(quote), "\\" + quote);
    }
}
