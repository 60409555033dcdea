package workbook.practice.folder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static workbook.cli.Workbook.kata;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.json.JsonMapper;
import workbook.cli.BlocksFolder;
import workbook.cli.Watcher;
import workbook.cli.Workbook;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LogTest extends BlocksFolder {
    private Watcher watcher;

    @AfterEach
    void stop() throws Exception {
        if (watcher != null) {
            watcher.close();
            watcher = null;
        }
    }

    @Test
    void everySaveIsRecordedAndTheLastGreenOneComesBack() throws Exception {
        save("Solution.java", SHORT_FALL);
        watch("wrong");
        saved("Solution.java", "class {", "compile-error");
        saved("Solution.java", RIGHT, "passed");
        saved("Note.java", "class Note {}", "passed");
        saved("Solution.java", SHORT_FALL, "wrong");
        saved("Later.java", "class Later {}", "wrong");
        stop();

        kata("log").exits(0).says("R b G G R  R", "Cycles from red to green: 1.", "stayed green: 1.");
        assertEquals(
                List.of("red", "broken", "green", "green", "red", "red"),
                kata("log", "--json")
                        .out()
                        .lines()
                        .map(line ->
                                JsonMapper.shared().readTree(line).get("state").asString())
                        .toList());
        kata("log", "--save", 4).exits(0).says("was green", "+++ Note.java", "+class Note {}");
        kata("log", "--save", 7).exits(2).warns("Name one from 1 to 6");

        Map<String, String> red = files(file(""));
        kata("undo", "--green").exits(0).says("back at save 4");
        assertEquals(Map.of("Solution.java", RIGHT, "Note.java", "class Note {}"), files(file("")));
        kata("undo", "--green").exits(0).says("already");
        kata("undo").exits(0);
        assertEquals(red, files(file("")));
    }

    /** The tests are compiled once, and must still see each later change. */
    @Test
    void testsFollowEveryChangeToTheSolution() throws IOException {
        saveTests("@Test void own() { assertEquals(1, Solution.ONE); assertEquals(2, new Solution().two()); }\n");
        String members = "static final int ONE = 1; int two() { return 2; }";
        save("Solution.java", solutionWith(members));
        watch("passed");
        saved("Solution.java", solutionWith(members.replace("return 2", "return 3")), "wrong");
        saved("Solution.java", solutionWith(members.replace("= 1", "= 0")), "wrong");
        saved("Solution.java", solutionWith(members.replace("two", "deux")), "compile-error");
        saved("Solution.java", solutionWith(members), "passed");
    }

    @Test
    void aGradeFollowsTheHelperThatATestUses() throws Exception {
        kata("start", "blocks", "--test-first");
        String rows =
                "package blocks; class Rows { final String[] all; Rows() { all = new String[] {\"KK\", \"%s\"}; } }";
        save("Rows.java", rows.formatted("LL"));
        save("Solution.java", solutionWith("Rows unused;"));
        saveTests("@Test void square() { assertEquals(4, play(new Rows().all)); }\n");
        watch("wrong");
        saved("Rows.java", rows.formatted("KK"), "passed");
        kata("log").says("R G");
    }

    @Test
    void withoutAGreenSaveNothingChanges() throws IOException {
        kata("log").exits(0).says("no recorded save");
        kata("undo", "--green").exits(2).warns("nothing is changed");
        assertEquals(RIGHT, Files.readString(file("Solution.java")));
    }

    @Test
    void anAttemptIsPutAsideWholeAndComesBack() throws Exception {
        kata("start", "blocks", "--test-first");

        Files.createDirectory(file("notes"));
        save("notes/idea.txt", "two pointers");
        watch("passed");
        stop();
        Map<String, String> first = files(file(""));

        kata("start", "blocks", "--again").exits(0).says("Attempt 1 is kept whole", "--attempt 1");
        assertEquals(first, files(dir.resolve(".kata/blocks/attempt-1")));
        assertEquals(Set.of("Solution.java", "rules.feature"), files(file("")).keySet());
        kata().says("Next, write solution");
        kata("log").says("Attempt 2 at blocks has no recorded save", "Longest red", "green");
        kata("undo").exits(2).warns("--attempt 1");

        save("Solution.java", "second try");
        kata("start", "blocks", "--no-test-first");
        kata("undo", "--attempt", 1).exits(0).says("Attempt 2 is kept whole");
        assertEquals(first, files(file("")));
        assertEquals("second try", Files.readString(dir.resolve(".kata/blocks/attempt-2/Solution.java")));
        kata("list").says("test-first");
        kata("undo", "--attempt", 9).exits(2).warns("1, 2, 3");
    }

    @Test
    void anAttemptThatCannotBeCopiedIsLeftAsItIs() throws IOException {
        Workbook.write(dir.resolve(".kata/blocks"), "in the way of the copies");
        kata("start", "blocks", "--again").exits(2).warns("Cannot put aside", "Nothing is lost");
        assertEquals(RIGHT, Files.readString(file("Solution.java")));
    }

    private void watch(String verdict) throws IOException {
        watcher = new Watcher(dir, UnaryOperator.identity(), "--json");
        watcher.gives(verdict);
    }

    private void saved(String name, String text, String verdict) throws IOException {
        Watcher.replace(Workbook.write(dir.resolve("draft"), text), file(name));
        watcher.gives(verdict);
    }

    private static Map<String, String> files(Path folder) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                texts.put(folder.relativize(file).toString(), Files.readString(file));
            }
        }
        return texts;
    }
}
