package workbook.text;

import java.util.Locale;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/**
 * Gives the sentences that the workbook shows. They are in {@code src/main/resources/workbook/messages}, in the file
 * that the first word of the key names. A hole is written as for {@link String#format}.
 */
public final class Messages {
    private Messages() {}

    public static String message(String key, @Nullable Object... holes) {
        return String.format(Locale.ROOT, fileOf(key).getString(key), holes);
    }

    public static boolean has(String key) {
        return fileOf(key).containsKey(key);
    }

    /** Gives "1 row" or "1,000 rows" for the noun "row". */
    public static String count(long count, String noun) {
        return message("count." + noun + (count == 1 ? ".one" : ".many"), count);
    }

    private static ResourceBundle fileOf(String key) {
        return ResourceBundle.getBundle("workbook.messages." + key.substring(0, key.indexOf('.')), Locale.ROOT);
    }
}
