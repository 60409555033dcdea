package workbook.text;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives the sentences that the workbook shows. They are in {@code src/main/resources/workbook/messages}, in the file
 * that the first word of the key names. The file whose name ends in _ko has the Korean. Each is a {@link Sentence}.
 */
public final class Messages {
    private Messages() {}

    public static String message(String key, @Nullable Object... holes) {
        return new Sentence(fileOf(key).getString(key)).fill(holes);
    }

    public static boolean has(String key) {
        return fileOf(key).containsKey(key);
    }

    /** Gives "1 row" or "1,000 rows" for the noun "row". Korean has one form for both. */
    public static String count(long count, String noun) {
        return message(
                "count." + noun + (count == 1 && Language.current() == Language.ENGLISH ? ".one" : ".many"), count);
    }

    public static Sentence in(Language language, String key) {
        return language.during(() -> new Sentence(fileOf(key).getString(key)));
    }

    /** The sentence in every language, for reading what the workbook has written. */
    public static List<Sentence> inEveryLanguage(String key) {
        return Stream.of(Language.values()).map(language -> in(language, key)).toList();
    }

    public static ResourceBundle file(String name) {
        // Asked for English, Java would take the file of the system's language.
        Language language = Language.current();
        return ResourceBundle.getBundle(
                "workbook.messages." + name, language == Language.ENGLISH ? Locale.ROOT : language.locale());
    }

    private static ResourceBundle fileOf(String key) {
        return file(key.substring(0, key.indexOf('.')));
    }
}
