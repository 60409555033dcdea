package workbook.scenarios.grade;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static workbook.cli.Workbook.kata;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import workbook.cli.BlocksFolder;
import workbook.cli.Workbook;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Scenario;

class JunitGradeTest extends BlocksFolder {
    /** Our scenarios have a full score, so the same cases as JUnit tests must have one too. */
    @Test
    void junitAloneEarnsAFullScoreAndPassesTheKata() throws IOException {
        kata("start", "blocks", "--test-first").exits(0);
        Files.delete(file("rules.feature"));
        assertFalse(
                kata().says("No scenario or test of yours has run yet").out().contains("green"));
        saveTests("@Test void square() { assertEquals(4, play(\"KK\", \"KK\")); }\n");
        kata().says("Your 1 test catches", "tidy your code", "Write a test for it in " + file("GameTest.java"));

        saveTests(ourGamesAsTests());
        assertEquals("[] []", fields(kata("grade", "blocks", "--json").exits(0), "missed", "invalid"));
        kata("list").says("passed, ");
    }

    @Test
    void theGradeDoesNotDependOnTheLearnersSolution() throws IOException {
        saveTests("@Test void shared() { assertEquals(6, play(\"KKK\", \"KKK\")); }\n");
        String caught = fields(kata("grade", "blocks", "--json").warns("counts four blocks for each square"), "caught");
        save("Solution.java", "class {");
        assertEquals(caught, fields(kata("grade", "blocks", "--json"), "caught"));
    }

    @Test
    void testsThatEarnNothingSayWhy() {
        save("Solution.java", solutionWith("""
                int rounds;
                int twice(int n) { return 2 * n; }
                int whole(String... rows) { return solution(rows.length, rows[0].length(), rows); }"""));
        Path tests = saveTests("""
                @Test void noAssertion() { play("KKK", "KKK"); }
                @Test void wrong() { assertEquals(8, play("KKK", "KKK")); }
                @Test void ownMethod() { assertEquals(4, new Solution().twice(2)); }
                @Test void throughOwnMethod() { assertEquals(6, new Solution().whole("KKK", "KKK")); }
                @Test void ownField() { var s = new Solution(); s.letFall(new char[1][1]); assertEquals(1, s.rounds); }
                @Test void noCall() { assertEquals(2, 1 + 1); }
                @Test void tooSmall() { assertEquals(0, play("K")); }
                @Test void guard() { assertThrows(Error.class, () -> play("KK", "KK")); }
                """);
        Workbook.Result result = kata("grade", "blocks", "--json")
                .exits(1)
                .warns(
                        "asserts nothing",
                        "gets 6 where it expects 8.",
                        "Solution.twice",
                        "Solution.whole",
                        "Solution.rounds")
                .warns("calls none of the kata's methods", "outside the puzzle", "expects an exception");
        assertEquals(
                "[] [T:3,T:4] [T:5,T:6,T:7,T:8,T:9,T:10]",
                fields(result, "caught", "invalid", "ungraded")
                        .replace("\\\\", "\\")
                        .replace(tests.toString(), "T"));
    }

    @Test
    void ownCodeMayBuildTheInputOfAGradedTest() {
        save(
                "Rows.java",
                "package blocks; class Rows { static String[] of(String text) { return text.split(\"/\"); } }");
        saveTests("@Test void shared() { assertEquals(6, play(Rows.of(\"KKK/KKK\"))); }\n");
        assertEquals(
                "[]",
                fields(kata("grade", "blocks", "--json").warns("counts four blocks for each square"), "ungraded"));
    }

    @Test
    void aLongAnswerAndACallInBeforeAllAreGraded() {
        save("Solution.java", solution("public int solution", "public long solution"));
        save("LongTest.java", """
                package blocks; import org.junit.jupiter.api.*;
                class LongTest {
                    static long workbook;
                    @BeforeAll static void play() { workbook = new Solution().solution(2, 3, new String[] {"KKK", "KKK"}); }
                    @Test void six() { Assertions.assertEquals(6L, workbook); }
                    @Test void even() { Assertions.assertEquals(0, workbook % 2); }
                }""");
        assertEquals(
                "[] []",
                fields(
                        kata("grade", "blocks", "--json").warns("counts four blocks for each square"),
                        "ungraded",
                        "invalid"));
    }

    @Test
    void aTestIsNotBlamedForTheCodeThatItNeeds() {
        save(
                "Rows.java",
                "package blocks; class Rows { final String[] all; Rows(String row) { all = new String[] {row, \"LL\"}; } }");
        saveTests(
                "@Test void square() { assertEquals(4, play(new Rows(\"KK\").all)); assertNotNull(new Solution().mine); }\n");
        save("Solution.java", solutionWith("static final String mine = \"\";"));
        assertEquals("[]", fields(kata("grade", "blocks", "--json").warns("it uses Rows"), "invalid"));
        save("Solution.java", solutionWith("static final String mine = \"\""));
        assertEquals(
                "[]",
                fields(
                        kata("grade", "blocks", "--json").exits(1).warns("Solution.java:", "until you fix it"),
                        "invalid"));
    }

    /** Each scenario of ours that plays a game on a drawn board, with the count that it expects. */
    private static String ourGamesAsTests() {
        StringBuilder tests = new StringBuilder();
        for (Scenario scenario : FeatureFile.scenarios(FeatureFile.of(Workbook.named("blocks")))) {
            List<Scenario.Step> steps = scenario.steps();
            if (steps.get(1).words().equals("the game is played")
                    && !steps.get(0).attachment().isEmpty()) {
                String rows = steps.get(0)
                        .attachment()
                        .lines()
                        .map(line -> line.replaceAll("[^A-Z]", ""))
                        .filter(row -> !row.isEmpty())
                        .collect(Collectors.joining("\", \"", "\"", "\""));
                String count = steps.get(2).words().replace("nothing", "0").replaceFirst(" .*", "");
                tests.append(
                        "@Test void game%d() { assertEquals(%s, play(%s)); }\n".formatted(tests.length(), count, rows));
            }
        }
        return tests.toString();
    }

    /** One mistake mixes up rows and columns, and crashes on this board. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        assertTrue(true)                  | false
        assertEquals(score, score)        | false
        assertNotNull(score)              | false
        assertTrue(score + 1 > score)     | false
        assertEquals(0, score)            | true
        """)
    void aTestEarnsFromACrashOnlyIfItCanFail(String assertion, boolean earns) throws IOException {
        saveTests("@Test void a() { int score = new Solution().solution(2, 3, new String[] {\"ABC\", \"DEF\"}); "
                + assertion + "; }");
        JsonNode grade = kata("grade", "blocks", "--json").exits(1).json();
        assertEquals(
                List.of(earns, earns),
                List.of(!grade.get("caught").isEmpty(), grade.get("ungraded").isEmpty()));
    }
}
