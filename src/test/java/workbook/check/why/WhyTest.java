package workbook.check.why;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import workbook.cli.BlocksFolder;
import workbook.cli.Prices;
import workbook.cli.Workbook;
import workbook.code.source.Source;

class WhyTest extends BlocksFolder {
    /** It looks at one of the two beams that a pillar may carry. */
    private static final String LACKS_A_CASE = """
            import java.util.*;
            class Solution {
                Set<List<Integer>> parts = new HashSet<>();
                boolean has(int x, int y, int k) { return parts.contains(List.of(x, y, k)); }
                boolean floats(int x, int y, int k) {
                    if (!has(x, y, k)) return false;
                    return !held(x, y, k);
                }
                boolean held(int x, int y, int k) {
                    if (k == 0) return y == 0 || has(x, y - 1, 0) || has(x - 1, y, 1) || has(x, y, 1);
                    return has(x, y - 1, 0) || has(x + 1, y - 1, 0) || has(x - 1, y, 1) && has(x + 1, y, 1);
                }
                int[][] solution(int n, int[][] build_frame) {
                    for (int[] c : build_frame) {
                        int x = c[0], y = c[1], k = c[2];
                        if (c[3] == 1) {
                            if (held(x, y, k)) parts.add(List.of(x, y, k));
                            continue;
                        }
                        parts.remove(List.of(x, y, k));
                        if (k == 0 ? floats(x, y + 1, 0) || floats(x, y + 1, 1)
                                : floats(x, y, 0) || floats(x + 1, y, 0) || floats(x - 1, y, 1) || floats(x + 1, y, 1))
                            parts.add(List.of(x, y, k));
                    }
                    return parts.stream().map(p -> new int[] {p.get(0), p.get(1), p.get(2)}).sorted(Arrays::compare).toArray(int[][]::new);
                }
            }
            """;

    private static final String SKIPS_THE_TOP_ROW = solution("r >= 0; r--", "r > 0; r--");

    @Test
    void aMissingCaseShowsAsACheckThatWasNeverMade() {
        Workbook.Result why = traceOnly(write(dir.resolve("Walls.java"), LACKS_A_CASE))
                .exits(1)
                .says("Your code on command 3 (turn 3 of the loop at line 14)", "c=[1,0,0,0]")
                .says("floats(1, 1, 0) returned false", "floats(1, 1, 1) returned false")
                .says(".  17 |", ">  20 |", ".  23 |", "parts before turn 3", "We found no small edit");
        assertFalse(why.out().contains("floats(0, 1, 1)"), why.out());
        assertTrue(why.out().lines().allMatch(line -> line.length() <= 80 || line.contains(".java")), why.out());
    }

    @Test
    void aBusyHelperDoesNotCrowdOutTheOtherCalls() {
        Path mine = write(dir.resolve("Mine.java"), """
                class Solution {
                    int solution(int[] prices) { return last(prices) + busy(); }
                    int last(int[] prices) { return same(prices[prices.length - 1]); }
                    int busy() { for (int i = 0; i < 15; i++) same(0); return 0; }
                    int same(int value) { return value; }
                }""");
        kata("why", mine, "--examples", write(dir.resolve("table.txt"), Prices.TABLE))
                .says("same(9) returned 9", "busy() returned 0", "and 15 calls inside these");
    }

    @Test
    void theFirstCallThatDiffersFromTheReferenceIsShownWithItsGrids() {
        traceOnly(write(dir.resolve("Mine.java"), solution("marked[r + 1][c + 1] = true;", "")))
                .exits(1)
                .says("The first call of findSquares whose", "isSquare(cells, 0, 0) returned true")
                .says("Here the reference returns [[true,true],[true,true]]");
    }

    @Test
    void eachRunTellsOneTierMoreAndTheFileStaysAsItIs() throws IOException {
        Path file = save("Solution.java", SKIPS_THE_TOP_ROW);
        String place =
                "Solution.java:" + new Source(file, SKIPS_THE_TOP_ROW).lineAt(SKIPS_THE_TOP_ROW.indexOf("r > 0"));
        Workbook.Result first = kata("why", "blocks")
                .exits(1)
                .says("Scenario: ", "0 | A B", ">  77 |", "Look at the method letColumnFall().");
        assertFalse(first.out().contains(place), first.out());
        assertFalse(kata("why").says(place).out().contains("r >= 0"));
        kata("why").says("r >= 0; r--", "We have not changed your file.");
        kata("why", "--more").says(".  80 |");
        assertEquals(SKIPS_THE_TOP_ROW, Files.readString(file));
    }

