package workbook.practice;

import static workbook.cli.Workbook.kata;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import workbook.cli.CacheFolder;
import workbook.cli.Watcher;
import workbook.cli.Workbook;

/** The log and the hints follow what the learner has written and what their code does now. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OwnCycleTest extends CacheFolder {
    @Test
    void theLogIsGreenWhenTheLearnersOwnTestsAreWhileOurScenariosAreRed() throws Exception {
        save("Solution.java", answering("return 0;"));
        try (Watcher watcher = new Watcher(Workbook.CATALOG, "cache", dir, limit -> limit)) {
            watcher.nextScreen();
            replace("MissTest.java", testing("assertEquals(5, new Solution().solution(1, new String[] {\"a\"}));"));
            watcher.nextScreen().says("Expected 5, but yours is 0.");
            replace("Solution.java", answering("return 5;"));
            watcher.nextScreen().says("JUnit tests: 1 passed", "Rule: ");
            replace("MissTest.java", testing("assertEquals(5, new Solution().costOfMiss());"));
            watcher.nextScreen().says("That is a red step");
            replace("MissTest.java", testing("assertEquals(5, misspelt);"));
            watcher.nextScreen().says("cannot find symbol");
        }
        kata("log", "cache").says("R R G R b", "Cycles from red to green: 1.");
        kata("undo", "cache", "--green").exits(0).says("save 3");
    }

    @Test
    void aHintForARedTestIsAboutARuleThatTheCodeBreaks() throws IOException {
        kata("start", "cache", "--test-first");
        save(
                "Solution.java",
                Workbook.onlySolution(
                                Workbook.named("cache"), Workbook.reference("cache", "equalsIgnoreCase", "equals"))
                        .replaceFirst("package .*", "package cache;"));
        saveTests(
                "@Test void a() { assertEquals(21, new Solution().solution(2, new String[] {\"a\", \"b\", \"A\", \"c\", \"b\"})); }");
        kata("hint", "cache").exits(0).says("Rule: Capital and small letters count as the same");
    }

    @Test
    void aHintDoesNotExplainAMethodThatIsGreen() throws IOException {
        save(
                "Solution.java",
                Workbook.reference("cache", "placeOf(cache, city) >= 0", "List.of(cache).contains(city)"));
        kata("hint", "cache")
                .exits(0)
                .says("Rule: Capital and small letters", "The scenarios of your placeOf are green");
    }

    private static String answering(String body) {
        return "package cache; class Solution { int solution(int cacheSize, String[] cities) { " + body + " } }";
    }

    private static String testing(String body) {
        return "package cache; import static org.junit.jupiter.api.Assertions.*; class MissTest { @org.junit.jupiter.api.Test void a() { "
                + body + " } }";
    }

    private void replace(String name, String text) throws IOException {
        Watcher.replace(Files.writeString(dir.resolve("draft"), text), file(name));
    }
}
