package workbook.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.kata;
import static workbook.cli.Workbook.reference;
import static workbook.cli.Workbook.write;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import workbook.cli.Workbook;

/** What goes with a verdict must be true of the case that is drawn. */
class ExplanationTest {
    private static final String PILLAR_CHECK = "if (has(pillars, nearX, nearY) &&";
    private static final String BEAM_CHECK = "if (has(beams, nearX, nearY) &&";
    private static final String ON_BEAM = "has(beams, x - 1, y) || has(beams, x, y)";

    @TempDir
    Path dir;

    @Test
    void ofTwoFaultsTheRuleIsThatOfTheDrawnCaseAndTheOtherIsListed() {
        JsonNode result = check(pillars(
                        ON_BEAM,
                        "has(beams, x - 1, y)",
                        PILLAR_CHECK,
                        "if (nearY == y && has(pillars, nearX, nearY) &&"))
                .warns("It goes wrong at command 3", "Also red: ")
                .json();
        boolean drawnIsRemoval = result.get("input").get(1).get(2).get(3).asInt() == 0;
        List<String> rules = List.of("@pillar-under-pillar", "@build-pillar-on-beam");
        assertEquals(rules.get(drawnIsRemoval ? 0 : 1), result.get("rule").asString());
        assertTrue(result.get("otherRules").toString().contains(rules.get(drawnIsRemoval ? 1 : 0)));
    }

    @Test
    void aFaultThatWeDoNotKnowGetsTheRuleOfItsCaseAndNoName() {
        String firstOnly = "for (int[] p : listParts(pillars, beams)) { return p[2] == PILLAR"
                + " ? isPillarSupported(pillars, beams, p[0], p[1]) : isBeamSupported(pillars, beams, p[0], p[1]); }";
        JsonNode result = check(pillars("for (int nearX = x - 1;", firstOnly + " for (int nearX = x - 1;"))
                .warns("remove the beam at (0, 1)", "leaves the pillar at (1, 1) floating")
                .json();
        assertEquals("@beam-under-pillar", result.get("rule").asString());
        assertTrue(result.get("mistake").isNull());
    }

    @Test
    void aCrashAtTwoEdgesIsToldAsTheCrashThatIsDrawn() {
        String source = pillars(PILLAR_CHECK, "if (nearX >= 0 && pillars[nearX][nearY] &&");
        JsonNode result = check(source)
                .says("looks beyond the right edge after a removal")
                .json();
        assertEquals("crash", result.get("verdict").asString());
        assertEquals("ArrayIndexOutOfBoundsException", result.get("exception").asString());
        assertEquals(
                source.substring(0, source.indexOf("if (nearX >= 0")).lines().count(),
                result.get("line").asLong());
    }

    @Test
    void aMistakeIsNamedInCodeThatGoesItsOwnWayOnceItIsWrong() {
        assertEquals("no-pillar-on-left-end", mistake("""
                import java.util.*;
                class Solution {
                    List<List<Integer>> wall = new ArrayList<>();
                    boolean at(int x, int y, int kind) { return wall.contains(List.of(x, y, kind)); }
                    boolean stands(List<Integer> part) {
                        int x = part.get(0), y = part.get(1);
                        if (part.get(2) == 0) return y == 0 || at(x, y - 1, 0) || at(x - 1, y, 1);
                        return at(x, y - 1, 0) || at(x + 1, y - 1, 0) || (at(x - 1, y, 1) && at(x + 1, y, 1));
                    }
                    public int[][] solution(int n, int[][] build_frame) {
                        for (int[] row : build_frame) {
                            List<Integer> part = List.of(row[0], row[1], row[2]);
                            if (row[3] == 0) wall.remove(part);
                            // This also puts back a part that was never there.
                            if (row[3] == 1 ? stands(part) : !wall.stream().allMatch(this::stands)) wall.add(part);
                        }
                        return wall.stream().map(p -> new int[] {p.get(0), p.get(1), p.get(2)})
                                .sorted(Arrays::compare).toArray(int[][]::new);
                    }
                }
                """));
    }