    @Test
    void aFixMayLieInAHelperAndMustPassMyOwnTestsToo(@TempDir Path elsewhere) throws IOException {
        Workbook.alone("start", Prices.kata(elsewhere.resolve("prices")), "--dir", dir)
                .exits(0);
        Path folder = dir.resolve("prices");
        Workbook.write(
                folder.resolve("Solution.java"), Prices.FAST.replace("price - lowest", "Gain.of(price, lowest)"));
        String right = "class Gain {\n  static int of(int a, int b) {\n    return a - b;\n  }\n}\n";
        Path helper = Workbook.write(folder.resolve("Gain.java"), right.replace("a - b", "a + b"));
        JsonNode fix = Workbook.alone("why", "prices", "--json", "--dir", dir)
                .exits(1)
                .json()
                .get("fix");
        assertEquals(
                helper + " [3] " + right,
                fix.get("file").asString() + " " + fix.get("lines") + " "
                        + fix.get("source").asString());

        Workbook.write(folder.resolve("GainTest.java"), """
                class GainTest {
                    @org.junit.jupiter.api.Test void adds() { org.junit.jupiter.api.Assertions.assertEquals(5, Gain.of(3, 2)); }
                }""");
        assertFalse(Workbook.alone("why", "prices", "--json", "--dir", dir)
                .json()
                .get("fix")
                .toString()
                .contains("Gain.java"));
    }

    @Test
    void aTestInsideTheSolutionRunsOnTheEditedCode() {
        save(
                "Solution.java",
                solution(
                        "class Solution {",
                        "class Solution { @org.junit.jupiter.api.Test void pops() { org.junit.jupiter.api.Assertions.assertEquals(4, solution(2, 2, new String[] {\"AA\", \"AA\"})); }",
                        "popped++",
                        "popped--"));
        kata("why", "blocks", "--reveal").exits(1).says("| popped++;");
    }

    @Test
    void aFixThatRestsOnGuessesSaysSoEvenIfAnExampleFailed() {
        kata(
                        "why",
                        prices("Math.max", "Math.min"),
                        "--against",
                        trusted(),
                        "--examples",
                        write(dir.resolve("table.txt"), Prices.TABLE))
                .says("A small edit fixes it", "They are guessed");
    }

    @Test
    void anyPuzzleGetsATraceAndAFixAsJson() {
        JsonNode why = kata("why", prices("j = i + 1", "j = i + 2"), "--against", trusted(), "--json")
                .exits(1)
                .warns("They are guessed")
                .json();
        assertEquals("differs", why.get("verdict").asString());
        JsonNode last = why.get("trace").get(why.get("trace").size() - 1);
        assertEquals(
                "solution 7 0",
                last.get("method").asString() + " " + last.get("line") + " "
                        + last.get("result").asString());
        assertEquals(Prices.RIGHT, why.get("fix").get("source").asString());
    }

    @Test
    void codeThatNeverEndsOnAnyInputIsFixedToo() {
        Path mine = write(dir.resolve("Mine.java"), """
                class Solution {
                    int solution(int[] prices) { return best(prices, 0, prices[0]); }
                    int best(int[] p, int i, int low) {
                        return i == p.length ? 0 : Math.max(p[i] - low, best(p, i, Math.min(low, p[i])));
                    }
                }""");
        kata("why", mine, "--against", trusted(), "--reveal").says("best(p, i + 1, Math.min");
    }

    @Test
    void anEditThatOnlyFixesTheCaseIsNotOffered() {
        Path mine = write(dir.resolve("Mine.java"), Prices.SELLS_FIRST);
        assertTrue(kata("why", mine, "--against", trusted(), "--json")
                .warns("No small edit fixes it.")
                .json()
                .get("fix")
                .isNull());
    }

    @Test
    void examplesAloneGiveATraceButNoFix() {
        kata("why", prices("Math.max", "Math.min"), "--examples", write(dir.resolve("table.txt"), Prices.TABLE))
                .exits(1)
                .says("solution([3,1,4,9]) returned -2", "A few examples cannot verify a fix.");
    }

