package workbook.practice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import workbook.catalog.Catalog;
import workbook.cli.Watcher;
import workbook.cli.Workbook;
import workbook.code.sandbox.SpareJvms;

/** A kata that has only a README, done test-first from an empty folder. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WithoutReferenceTest {
    private static final String GUTTER = "@Test void gutter() { assertEquals(0, Game.score(new int[20])); }";
    private static final String ONES = "@Test void ones() { assertEquals(3, Game.score(rolls(1, 2))); }";
    private static final String SPARE = "@Test void spare() { assertEquals(16, Game.score(rolls(4, 6, 3))); }";
    private static final String STRIKE = "@Test void strike() { assertEquals(24, Game.score(rolls(10, 3, 4))); }";
    private static final String WHOLE_GAME = """
            int score = 0;
            int first = 0;
            for (int frame = 0; frame < 10; frame++) {
                int two = rolls[first] + rolls[first + 1];
                if (rolls[first] == 10) {
                    score += two + rolls[first++ + 2];
                    continue;
                }
                score += two == 10 ? two + rolls[first + 2] : two;
                first += 2;
            }
            return score;""";

    @AutoClose
    private final Catalog catalog = new Catalog(SpareJvms.WITH_FULL_TIME);

    @TempDir
    Path dir;

    @BeforeEach
    void start() {
        kata("new", dir.resolve("bowling")).exits(0).says("without a reference");
        kata("start", dir.resolve("bowling")).exits(0).says("practice/bowling");
    }

    @Test
    void theLogHasTheTrueCyclesAndTheGradeFindsTheTestThatWasLeftOut() throws Exception {
        try (Watcher watcher = new Watcher(catalog, "bowling", dir.resolve("practice"), limit -> limit)) {
            watcher.nextScreen().says("has no test that runs yet", "class BowlingTest {", "bowling/BowlingTest.java");
            saveTests(GUTTER);
            watcher.nextScreen().says("That is a red step", "bowling/Game.java");
            saveGame("return 0;");
            watcher.nextScreen().says("1 passed, 0 failed", "All green");
            saveTests(GUTTER, ONES, SPARE);
            watcher.nextScreen().says("Expected 3, but yours is 0.");
            saveGame("return 0");
            watcher.nextScreen().says("';' expected");
            saveGame(WHOLE_GAME);
            watcher.nextScreen()
                    .says("Your tests still pass if line 6 of Game.java has `false` in place of `rolls[first] == 10`.");
            saveGame("return -1;");
            watcher.nextScreen().says("undo bowling --green");
            kata("undo", "bowling", "--green").exits(0);
            watcher.nextScreen().says("3 passed, 0 failed");
            saveTests(GUTTER, ONES, SPARE, STRIKE);
            assertFalse(watcher.nextScreen().says("4 passed, 0 failed").out().contains("== 10`"));
        }
        kata("log", "bowling").says("R G R b G  R G G", "Cycles from red to green: 2.", "which are not cycles: 1.");
    }

    @Test
    void withoutATestItIsNotGreen() throws IOException {
        saveGame("return 0;");
        assertEquals(
                "skipped",
                kata("test", "bowling", "--json")
                        .exits(1)
                        .warns("class BowlingTest")
                        .json()
                        .get("verdict")
                        .asString());
        kata("grade", "bowling").exits(1).says("no JUnit test");
        kata("list").exits(0).says("no test yet");
        kata().exits(0).says("has no test that runs yet");
    }

    @Test
    void classesStepsAndFeaturesMayLieInPackages() throws IOException {
        save(
                "lane/Pins.java",
                "package bowling.lane; public record Pins(int up) {\n public Pins hit(int n) {\n if (n > up) throw new IllegalArgumentException();\n return new Pins(up - n); } }");
        save("other/Pins.java", "package bowling.other; class Pins {}");
        save("specs/pins.feature", "Feature: Pins\nScenario: Three fall\nWhen 3 pins fall\nThen 7 stand");
        kata("test", "bowling").exits(2).warns("pins.feature:3", "bowling --snippets");
        kata("steps", "bowling", "--snippets").exits(0).says("@When(\"{int} pins fall\")");
        save("specs/PinSteps.java", """
                package bowling.specs;
                import bowling.lane.Pins;
                import io.cucumber.java.en.*;
                public class PinSteps {
                    Pins pins = new Pins(10);
                    @When("{int} pins fall") public void fall(int n) { pins = pins.hit(n); }
                    @Then("{int} stand") public void stand(int n) { org.assertj.core.api.Assertions.assertThat(pins.up()).isEqualTo(n); }
                }""");
        kata("grade", "bowling").exits(0).says("line 3 of Pins.java has `false` in place of `n > up`");

        // The kata's own features use the learner's steps too.
        Workbook.write(
                dir.resolve("bowling/more.feature"),
                "Feature: More\nScenario: Too many\nWhen 11 pins fall\nThen 0 stand");
        Workbook.alone("test", "bowling", "--dir", dir.resolve("practice"))
                .exits(1)
                .says("IllegalArgumentException", "lane/Pins.java:3");
    }

    @Test
    void aTestThatCannotFailEarnsNothingAndAnEndlessEditIsStopped() throws IOException {
        saveGame("int i = 0;\nwhile (i < 20) i += 1 + rolls[i];\nreturn i;");
        saveTests("@Test void idle() { Game.score(new int[20]); assertTrue(true); }");
        JsonNode grade = kata("grade", "bowling", "--json")
                .exits(0)
                .warns("no wrong answer that we tried")
                .json();
        assertEquals(
                List.of(0, 1),
                List.of(grade.get("caught").size(), grade.get("ungraded").size()));
        saveTests("@Test void counts() { assertEquals(20, Game.score(new int[20])); }");
        assertFalse(kata("grade", "bowling").exits(0).out().contains("lacks `i += "));
    }

    @Test
    void codeThatUsesFilesIsNeverRunWithAnEdit() throws IOException {
        saveGame("if (rolls.length == 0) new java.io.File(\"work\").delete();\nreturn 0;");
        saveTests(GUTTER);
        kata("grade", "bowling").exits(0).says("We do not edit code that uses files");
    }

    @Test
    void aNewAttemptStartsEmptyAndLosesNothing() throws IOException {
        Path solution = save("Solution.java", "package bowling; class Solution {}");
        Path deep = save("lane/Pins.java", "package bowling.lane; class Pins {}");
        kata("start", "bowling", "--again").exits(0).says("Attempt 1 is kept");
        assertFalse(Files.exists(solution) || Files.exists(deep));
        kata("undo", "bowling", "--attempt", 1).exits(0);
        assertTrue(Files.exists(solution) && Files.exists(deep));
    }

    @Test
    void theBookHasTheTests() throws IOException {
        saveGame("return 0;");
        saveTests(GUTTER, ONES);
        kata("book", "--mine", "--out", dir.resolve("book")).exits(0);
        String page = Files.readString(dir.resolve("book/bowling.html"));
        assertTrue(page.contains("BowlingTest &gt; gutter") && page.contains("Expected 3, but yours is 0."), page);
        assertFalse(page.contains("The reference"), page);
        assertFalse(kata("book", "--out", dir.resolve("book")).exits(0).err().contains("left out"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve",
                "solution",
                "export",
                "verify",
                "reset",
                "test --reference",
                "check docs/examples/Right.java --kata"
            })
    void aCommandThatNeedsAReferenceSaysSoInOneSentence(String command) {
        String said = kata((Object[]) (command + " bowling").split(" "))
                .exits(2)
                .warns("reference")
                .err();
        assertFalse(said.strip().matches("(?s).*\\.\\s.*"), said);
    }

    @Test
    void codeInTheKatasOwnFolderIsPointedOut() {
        Workbook.write(dir.resolve("bowling/Game.java"), "class Game {}");
        kata("test", "bowling").exits(2).warns("move them into its folder under your practice folder");
    }

    private void saveGame(String body) throws IOException {
        save("Game.java", "package bowling; class Game { static int score(int[] rolls) {\n" + body + "\n} }");
    }

    private void saveTests(String... tests) throws IOException {
        save(
                "BowlingTest.java",
                "package bowling; import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*; class BowlingTest {\n"
                        + "int[] rolls(int... first) { return java.util.Arrays.copyOf(first, 21); }\n"
                        + String.join("\n", tests) + "\n}");
    }

    private Path save(String name, String text) throws IOException {
        Path file = dir.resolve("practice/bowling").resolve(name);
        Files.createDirectories(file.getParent());
        Watcher.replace(Files.writeString(dir.resolve("draft"), text), file);
        return file;
    }

    private Workbook.Result kata(Object... args) {
        return Workbook.withCatalog(
                catalog,
                Stream.concat(Stream.of(args), Stream.of("--dir", dir.resolve("practice")))
                        .toArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"bowling.lane.Pins", "bowling.lane.*"})
    void aTestThatImportsAnUnwrittenPackageIsARedStep(String imported) throws IOException {
        save(
                "PinsTest.java",
                "package bowling;\nimport " + imported
                        + ";\nclass PinsTest { @org.junit.jupiter.api.Test void a() { new Pins(); } }");
        kata().exits(0).says("That is a red step.", "Write what the test imports");
    }
}
