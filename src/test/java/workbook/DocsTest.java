package workbook;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import workbook.cli.DocExamples;
import workbook.cli.Workbook;

class DocsTest {
    private static final Pattern COMMANDS = Pattern.compile("(?s)```sh\n(.*?)```");

    private static final Pattern LINK = Pattern.compile("]\\((?!https:)([^)#]*)(?:#([^)]*))?\\)");

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(Stream.of(Path.of("README.md")), docs)
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void aCommandWorksInCmdToo(Path page) throws IOException {
        COMMANDS.matcher(Files.readString(page))
                .results()
                .forEach(block -> assertFalse(block.group(1).matches("(?s).*['#$~;].*"), block.group(1)));
    }

    static List<Path> pagesToRun() throws IOException {
        return "all".equals(System.getProperty("docs")) ? pages() : List.of(Path.of("README.md"));
    }

    @ParameterizedTest
    @MethodSource("pagesToRun")
    void theCommandsRunAndTheScreensAreReal(Path page, @TempDir Path dir) throws IOException {
        DocExamples.run(page, dir);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsSomewhere(Path page) throws IOException {
        for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertTrue(Files.exists(target), link.group());
            assertTrue(link.group(2) == null || anchors(target).contains(link.group(2)), link.group());
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    @Test
    void theKoreanExampleRuns(@TempDir Path dir) throws IOException {
        String text = Files.readString(Path.of("docs/scenarios.md"));
        int start = text.indexOf("\n# language: ko") + 1;
        Path feature = Workbook.write(dir.resolve("ko.feature"), text.substring(start, text.indexOf("```", start)));
        Workbook.kata("test", "blocks", "--reference", feature).exits(0).says("1 passed");
    }
}
