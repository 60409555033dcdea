package workbook.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static workbook.cli.Workbook.kata;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import workbook.cli.Prices;
import workbook.cli.Workbook;

/** kata check --against, for a puzzle that is no kata. */
class AgainstTest {
    @TempDir
    Path dir;

    @Test
    void aGuessedInputDiffersAndIsShrunkAndExplained() {
        against(Prices.SELLS_FIRST, Prices.RIGHT, "--examples", table())
                .exits(1)
                .says(
                        "Mine.java: differs",
                        "Expected 0, but yours is 1.",
                        "your code may be right",
                        "1 <= prices[i] <= 9",
                        "--save-limits")
                .draws("  Given prices is [2,1]\n  When the solution runs\n  Then it returns 0\n");
    }

    @Test
    void rightCodePassesAndIsNotSaidToBeFast() {
        against(Prices.FAST, Prices.RIGHT, "--examples", table())
                .exits(0)
                .says("passes the 2 examples", "speed was not checked");
    }

    @Test
    void withoutExamplesTheTypesLeadTheGuess() {
        JsonNode result = against(Prices.SELLS_FIRST, Prices.RIGHT, "--json")
                .exits(1)
                .warns("from the types")
                .json();
        assertEquals("differs", result.get("verdict").asString());
        assertEquals(2, result.at("/input/0").size());
    }

    @Test
    void aReadmeBesideTheFileIsFoundAndAFailedExampleIsWrong() {
        write(
                dir.resolve("README.md"),
                "<table><tr><th>prices</th><th>return</th></tr><tr><td>[5, 1]</td><td>0</td></tr></table>");
        against(Prices.SELLS_FIRST, Prices.RIGHT).exits(1).says("Mine.java: wrong", "README.md, example 1");
    }

    @Test
    void aTrustedFileThatFailsAnExampleIsBlamedAndMineIsNot() {
        Workbook.Result run = against(Prices.RIGHT, Prices.solution("return 8;"), "--examples", table());
        run.exits(2).warns("Right.java", "example 2");
        assertFalse(run.out().contains("Mine.java: "), run.out());
    }

    @Test
    void myFileAfterTheTrustedOnesIsToldWhereItBelongs() {
        kata("check", "--against", file("Right.java", Prices.RIGHT), file("Mine.java", Prices.FAST))
                .exits(2)
                .warns("Name your own file before it");
    }

    @Test
    void examplesAloneAreJustRun() {
        kata("check", file("Mine.java", Prices.SELLS_FIRST), "--examples", table())
                .exits(0)
                .says("passes the 2 examples", "--against");
    }

