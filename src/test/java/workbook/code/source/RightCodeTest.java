package workbook.code.source;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static workbook.cli.Workbook.kata;
import static workbook.cli.Workbook.reference;
import static workbook.cli.Workbook.write;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import workbook.cli.Workbook;

/** Right code is never blamed, and a file that is no solution is told so in words that fit. */
class RightCodeTest {
    private static final String FIRST_LINE = "char[][] cells = new char[m][];";

    @TempDir
    Path dir;

    @Test
    void anArrayOf400MegabytesFits() {
        Path file = file(blocks("byte[] room = new byte[400 << 20]; m += room[7];"));
        Workbook.typing("2 2 AA AA", "solve", "blocks", "--solution", file)
                .exits(0)
                .draws("4\n");
    }

    @Test
    void printingOnEveryCallAndLeavingATimerAreNoFaults() {
        check(blocks("System.out.println(java.util.Arrays.toString(board)); if (m == 30) new java.util.Timer();"))
                .exits(0);
    }

    @Test
    void aSleepStillRunsOutOfTime() {
        Path file = file(blocks("try { Thread.sleep(600_000); } catch (InterruptedException e) {}"));
        JsonNode result = Workbook.withTime(any -> Workbook.SHORT_LIMIT, "check", file, "--json")
                .exits(1)
                .json();
        assertEquals("timeout", result.get("verdict").asString());
    }

    @Test
    void oneSeedGivesOneResult() {
        Path file = file(reference("blocks", "letFall(cells);", ""));
        assertEquals(
                kata("check", file, "--seed", 7).exits(1).out(),
                kata("check", file, "--seed", 7).out());
    }

    @Test
    void aPassWarnsOfWhatTheJudgeWouldNotCompile() {
        check(blocks("record Cell(int r, int c) {}\n\u00a0"))
                .exits(0)
                .says("needs Java 16", "reported to use Java 14", "has a no-break space");
    }

    @Test
    void theLearnersOwnAssertionIsNotTakenForATest() {
        String source = blocks("assertSane(m); m = checked(m);").replace("class Solution {", """
                        import org.junit.jupiter.api.*;
                        import static org.junit.jupiter.api.Assertions.*;
                        class Solution {
                            void assertSane(int m) {}
                            int checked(int m) { assertSane(m); return m; }
                            @Test void pops() { assertEquals(4, solution(2, 2, new String[] {"AA", "AA"})); }
                        """);
        kata("test", "blocks", "--solution", file(source)).exits(0);
    }

    @Test
    void anotherPuzzleWithTheSameTypesIsNotListedAsWrong() {
        write(dir.resolve("Shift.java"), "class Solution { int[] solution(int[] cards, int times) { return cards; } }");
        file(reference("blocks"));
        kata("check", dir).exits(0).says("seem to solve other puzzles", "Shift.java", "1 passed");
    }

    @Test
    void codeThatIsCommentedOutIsToldSo() {
        check(reference("blocks").replaceAll("(?m)^", "// ")).says("the method solution is commented out");
    }

    @Test
    void pythonIsToldThatOnlyJavaIsChecked() {
        Path python = write(dir.resolve("blocks.py"), "def solution(m, n, board):\n    return 0\n");
        kata("check", python).says("is Python", "Only Java is checked");
        kata("check", dir).exits(2).warns("Found no solution", "Only Java is checked");
    }

    private static String blocks(String firstLines) {
        return reference("blocks", FIRST_LINE, firstLines + FIRST_LINE);
    }

    private Path file(String source) {
        return write(dir.resolve("Solution.java"), source);
    }

    private Workbook.Result check(String source) {
        return kata("check", file(source), "--seed", 1);
    }
}
