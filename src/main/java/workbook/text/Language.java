package workbook.text;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The languages in which the workbook speaks. */
public enum Language {
    ENGLISH(Locale.ENGLISH),
    KOREAN(Locale.KOREAN);

    /** Holds the value of {@code --lang}. */
    public static final String PROPERTY = "kata.lang";

    public static final String VARIABLE = "KATA_LANG";

    private static final Pattern HANGUL = Pattern.compile("[가-힣]");
    private static final ThreadLocal<Language> FOR_NOW = new ThreadLocal<>();
    private static final Language USUAL = named(System.getenv(VARIABLE))
            .or(() -> named(Locale.getDefault(Locale.Category.DISPLAY).getLanguage()))
            .orElse(ENGLISH);

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    /** The language of {@code --lang}, or else of {@code KATA_LANG}, or else of the system. */
    public static Language current() {
        Language forNow = FOR_NOW.get();
        return forNow != null ? forNow : named(System.getProperty(PROPERTY)).orElse(USUAL);
    }

    /** Takes a code such as "ko", or a locale such as "ko_KR.UTF-8". */
    public static Optional<Language> named(@Nullable String name) {
        return name == null
                ? Optional.empty()
                : Stream.of(values())
                        .filter(language ->
                                language.code().equalsIgnoreCase(name.strip().split("[-_.]", -1)[0]))
                        .findFirst();
    }

    /** The language in which this text is written. */
    public static Language of(String text) {
        return HANGUL.matcher(text).find() ? KOREAN : ENGLISH;
    }

    public String code() {
        return locale.getLanguage();
    }

    Locale locale() {
        return locale;
    }

    /** Gives README.ko.md for README.md. An English file has the plain name. */
    public String file(String name) {
        return this == ENGLISH ? name : name.replaceFirst("(?=\\.\\w+$)", "." + code());
    }

    /** Does some work in this language, on this thread alone. */
    public <T> T during(Supplier<T> work) {
        Language before = FOR_NOW.get();
        FOR_NOW.set(this);
        try {
            return work.get();
        } finally {
            FOR_NOW.set(before);
        }
    }
}
