package workbook.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import workbook.code.Reason;
import workbook.code.source.JavaFile;
import workbook.code.source.Javac;
import workbook.code.source.Source;

class MessagesTest {
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]+)\"");
    private static final Pattern HOLE = Pattern.compile("%(?:(\\d)\\$)?[-,.\\d]*[sdf]");
    private static final Path FOLDER = Path.of("src/main/resources/workbook/messages");

    @Test
    void theCodeUsesEachSentenceAndFillsEachOfItsHoles() throws IOException {
        Map<String, String> sentences = new TreeMap<>();
        try (Stream<Path> files = Files.list(FOLDER)) {
            files.map(file -> file.getFileName().toString().replace(".properties", ""))
                    .filter(name -> !name.matches("help|count|fault"))
                    .map(name -> ResourceBundle.getBundle("workbook.messages." + name, Locale.ROOT))
                    .forEach(file -> file.keySet().forEach(key -> sentences.put(key, file.getString(key))));
        }
        Set<String> used = new TreeSet<>();
        for (JavaFile file : source()) {
            file.calls()
                    .filter(call ->
                            call.name().equals("message") && !call.arguments().isEmpty())
                    .forEach(call -> QUOTED.matcher(file.text(call.arguments().get(0)))
                            .results()
                            .map(key -> key.group(1))
                            .filter(key -> !key.matches("(count|fault|)\\..*"))
                            .forEach(key -> {
                                used.add(key);
                                assertEquals(
                                        holes(sentences.getOrDefault(key, "")),
                                        call.arguments().size() - 1,
                                        key);
                            }));
        }
        assertEquals(sentences.keySet(), used);
    }

    @Test
    void eachNounThatIsCountedHasBothForms() throws IOException {
        List<String> nouns = source().stream()
                .flatMap(file -> file.calls()
                        .filter(call ->
                                call.name().equals("count") && call.arguments().size() == 2)
                        .flatMap(call -> QUOTED.matcher(
                                        file.text(call.arguments().get(1)))
                                .results()
                                .map(noun -> noun.group(1))))
                .distinct()
                .toList();
        assertTrue(nouns.contains("row"), nouns::toString);
        nouns.forEach(noun ->
                assertTrue(Messages.has("count." + noun + ".one") && Messages.has("count." + noun + ".many"), noun));
        assertEquals(List.of("1 row", "1,000 rows"), List.of(Messages.count(1, "row"), Messages.count(1_000, "row")));
    }

    @ParameterizedTest
    @EnumSource(Reason.class)
    void eachReasonHasItsSentence(Reason reason) {
        assertTrue(Messages.has("fault." + reason));
    }

    private static int holes(String sentence) {
        return HOLE.matcher(sentence)
                .results()
                .mapToInt(hole -> hole.group(1) == null ? 1 : Integer.parseInt(hole.group(1)))
                .max()
                .orElse(0);
    }

    private static List<JavaFile> source() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"));
                Javac javac = new Javac(List.of())) {
            return files.filter(Files::isRegularFile)
                    .map(Source::read)
                    .filter(source -> source.text().contains("Messages"))
                    .map(javac::read)
                    .toList();
        }
    }
}
