package workbook.ui.book;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.kata;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import workbook.cli.Workbook;
import workbook.kata.Kata;
import workbook.kata.parts.Mistake;
import workbook.scenarios.FeatureFile;

class BookTest {
    @TempDir
    static Path dir;

    @BeforeAll
    static void theBookKeepsOtherFilesInItsFolder() throws IOException {
        Path notes = write(dir.resolve("notes.txt"), "mine");
        write(dir.resolve("index.html"), "my own index");
        assertEquals(
                dir.resolve("index.html") + "\n",
                kata("book", "--out", dir)
                        .exits(0)
                        .warns("kept as index.html.bak")
                        .out());
        assertEquals("mine", Files.readString(notes));
        assertEquals("my own index", Files.readString(dir.resolve("index.html.bak")));
    }

    @Test
    void everyScenarioIsDrawnOnASmallPageWhoseLinksAllLeadSomewhere() throws IOException {
        for (Kata kata : Workbook.katas()) {
            Path file = dir.resolve(kata.id() + ".html");
            String page = Files.readString(file);
            assertTrue(Files.size(file) < 300_000, file::toString);
            long scenarios = FeatureFile.of(kata).stream()
                    .mapToLong(feature -> feature.scenarios().size())
                    .sum();
            List<String> examples = examples(page);
            assertEquals(scenarios, examples.size());
            for (String example : examples) {
                assertTrue(example.contains("✓ Passed on the reference") && example.contains("<svg "), example);
            }
            for (String link : found(
                    "(?:href|src)=\"([^\":]*)\"",
                    page + Files.readString(dir.resolve("index.html")).replace("\"#", "\":"))) {
                assertTrue(
                        link.startsWith("#")
                                ? page.contains(" id=\"" + link.substring(1) + '"')
                                : Files.exists(dir.resolve(link)),
                        link);
            }
        }
    }

    @Test
    void aRuleShowsOnlyMistakesOfItsOwn() throws IOException {
        for (Kata kata : Workbook.katas()) {
            for (String rule : found("(?s)<section id=\"(.*?)</section>", page(kata.id()))) {
                String tag = "@" + rule.substring(0, rule.indexOf('"'));
                assertEquals(
                        kata.mistakes().stream()
                                .filter(mistake -> mistake.rule().equals(tag))
                                .map(Mistake::habit)
                                .toList(),
                        found("<p>A wrong solution (.*?)\\.</p>", Parser.unescapeEntities(rule, false)),
                        tag);
            }
        }
    }

    @Test
    void myBookShowsWhatIsRedOrSkippedAndKeepsMyTextAsText(@TempDir Path dir) throws IOException {
        kata("start", "pillars", "--dir", dir);
        write(
                dir.resolve("pillars/Solution.java"),
                Workbook.onlySolution(
                        Workbook.named("pillars"), Workbook.reference("pillars", "y == 0", "y == 0 && x > 0")));
        write(
                dir.resolve("pillars/bad.feature"),
                "Feature: Bad\nScenario without a colon\nGiven an empty wall of size 5");
        write(dir.resolve("pillars/mine.feature"), """
                Feature: <img src=x>
                  @build-pillar
                  Rule: "><b>x
                  Scenario: <script>alert(1)</script>
                    Given an empty wall of size 5
                    When I try to build a pillar at (0, 0)
                    Then the answer lists, in this order:
                      | part   | x | y |
                      | pillar | 0 | 0 |
                  Scenario: Wrong, though the code agrees
                    Given an empty wall of size 5
                    When I try to build a pillar at (0, 0)
                    Then the wall is empty
                  Scenario: A typo
                    Given an empty well
                """);
        kata("book", "--mine", "--out", dir.resolve("book"), "--dir", dir).exits(0);
        String page = Files.readString(dir.resolve("book/pillars.html"));
        List<String> examples = examples(page);
        assertTrue(
                examples.get(0)
                        .matches("(?s).*&lt;script&gt;.*✗ Failed on your code.*By the rules.*</svg>.*Your code<.*"),
                examples.get(0));
        assertTrue(
                examples.get(1).contains("⚠ This scenario has an error")
                        && examples.get(2).contains("There is no step"),
                page);
        assertTrue(examples.get(3).contains("○ Skipped on your code"), examples.get(3));
        assertTrue(page.contains("id=\"build-pillar\"><h3><a href=\"#build-pillar\">A pillar is built"));
        for (String text : List.of(page, Files.readString(dir.resolve("book/index.html")))) {
            assertFalse(text.contains("<script>") || text.contains("<img") || text.contains("<b>x"));
            assertTrue(text.contains("A feature of yours is left out") && text.contains("bad.feature:2"));
        }

        String unstarted = Files.readString(dir.resolve("book/blocks.html"));
        assertTrue(unstarted.contains("Not started") && !unstarted.contains("class=\"passed\""));
    }

    @Test
    void neitherTestFirstNorAWrongScenarioIsTakenForAVerdictOnTheCode(@TempDir Path dir) throws IOException {
        kata("start", "blocks", "--test-first", "--dir", dir);
        write(dir.resolve("blocks/Solution.java"), Workbook.reference("blocks", "letFall(cells);", ""));
        kata("start", "advert", "--dir", dir);
        write(dir.resolve("advert/Solution.java"), Workbook.reference("advert"));
        write(
                dir.resolve("advert/mine.feature"),
                "Feature: Mine\nScenario: A minute\nWhen I read the time 00:01:00\nThen that is 100 seconds");
        kata("book", "--mine", "--out", dir.resolve("book"), "--dir", dir).exits(0);
        String index = Jsoup.parse(dir.resolve("book/index.html")).text();
        new Workbook.Result(0, index, "")
                .says("do not catch every mistake yet. 1 of 1 example passed on your code. You work test-first")
                .says(
                        "44 of 44 examples passed on your code. Fix the scenario \"A minute\". By the rules, that is 60 seconds.",
                        "mine.feature:4");
        assertFalse(index.contains("✓ Passes"));
    }

    private static String page(String kata) throws IOException {
        return Files.readString(dir.resolve(kata + ".html"));
    }

    private static List<String> examples(String page) {
        return found("(?s)<article (.*?)</article>", page);
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
