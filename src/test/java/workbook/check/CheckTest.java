package workbook.check;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.kata;
import static workbook.cli.Workbook.reference;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import workbook.cli.Workbook;

class CheckTest {
    private static final String SKIPS_RIGHT_EDGE =
            reference("pillars", "nearX <= x + 1", "nearX <= Math.min(x + 1, pillars.length - 2)");

    @TempDir
    Path dir;

    @Test
    void aFaultIsShrunkDrawnDiagnosedAndSavedAsAScenario() {
        Path file = file(SKIPS_RIGHT_EDGE);
        Workbook.Result result = kata("check", file, "--seed", 7, "--save", "--json", "--dir", dir)
                .exits(1);
        result.warns(
                "It goes wrong at command 3", "That leaves the pillar at (5, 1) floating", "build_frame  [[5,0,0,1]");
        JsonNode json = result.json();
        assertEquals("[5,[[5,0,0,1],[5,1,0,1],[5,0,0,0]]]", json.get("input").toString());
        assertEquals("[[5,0,0],[5,1,0]]", json.get("expected").toString());
        assertEquals("[[5,1,0]]", json.get("actual").toString());
        assertEquals(
                "Your code answers like a solution that never re-checks parts on the right edge.",
                json.get("diagnosis").asString());
        assertEquals(7, json.get("seed").asInt());

        Path saved = dir.resolve("pillars");
        assertEquals(
                1,
                kata("test", "pillars", saved, "--reference", "--json")
                        .exits(0)
                        .json()
                        .get("passed")
                        .asInt());
        kata("test", "pillars", saved, "--solution", file)
                .exits(1)
                .says("Rule: A removal must not leave a part on the right edge");
    }

    @Test
    void aRightFileWithLeakyStaticsThatPrintsAndChangesItsArgumentsPasses() {
        String source = reference(
                "blocks",
                "int total = 0;",
                "board[0] = null; System.out.println(\"\\033[2J\");",
                "class Solution {",
                "class Solution { static int total;");
        check(file(source))
                .exits(0)
                .says(
                        "passed (blocks, seed 1)",
                        "no proof",
                        "a static field keeps its value",
                        "times the reference's",
                        "are ours");
    }

    @Test
    void aFaultThatNoMistakeMatchesGetsItsRuleAndItsStep() {
        Workbook.Result result =
                check(file(reference("blocks", "letColumnFall(cells, c);", "if (c > 0) letColumnFall(cells, c);")));
        result.exits(1)
                .says("The rule that this case breaks is \"Fallen blocks", "first go wrong at \"Round 1", "Yours");
        assertFalse(result.out().contains("like a solution"), result.out());
    }

    @Test
    void aFailureThatStaysLargeIsWrittenToAFileThatSolveReads() {
        Path file = file(
                reference("pillars", "parts.toArray(new int[0][])", "parts.stream().limit(40).toArray(int[][]::new)"));
        Workbook.Result result = check(file, "--save", "--json", "--dir", dir)
                .exits(1)
                .warns("The list names every part once", "The input is in ");
        assertTrue(result.json().get("scenario").isNull());
        Path input = dir.resolve("pillars").toFile().listFiles()[0].toPath();
        assertEquals(
                result.json().get("expected") + "\n",
                kata("solve", "pillars", input).exits(0).out());
    }

    @Test
    void slownessIsReportedApartFromTheAnswers() {
        String stalls = "while (skills.length > 100) java.util.concurrent.locks.LockSupport.park(); sweepRows(marks);";
        Workbook.Result result = Workbook.withTime(
                limit -> Workbook.SHORT_LIMIT,
                "check",
                file(reference("buildings", "sweepRows(marks);", stalls)),
                "--seed",
                1,
                "--json",
                "--save",
                "--dir",
                dir);
        assertEquals(
                "slow",
                result.exits(1)
                        .warns("Answers: right on all", "The limit of 10 s is ours")
                        .json()
                        .get("verdict")
                        .asString());
    }

    @Test
    void whatIsPrintedOrThrownReachesTheScreenAsText() {
        Workbook.Result result =
                check(file(blocks("System.out.print(\"\\033[2J\"); throw new Error(\"\\033]0;\\007\");")));
        result.exits(1).says("crash", "\\u001b]0;\\u0007", "\\u001b[2J", ".java:1");
        assertFalse(result.out().contains("\u001b"));
    }

