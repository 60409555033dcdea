package workbook.cli;

import java.lang.reflect.Array;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One JSON object on one line, in ASCII so that no charset can spoil it. */
final class Json {
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    /** {@code value} is null, a number, a string, another of these, or an array or list of them. */
    Json with(String name, @Nullable Object value) {
        fields.put(name, value);
        return this;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("{");
        fields.forEach((name, value) -> {
            write(name, text.length() == 1 ? text : text.append(','));
            write(value, text.append(':'));
        });
        return text.append('}').toString();
    }

    private static void write(@Nullable Object value, StringBuilder text) {
        if (value instanceof String string) {
            text.append('"');
            string.chars().forEach(c -> escape((char) c, text));
            text.append('"');
        } else if (value instanceof List<?> list) {
            write(list.toArray(), text);
        } else if (value != null && value.getClass().isArray()) {
            text.append('[');
            for (int i = 0; i < Array.getLength(value); i++) {
                write(Array.get(value, i), i == 0 ? text : text.append(','));
            }
            text.append(']');
        } else {
            text.append(value);
        }
    }

    private static void escape(char c, StringBuilder text) {
        if (c == '"' || c == '\\' || c == '\n') {
            text.append('\\').append(c == '\n' ? 'n' : c);
        } else if (c < ' ' || c > '~') {
            text.append("\\u").append(HexFormat.of().toHexDigits(c));
        } else {
            text.append(c);
        }
    }
}
