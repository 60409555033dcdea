package workbook.text;

import static workbook.text.Messages.message;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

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
        int line = 1;
        try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), json)) {
            boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
            while (isObject && parser.nextToken() == JsonToken.PROPERTY_NAME) {
                String english = parser.currentName();
                line = parser.currentTokenLocation().getLineNr();
                if (parser.nextToken() != JsonToken.VALUE_STRING) {
                    break;
                }
                if (!new Sentence(english).holes().equals(new Sentence(parser.getString()).holes())) {
                    throw new BadInput(message("text.holesDiffer", file, line));
                }
                all.put(english, parser.getString());
            }
            if (parser.currentToken() == JsonToken.END_OBJECT && parser.nextToken() == null) {
                return new Translations(all);
            }
        } catch (JacksonException e) {
            line = e.getLocation() == null ? line : e.getLocation().getLineNr();
        }
        throw new BadInput(message("text.notTranslations", file, line));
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