    @Test
    void aSavedCaseIsAnExampleNextTime() throws IOException {
        against(Prices.SELLS_FIRST, Prices.RIGHT, "--examples", table(), "--save")
                .exits(1);
        try (Stream<Path> files = Files.list(dir)) {
            Path saved = files.filter(file -> file.toString().endsWith(".feature"))
                    .findFirst()
                    .orElseThrow();
            kata("check", dir.resolve("Mine.java"), "--examples", saved)
                    .exits(1)
                    .says("Expected 0, but yours is 1.");
            kata("check", dir.resolve("Right.java"), "--examples", saved).exits(0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"throw new IllegalStateException();", "System.exit(0);"})
    void anInputOnWhichATrustedFileBreaksIsDropped(String breaks) {
        String trusted = Prices.FAST.replace(
                "int best", "if (prices.length == 3 && prices[0] == 9 && prices[1] == 9) " + breaks + " int best");
        against(Prices.RIGHT, trusted, "--examples", table()).exits(0).says("on which a trusted file crashes");
    }

    @Test
    void severalTrustedFilesMustAgree() {
        against(Prices.FAST, Prices.SELLS_FIRST, "--against", file("Other.java", Prices.RIGHT), "--examples", table())
                .exits(0)
                .says("on which the trusted files disagree");
    }

    @Test
    void statedLimitsMakeTheVerdictWrong() {
        Path inputs = file("Inputs.java", Prices.inputs("dice.numbers(dice.length(2, 50), 10, 20)"));
        against(Prices.SELLS_FIRST, Prices.RIGHT, "--inputs", inputs)
                .exits(1)
                .says("Mine.java: wrong", "prices = [11,10]");
    }

    @Test
    void statedLimitsAreTimedAtFullSize() {
        Path inputs = file("Inputs.java", Prices.inputs("dice.numbers(dice.length(2, 5_000), 1, 20)"));
        against(Prices.RIGHT, Prices.FAST, "--inputs", inputs).exits(0).says("ms at full size", "5,000");
    }

    @Test
    void aGeneratorThatExitsIsNamedAndTheWorkbookLives() {
        Path inputs = file("Inputs.java", Prices.inputs("new int[] {1}").replace("return", "System.exit(3); return"));
        against(Prices.FAST, Prices.RIGHT, "--inputs", inputs).exits(2).warns("Inputs.java");
    }

    @Test
    void aGridIsDrawnAsAGrid() {
        String total =
                "class Solution { int solution(int[][] board) { int sum = 0; for (int[] row : board) for (int cell : row) sum += cell; return sum; } }";
        String notSquare = total.replace("return sum", "return board.length > 1 && board[0].length > 2 ? 1 : sum");
        against(notSquare, total).exits(1).says("0 | 0 0 0", "1 | 0 0 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
     double solution(int n) { return n / 3.0 + 1e-8; }       | double solution(int n) { return n / 3.0; }        | 0
     double solution(int n) { return n / 3.0 + 1e-4; }       | double solution(int n) { return n / 3.0; }        | 1
     double solution(int n) { return 1e12 + n + 100; }       | double solution(int n) { return 1e12 + n; }       | 0
     List<Integer> solution(int n) { return List.of(n, 1); } | int[] solution(int n) { return new int[] {n, 1}; } | 0
     int[] solution(int n) { return new int[] {n, 2}; }      | List<Integer> solution(int n) { return List.of(n, 1); } | 1
     long solution(long n) { return n * 2; }                 | int solution(int n) { return n + n; }             | 0
     int solution(int n) { return n * 2; }                   | long solution(long n) { return n + n; }           | 0
     int solution(int n) { return n << 30; }                 | long solution(int n) { return (long) n << 30; }   | 1
     boolean solution(char c) { return c != 'b'; }           | boolean solution(char c) { return true; }         | 1
     """)
    void typesThatTheJudgeTakesAlikeAreCompared(String mine, String right, int status) {
        String file = "import java.util.*; class Solution { %s }";
        against(file.formatted(mine), file.formatted(right)).exits(status).says(status == 0 ? ": agrees" : ": differs");
    }

    @Test
    void aSignatureThatIsNotPlainIsRefused() {
        String file = "class Solution { int solution(Object any) { return 0; } }";
        against(file, file).exits(2).warns("plain types");
    }

    private Workbook.Result against(String mine, String right, Object... more) {
        return kata(Stream.concat(
                        Stream.of(
                                "check", file("Mine.java", mine), "--seed", 1, "--against", file("Right.java", right)),
                        Stream.of(more))
                .toArray());
    }

    private Path table() {
        return file("table.txt", Prices.TABLE);
    }

    private Path file(String name, String text) {
        return write(dir.resolve(name), text);
    }

    @Test
    void aTrustedFileThatCrashesWithinStatedLimitsIsNamed() {
        Path inputs = file("Inputs.java", Prices.inputs("new int[0]"));
        against(Prices.RIGHT, Prices.FAST, "--inputs", inputs, "--examples", table())
                .exits(2)
                .warns("Right.java:4", "The input was [[]]");
    }

    @Test
    void anExampleMayHaveStepsAfterItsThen() {
        Path feature = file(
                "a.feature",
                "Feature: A\n Scenario: B\n  Given prices is [1, 3]\n  When the solution runs\n  Then it returns 2\n  And prices is [2]\n");
        kata("check", file("Mine.java", Prices.RIGHT), "--examples", feature)
                .exits(0)
                .says("passes the 1 example");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"60057. x/Solution.java", "kakao/P60057.java", "kakao/문자열_압축.java", "compression/Mine.java"})
    void aPathThatNamesOurKataMakesAWrongFileAnAttemptAtIt(String path) throws IOException {
        Files.createDirectories(dir.resolve(path).getParent());
        file(path, "class Solution { int solution(String s) { return -1; } }");
        kata("check", dir, "--json").exits(1).says("\"kata\":\"compression\",\"verdict\":\"wrong\"");
    }

    @Test
    void aHelperIsNotCheckedInPlaceOfAMethodWithOtherTypes() {
        String file =
                "class Paths { Object best(Object map) { return add(1, 2); } int add(int a, int b) { return a + b; } }";
        against(file, file).exits(2).warns("looks like a helper", "--method add");
        against(file, file, "--method", "add").exits(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Integer.MAX_VALUE", "Long.MIN_VALUE"})
    void aGuessedInputForWhichTheTrustedFileFindsNothingIsDropped(String nothing) {
        String file = "class Solution { long solution(int n) { return n < 2 ? %s : n; } }";
        against(file.formatted("-1"), file.formatted(nothing)).exits(0).says("We dropped 2 inputs");
    }

    @Test
    void aSavedGuessStaysAGuess() throws IOException {
        String feature = against(Prices.SELLS_FIRST, Prices.RIGHT, "--json")
                .json()
                .get("scenario")
                .asString();
        kata("check", dir.resolve("Mine.java"), "--examples", file("a.feature", feature))
                .exits(1)
                .says("Mine.java: differs", "your code may be right");
        kata("check", dir.resolve("Mine.java"), "--examples", file("a.feature", feature.replace("@guessed", "")))
                .exits(1)
                .says("Mine.java: wrong");
    }

    @Test
    void anUnknownStepInAnExampleSuggestsNoCommandThatNeedsAKata() {
        Path feature =
                file("A.FEATURE", "Feature: A\n  Scenario: B\n    Given prices is [1]\n    When the solution goes\n");
        Workbook.Result run = against(Prices.RIGHT, Prices.RIGHT, "--examples", feature);
        run.exits(2).warns("A.FEATURE:4", "the solution runs", "Correct the step");
        assertFalse(run.err().contains("kata steps"), run.err());
    }

    @Test
    void theExamplesDoNotCountAsNewInputs() {
        String file = "class Solution { int solution(String s) { return s.length(); } }";
        against(file, file, "--examples", file("t.txt", "\"1S2D*3T\"\t7\n\"1D#\"\t3\n"))
                .exits(2)
                .warns("only 0 new inputs", "s matches");
    }

    @Test
    void aNarrowBoardIsGuessedAsAGridAndNotAsRecords() {
        String file = "class Solution { int solution(int[][] cells) { return %s; } }";
        against(
                        file.formatted("1"),
                        file.formatted("cells[1][2]"),
                        "--examples",
                        file("t.txt", "[[0,1,1],[1,0,1]]\t1\n"))
                .exits(1)
                .says("0 <= cells[i][j] <= 1");
    }

    @Test
    void aTrustedFileThatAlwaysCrashesIsNamedWithItsLine() {
        against(Prices.RIGHT, Prices.solution("return prices[-1];"))
                .exits(2)
                .warns("No input could be used", "Right.java:4", "The input was");
    }
}