    @Test
    void junitTestsListResultsAndUtf16KeepTheirLineNumbers() throws IOException {
        String source = """
                import java.util.*;
                import org.junit.jupiter.api.*;
                import static org.assertj.core.api.Assertions.assertThat;
                @DisplayName("기둥") public class 기둥 {
                    @Test void works() {
                        assertThat(solve(5, null)).isEmpty();
                    }
                    private static List<List<Integer>> solve(int n, int build_frame[][]) {
                        if (build_frame.length > 1) throw new IllegalStateException();
                        int[] c = build_frame[0];
                        return c[1] == 0 ? List.of(List.of(c[0], 0, 0)) : List.of();
                    }
                }
                """;
        Path file = Files.write(
                dir.resolve("[1] a.java"), source.replace("\n", "\r\n").getBytes(UTF_16));
        check(file).exits(1).says("crash (pillars", "2 commands", "a.java:9", "Checked 기둥.solve");
    }

    @Test
    void anAmbiguousFileSaysHowToChoose() {
        Path file = file(blocks("return 0;").replace("Solution", "A")
                + blocks("return 1;").replace("Solution", "B"));
        check(file).exits(1).says("no-solution", "--kata blocks --method A.solution", "--method B.solution");
        assertEquals(
                1,
                check(file, "--method", "B.solution", "--json")
                        .json()
                        .get("actual")
                        .asInt());
    }

    @Test
    void aFileThatIsNoSolutionOrNoTextIsRefused() throws IOException {
        check(file("class A { int solution(int n) { return n; } }"))
                .exits(1)
                .says(
                        "int solution(int m, int n, String[] board)",
                        "Found:      int solution(int n)",
                        "--against Right.java");
        check(file("int solution(int m, int n, String[] board) {}")).exits(1).says("inside class Solution { ... }");
        check(file("class {")).exits(1).says("compile-error", ".java:1");
        check(file("/".repeat(1_100_000))).exits(2).warns("over the limit of 1 MB");
        check(Files.write(dir.resolve("A.class"), new byte[] {1, 2, 0, 0, 3}))
                .exits(2)
                .warns("is not text");
        check("pillars").exits(2).warns("Name a file, not a kata");
    }

    @Test
    void aFolderGetsARowForEachSolutionWhateverTheOthersDo() throws IOException {
        write(dir.resolve("a.java"), blocks("System.exit(0); return 0;"));
        write(dir.resolve("b.java"), blocks("return 0"));
        Files.write(dir.resolve("c.java"), new byte[] {1, 2, 0, 0, 3});
        write(Files.createDirectory(dir.resolve("deeper")).resolve("d.java"), SKIPS_RIGHT_EDGE);
        write(
                dir.resolve("other.java"),
                "class Solution { int solution(int[][] points, int[][] routes) { return 0; } }");
        write(dir.resolve("notes.txt"), "");
        write(dir.resolve("tiles.java"), blocks("return null;").replace("int solution", "String solution"));
        write(dir.resolve("divide.java"), "class Solution { int[] solution(int[] xs, int d) { return xs; } }");
        write(dir.resolve("e.java"), blocks("return 0;").replace("String[]", "char[][]"));
        write(dir.resolve("Python.java"), "def solution(s):");
        Workbook.Result result = check(dir)
                .exits(1)
                .says(
                        "5 files: 1 wrong, 1 crash, 1 compile-error, 1 no-solution, 1 bad-input. 5 unrelated files",
                        "other puzzles",
                        "other.java",
                        "b.java: line 1: ';' expected",
                        "c.java: is not text",
                        "e.java: has no method with the types of the judge's");
        assertEquals(
                List.of("Verdict", "crash", "compile-error", "bad-input", "wrong"),
                result.out()
                        .lines()
                        .limit(5)
                        .map(row -> row.replaceFirst(" .*", ""))
                        .toList());
    }

    @Test
    void aKataIsPassedOnlyWhenTheCheckPassesToo() throws IOException {
        kata("start", "blocks", "--dir", dir);
        write(
                dir.resolve("blocks/Solution.java"),
                reference("blocks", "return total;", "return total == 22 ? 0 : total;"));
        kata("test", "blocks", "--dir", dir).exits(0);
        kata("list", "--dir", dir).says("fails the check");
        kata("--dir", dir).exits(0).says("The scenarios pass, but the check", "Expected 22 blocks to pop", "Edit ");
    }

    private static Workbook.Result check(Object... args) {
        return kata(
                Stream.concat(Stream.of("check", "--seed", 1), Stream.of(args)).toArray());
    }

    private static String blocks(String body) {
        return "class Solution { int solution(int m, int n, String[] board) { " + body + " } }";
    }

    private Path file(String source) {
        return write(dir.resolve("Solution.java"), source);
    }
}
