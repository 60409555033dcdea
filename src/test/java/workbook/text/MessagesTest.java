package workbook.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

    private static final Path FOLDER = Path.of("src/main/resources/workbook/messages");

    @Test
    void theCodeUsesEachSentenceAndFillsEachOfItsHoles() throws IOException {
        Map<String, String> sentences = new TreeMap<>();
        try (Stream<Path> files = Files.list(FOLDER)) {
            files.map(file -> file.getFileName().toString().replace(".properties", ""))
                    .filter(name -> !name.matches("help|count|fault|page|script|.*_ko"))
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
                            .filter(key -> !key.matches("(count|fault|help|)\\..*"))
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

    @Test
    void eachSentenceHasATranslationWithTheSameHoles() throws IOException {
        Map<String, String> english = sentences("[a-z]+\\.properties");
        Map<String, String> korean = sentences(".*_ko\\.properties");
        english.keySet().removeIf(key -> key.matches("count\\..*\\.one"));
        korean.keySet().removeIf(key -> key.matches("(help|usage)\\..*")); // picocli has the English for these
        assertEquals(english.keySet(), korean.keySet());
        english.forEach((key, sentence) -> {
            String translation = korean.get(key);
            assertEquals(new Sentence(sentence).holes(), new Sentence(translation).holes(), key);
            assertEquals(tags(sentence), tags(translation), key);
            assertFalse(SentenceTest.hasFixedParticle(translation), key);
            assertTrue(
                    Language.of(translation) == Language.KOREAN
                            || !translation.matches("(?s).*[a-z]{2} [a-z]{2}.*")
                            || key.matches("watch.firstTest|page.other.*"),
                    key);
        });
    }

    @Test
    void thePagesUseEachOfTheirSentences() throws IOException {
        String pages =
                Bundle.list("workbook/ui/book", "").stream().map(Bundle::read).collect(Collectors.joining());
        sentences("(page|script)\\.properties")
                .keySet()
                .forEach(key -> assertTrue(
                        pages.contains(
                                key.replaceFirst("page\\.(.*)", "[[$1]]").replaceFirst("script\\.(.*)", "\"$1\"")),
                        key));
    }

    @ParameterizedTest
    @EnumSource(Reason.class)
    void eachReasonHasItsSentence(Reason reason) {
        assertTrue(Messages.has("fault." + reason));
    }

    private static List<String> tags(String sentence) {
        return Pattern.compile("\\{\\{.*?}}|\\$\\{.*?}")
                .matcher(sentence)
                .results()
                .map(MatchResult::group)
                .sorted()
                .toList();
    }

    private static Map<String, String> sentences(String fileNames) throws IOException {
        Properties all = new Properties();
        try (Stream<Path> files = Files.list(FOLDER)) {
            for (Path file : files.filter(each -> each.getFileName().toString().matches(fileNames))
                    .toList()) {
                all.load(new StringReader(Files.readString(file)));
            }
        }
        Map<String, String> sentences = new TreeMap<>();
        all.stringPropertyNames().forEach(key -> sentences.put(key, all.getProperty(key)));
        return sentences;
    }

    private static int holes(String sentence) {
        return new Sentence(sentence)
                .holes().keySet().stream().max(Integer::compare).orElse(0);
    }

    private static List<JavaFile> source() throws IOException {
        try (Stream<Path> main = Files.walk(Path.of("src/main/java"));
                Stream<Path> practice = Files.walk(Path.of("src/practice/java"));
                Javac javac = new Javac(List.of())) {
            return Stream.concat(main, practice)
                    .filter(Files::isRegularFile)
                    .map(Source::read)
                    .filter(source -> source.text().contains("Messages"))
                    .map(javac::read)
                    .toList();
        }
    }
}