    @Test
    void aMissingCaseOfRemovalIsNamed() {
        assertEquals(
                "skips-beam-above-left",
                mistake(pillars(BEAM_CHECK, "if ((nearX >= x || nearY == y) && has(beams, nearX, nearY) &&")));
    }

    @Test
    void anEdgeThatIsLeftOutOfTheAnswerIsNamed() {
        assertEquals("right-edge-unlisted", mistake(pillars("x < pillars.length; x++", "x < pillars.length - 1; x++")));
    }

    @Test
    void nullBreaksTheSameRuleAsAnEmptyAnswer() {
        JsonNode result = check("class Solution { int[][] solution(int n, int[][] build_frame) { return null; } }")
                .warns("returned null", "Your answer lacks the pillar at (0, 0)")
                .json();
        assertEquals("@build-pillar", result.get("rule").asString());
    }

    @Test
    void aValueFromTheMiddleOfATieMeetsARedScenarioAndIsNamed() {
        String source = reference(
                "sequence",
                "int[] sums = runningSums(sequence);",
                "int at = java.util.Arrays.binarySearch(sequence, k); if (at >= 0) return new int[] {at, at};"
                        + " int[] sums = runningSums(sequence);");
        kata("test", "sequence", "--solution", write(dir.resolve("Tie.java"), source))
                .exits(1)
                .says("the earliest is taken", "5 5 5 5 5");
        assertEquals("any-single-value", mistake(source));
    }

    @Test
    void aPlainLoopIsNamedAndItsHintsLeadToTheImosMethod() {
        write(started("buildings"), """
                class Solution {
                    public int solution(int[][] board, int[][] skill) {
                        for (int[] one : skill) {
                            for (int row = one[1]; row <= one[3]; row++) {
                                for (int at = one[2]; at <= one[4]; at++) board[row][at] += (2 * one[0] - 3) * one[5];
                            }
                        }
                        return (int) java.util.Arrays.stream(board).flatMapToInt(java.util.Arrays::stream).filter(d -> d > 0).count();
                    }
                }
                """);
        // The plain loop needs minutes, so it is also too slow for a shorter time limit.
        UnaryOperator<Duration> shorter = limit -> limit.dividedBy(3);
        Workbook.withTime(shorter, "check", started("buildings")).exits(1).says("visits every building of every skill");
        Workbook.withTime(shorter, "hint", "buildings", "--dir", dir)
                .exits(0)
                .says("fails the check", "Hint 1 of 3: 250,000 skills");
        Workbook.withTime(shorter, "hint", "buildings", "--dir", dir).exits(0).says("This is the imos method");
    }

    @Test
    void noHintNamesAMethodThatTheLearnerDeleted() {
        write(
                started("blocks"),
                Workbook.onlySolution(Workbook.named("blocks"), reference("blocks", "letFall(cells);", "")));
        hint("blocks");
        hint("blocks");
        String all = hint("blocks").says("Hint 3 of 3").out();
        assertFalse(all.contains("letFall") || all.contains("popMarked"), all);
    }

    private Path started(String kata) {
        Workbook.typing("q\n", "watch", kata, "--dir", dir).exits(0);
        return dir.resolve(kata).resolve("Solution.java");
    }

    private Workbook.Result hint(String kata) {
        return kata("hint", kata, "--dir", dir).exits(0);
    }

    private static String pillars(String... replacements) {
        return Workbook.onlySolution(Workbook.named("pillars"), reference("pillars", replacements));
    }

    private String mistake(String source) {
        return check(source).json().get("mistake").asString();
    }

    private Workbook.Result check(String source) {
        return kata("check", write(dir.resolve("Solution.java"), source), "--seed", 1, "--json")
                .exits(1);
    }
}
