package workbook.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.kata;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import workbook.cli.Workbook;

/** Each folder has a statement, a right file, and a file that passes the examples and fails a hidden test. */
class HiddenTestsTest {
    private static final Path CASES = Path.of("src/test/resources/limits");

    @TempDir
    Path dir;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            all-zeros     | cards = [0,0]
            doubled-space | s matches [^ ]+( [^ ]+)*
            long-digits   | NumberFormatException
            not-sorted    | the statement does not promise it
            not-square    | map[0].length == map.length
            overflow      | An int overflows on this case
            lists         | nums = [-1]
            """)
    void theStatementLeadsToTheFault(String puzzle, String words) {
        against(puzzle, "Mine.java").exits(1).says("Mine.java: differs", words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"doubled-space", "long-digits", "not-sorted", "not-square", "overflow", "lists"})
    void theRightFileAgreesWithItself(String puzzle) {
        against(puzzle, "Right.java").exits(0).says("Right.java: agrees", "Not tried:");
    }

    @Test
    void aCrashWithoutATrustedFileIsSuspect() {
        alone("long-digits").exits(1).says("Mine.java: suspect", "Mine.java:7");
    }

    @Test
    void anOverflowAloneHasItsLineAndChangesNoVerdict() {
        JsonNode result = alone("overflow", "--json").exits(0).json();
        assertEquals("agrees", result.get("verdict").asString());
        assertEquals(6, result.get("overflow").asInt());
        assertEquals(
                "[\"1 <= price <= 5,000\",\"1 <= count <= 5,000\"]",
                result.get("limits").toString());
    }

    @Test
    void whyNamesTheOverflow() {
        Path folder = CASES.resolve("overflow");
        kata("why", folder.resolve("Mine.java"), "--against", folder.resolve("Right.java"), "--seed", 1)
                .exits(1)
                .says("An int overflows on this case", "Mine.java:6");
    }

    @Test
    void slowCodeIsFoundThoughRandomInputsEndEarly() {
        Workbook.withTime(
                        limit -> limit.compareTo(Duration.ofSeconds(5)) > 0 ? Duration.ofSeconds(2) : limit,
                        "check",
                        CASES.resolve("ends-early/Mine.java"),
                        "--seed",
                        1)
                .exits(1)
                .says("Mine.java: slow", "codes of 1,000,000 items");
    }

    @Test
    void anUnknownFormatIsAskedForAndThenUsed() {
        against("format", "Mine.java").exits(2).warns("We do not know the format of record", "record matches");
        Path limits = CASES.resolve("format/limits.txt");
        against("format", "Mine.java", "--limits", limits).exits(1).says("Mine.java: wrong");
        against("format", "Right.java", "--limits", limits).exits(0).says("Right.java: passed");
    }

    @Test
    void savedLimitsAreConfirmedByDeletingTheirMark() throws IOException {
        Path limits = dir.resolve("limits.txt");
        against("not-sorted", "Mine.java", "--save-limits", limits).exits(1).says("The limits are saved");
        against("not-sorted", "Mine.java", "--limits", limits).exits(1).says("Mine.java: differs", "GUESSED");

        String confirmed = Files.readString(limits).replaceFirst("GUESSED.*", "");
        against("not-sorted", "Mine.java", "--limits", write(limits, confirmed))
                .exits(1)
                .says("Mine.java: wrong");
        write(limits, confirmed + "need is sorted\nspare is sorted\n");
        against("not-sorted", "Mine.java", "--limits", limits).exits(0).says("Mine.java: passed");
        alone("not-sorted", "--limits", limits).exits(0).says("Mine.java: agrees");

        against("not-sorted", "Mine.java", "--save-limits", limits).exits(2).warns("already exists");
        assertTrue(Files.readString(limits).endsWith("spare is sorted\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cost is small | This line is not clear
            1 <= cost <= 9 | The parameters are price, count
            price > 10 | No input was found
            """)
    void aBadLineGetsItsNumber(String line, String words) {
        Path limits = write(dir.resolve("limits.txt"), "1 <= price <= 9\n1 <= count <= 9\n" + line);
        alone("overflow", "--limits", limits).exits(2).warns("limits.txt:3", words);
    }

    @Test
    void aRangeThatIsLeftOpenIsAskedFor() {
        alone("overflow", "--limits", write(dir.resolve("limits.txt"), "1 <= price <= 9"))
                .exits(2)
                .warns("1 <= count <= 100");
    }

    @Test
    void rightCodeIsNotBlamedForALineThatWasNotUnderstood() {
        write(dir.resolve("README.md"), """
                Example 1:
                Input: a = [1, 0, 2]
                Output: 1
                Constraints:
                1 <= a.length <= 100
                -1000 <= a[i] <= 1000
                The first three items point at places inside the array.
                """);
        Path right = write(
                dir.resolve("Right.java"),
                "class Solution { int solution(int[] a) { return 1 + a[a[0]] * a[a[1]] * a[a[2]]; } }");
        kata("check", right, "--seed", 1).exits(2).warns("crashes on most", "The first three items");
    }

    @Test
    void aDraftedKataAgreesUntilItsLimitsAreConfirmed() throws IOException {
        Path folder = dir.resolve("fees");
        Workbook.alone("new", folder, "--from", CASES.resolve("overflow/Right.java"))
                .exits(0);
        assertFalse(Files.exists(folder.resolve("Inputs.java")));
        Path right = CASES.resolve("overflow/Right.java");
        Workbook.alone("check", right, "--kata", folder).exits(0).says("Right.java: agrees");

        Path limits = folder.resolve("limits.txt");
        write(limits, Files.readString(limits).replaceFirst("GUESSED.*", ""));
        Workbook.alone("check", right, "--kata", folder).exits(0).says("Right.java: passed");
        Workbook.alone("check", CASES.resolve("overflow/Mine.java"), "--kata", folder)
                .exits(1)
                .says("Mine.java: wrong");
    }

    @Test
    void nestedListsAndBoxedValuesAreParametersAndResults() {
        String sums = """
                import java.util.*;
                class Solution {
                    List<Long> solution(List<List<Integer>> rows, Integer start) {
                        List<Long> sums = new ArrayList<>();
                        for (List<Integer> row : rows) sums.add(start + row.stream().mapToLong(x -> x).sum());
                        rows.clear();
                        return sums;
                    }
                }
                """;
        Path right = write(dir.resolve("Right.java"), sums);
        kata("check", right, "--against", right).exits(0);
        kata("check", write(dir.resolve("Mine.java"), sums.replace("start + ", "")), "--against", right)
                .exits(1)
                .says("rows = [[0]], start = 1", "Expected [1], but yours is [0].");
    }

    @Test
    void aFileFromLeetCodeNeedsNoImports() throws IOException {
        Files.copy(CASES.resolve("lists/README.md"), dir.resolve("README.md"));
        for (String name : List.of("Mine.java", "Right.java")) {
            write(
                    dir.resolve(name),
                    Files.readString(CASES.resolve("lists").resolve(name)).replace("import java.util.*;", ""));
        }
        kata("check", dir.resolve("Mine.java")).exits(0);
        kata("why", dir.resolve("Mine.java"), "--against", dir.resolve("Right.java"))
                .exits(1)
                .says("nums = [-1]", "5 |");
    }

    @Test
    void aHelperWithTheTypesOfAKataDoesNotMakeTheFileThatKata() throws IOException {
        Files.copy(CASES.resolve("overflow/README.md"), dir.resolve("README.md"));
        String right = Files.readString(CASES.resolve("overflow/Right.java"));
        kata(
                        "check",
                        write(
                                dir.resolve("Fees.java"),
                                right.replace(
                                        "public long",
                                        "int[][] table(int size, int[][] rows) { return rows; } public long")))
                .exits(0)
                .says("Fees.java: agrees");
    }

    @Test
    void aRefusalNamesTheMethodAndTheParameter() {
        Path file = write(dir.resolve("Tree.java"), "class Solution { int depth(int k, Thread root) { return k; } }");
        kata("check", file, "--against", file).exits(2).warns("the method depth", "parameter root", "Thread");
    }

    @Test
    void aPuzzleWithSeveralAnswersGetsOneSentence() {
        write(dir.resolve("README.md"), """
                Return both numbers. You may return the answer in any order.
                Input: a = 1, b = 1
                Output: [1,1]
                Constraints:
                1 <= a, b <= 100
                """);
        String both = "class Solution { int[] both(int a, int b) { return new int[] {a, b}; } }";
        kata(
                        "check",
                        write(dir.resolve("Mine.java"), both.replace("{a, b}", "{b, a}")),
                        "--against",
                        write(dir.resolve("Right.java"), both))
                .exits(2)
                .warns("has several right answers");
    }

    @Test
    void aProgramThatReadsStandardInputGetsOneSentence() {
        Path file = write(
                dir.resolve("Main.java"),
                "class Main { public static void main(String[] a) { new java.util.Scanner(System.in).nextInt(); } }");
        kata("check", file, "--against", file).exits(2).warns("reads standard input");
    }

    private static Workbook.Result against(String puzzle, String file, Object... options) {
        Path folder = CASES.resolve(puzzle);
        return check(Stream.of(folder.resolve(file), "--against", folder.resolve("Right.java")), options);
    }

    private static Workbook.Result alone(String puzzle, Object... options) {
        return check(Stream.of(CASES.resolve(puzzle).resolve("Mine.java")), options);
    }

    private static Workbook.Result check(Stream<Object> files, Object... options) {
        return kata(Stream.of(
                        Stream.<Object>of("check"),
                        files,
                        Stream.<Object>of("--seed", Integer.getInteger("seed", 1)),
                        Stream.of(options))
                .flatMap(words -> words)
                .toArray());
    }
}