    @Test
    void aTimeOutShowsItsLoopAndWhatDoesNotChange() {
        Path mine = write(dir.resolve("Mine.java"), Prices.solution("""
                int i = 0, turns = 0, unused = 7;
                while (i < prices.length) {
                    turns++;
                    System.out.println("again".repeat(200));
                    if (prices[i] < 0)
                        i++;
                }
                return 0;"""));
        traceOnly(mine, "--examples", write(dir.resolve("table.txt"), Prices.TABLE))
                .says("We stopped the loop at line 5", ".   9 |", "times in a row", "It printed more.")
                .draws("These did not change in the last 20 turns: prices, i\n");
    }

    @Test
    void aLoopWithoutATestIsNamedByItsOwnLineAndUnseenCallsAreNotCounted() {
        Path mine = write(dir.resolve("Mine.java"), """
                class Solution {
                    record Gain(int value) {}
                    int same(Gain gain) { return gain.value(); }
                    int solution(int[] prices) {
                        int turn = 0;
                        while (true) {
                            prices[0] = same(new Gain(turn++));
                            if (turn == 50) return -1;
                        }
                    }
                }""");
        kata("why", mine, "--examples", write(dir.resolve("table.txt"), Prices.TABLE), "--more")
                .says("the loop at line 6", "same(gain{0}) returned 0", "at least 17 more calls", "prices at the end");
    }

    @Test
    void allThatIsPrintedComesInOrderAndStaysText() {
        Path mine =
                prices("return best;", "for (int i = 0; i < 30; i++) System.out.println(\"\\033[2J\" + i); return -1;");
        Workbook.Result why = kata("why", mine, "--examples", write(dir.resolve("table.txt"), Prices.TABLE), "--more")
                .says("It cuts each loop at 20 turns");
        why.draws(String.join(
                "",
                Stream.iterate(0, i -> i + 1)
                        .limit(30)
                        .map(i -> "  \\u001b[2J" + i + "\n")
                        .toList()));
    }

    @Test
    void theCaseTheLinesThatMatterAndTheFixFitALaptop() {
        Workbook.Result first = kata("why", "docs/examples/Pillars.java").exits(1);
        first.says("Before    Expected   Yours", ">  33 | ", "Look at the method allStand()", "add --more");
        Workbook.Result whole =
                kata("why", "docs/examples/Pillars.java", "--reveal").exits(1);
        whole.says("Before    Expected   Yours", "+  33 | ");
        Stream.of(first, whole).forEach(why -> assertTrue(why.out().lines().count() < 24, why.out()));
    }

    @Test
    void whereThereIsNothingToTraceItSaysWhy() {
        assertTrue(kata("why", "blocks", "--json")
                .exits(0)
                .warns("nothing to trace")
                .json()
                .get("trace")
                .isEmpty());
        save("Solution.java", "class {");
        assertEquals(
                "compile-error", fields(kata("why", "blocks", "--json").exits(1).says("does not compile"), "verdict"));
        kata("start", "sequence");
        kata("why").exits(1).says("Next, write runningSums.", "only when all your methods are written");
        kata("why", "pillars").exits(2).warns("start pillars");
        kata("why", "Missing.java").exits(2).warns("There is no file Missing.java");
        kata("why", "blocks", "--against", trusted()).exits(2).warns("are for a file");
    }

    @Test
    void thePageNeverTakesThePlaceOfMyWork() throws IOException {
        Path mine = prices("Math.max", "Math.min");
        kata("why", "--html", mine).exits(2).warns("must end in .html");
        Path page = write(dir.resolve("notes.html"), "my notes");
        for (int run = 0; run < 2; run++) {
            kata("why", mine, "--examples", write(dir.resolve("table.txt"), Prices.TABLE), "--html", page)
                    .exits(1);
        }
        assertEquals("my notes", Files.readString(dir.resolve("notes.html.bak")));
        assertFalse(Files.exists(dir.resolve("notes.html.2.bak")));
    }

    private Path prices(String right, String wrong) {
        return write(dir.resolve("Mine.java"), Prices.RIGHT.replace(right, wrong));
    }

    private Path trusted() {
        return write(dir.resolve("Right.java"), Prices.FAST);
    }

    /** The search gets no time, and a call that never ends gets little. */
    private Workbook.Result traceOnly(Object... args) {
        return Workbook.withTime(
                limit -> limit.equals(FixSearch.TIME_ALLOWED)
                        ? Duration.ZERO
                        : limit.toSeconds() == 2 ? Workbook.SHORT_LIMIT : limit,
                Stream.concat(Stream.of("why", "--more", "--dir", dir), Stream.of(args))
                        .toArray());
    }
}
