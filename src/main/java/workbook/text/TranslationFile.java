package workbook.text;

import static workbook.text.Messages.message;

import java.util.HashMap;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Reads a {@code ko.json}. It is apart from {@link Translations}, which must also load in a child JVM that has no libraries. */
final class TranslationFile {
    private TranslationFile() {}

    static Map<String, String> read(String file, String json) {
        Map<String, String> all = new HashMap<>();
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
                return all;
            }
        } catch (JacksonException e) {
            line = e.getLocation() == null ? line : e.getLocation().getLineNr();
        }
        throw new BadInput(message("text.notTranslations", file, line));
    }
}
