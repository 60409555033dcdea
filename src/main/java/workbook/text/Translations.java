package workbook.text;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A kata's {@code ko.json}: each English sentence with its translation. A sentence that it lacks stays as it is. */
public record Translations(Map<String, String> sentences) {
    public static final Translations NONE = new Translations(Map.of());

    /** A kata's classes do not know their kata, so they look in every kata that is in use. */
    private static final Map<String, Translations> IN_USE = new ConcurrentHashMap<>();

    /** For the code of a kata: a {@link Sentence} in the learner's language, with its holes filled. */
    public static String say(String english, @Nullable Object... holes) {
        return new Sentence(lookUp(english)).fill(holes);
    }

    /** As {@link #say}, for a text that has no holes. */
    public static String lookUp(String english) {
        return inUse().map(kata -> kata.sentences.get(english))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(english);
    }

    /** As {@link #ofFilled}, in every kata that is in use. */
    public static String lookUpFilled(String english) {
        return inUse().map(kata -> kata.ofFilled(english))
                .filter(text -> !text.equals(english))
                .findFirst()
                .orElse(english);
    }

    public static void use(String kata, Translations translations) {
        IN_USE.put(kata, translations);
    }

    private static Stream<Translations> inUse() {
        return Language.current() == Language.ENGLISH ? Stream.empty() : IN_USE.values().stream();
    }

    /** Adds the sentences of a file. It throws {@link BadInput} with the line of the first error. */
    public Translations with(String file, String json) {
        Map<String, String> all = new HashMap<>(sentences);
        all.putAll(TranslationFile.read(file, json));
        return new Translations(all);
    }

    public String of(String english) {
        return sentences.getOrDefault(english, english);
    }

    /** For a text whose holes are filled already. The longest sentence that fits wins, and its values are translated too. */
    public String ofFilled(String english) {
        if (sentences.isEmpty()
                || sentences.containsKey(english)
                || english.chars().noneMatch(Character::isLetter)) {
            return of(english);
        }
        List<String> withHoles = sentences.keySet().stream()
                .filter(key -> key.contains("%") && !key.matches("%\\S*"))
                .sorted(Comparator.comparing(String::length).reversed().thenComparing(Comparator.naturalOrder()))
                .toList();
        for (String key : withHoles) {
            List<String> values = new Sentence(key).valuesIn(english).orElse(List.of());
            if (!values.isEmpty()) {
                return new Sentence(of(key))
                        .fillWithText(values.stream().map(this::ofFilled).toList());
            }
        }
        return english;
    }
}
