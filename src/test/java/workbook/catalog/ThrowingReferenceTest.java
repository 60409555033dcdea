package workbook.catalog;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbook.cli.Workbook;

/** A kata whose reference refuses a negative number, which its limits leave out too. */
class ThrowingReferenceTest {
    private static final String REFUSES = "if (n < 0) throw new IllegalArgumentException(\"negative: \" + n);";
    private static final String SCENARIOS = """
            Feature: Doubling
              @double
              Rule: A number is doubled
                Scenario: Two
                  Given n is 2
                  When the solution runs
                  Then it returns 4
              @negative
              Rule: A negative number is refused
                Scenario: Minus one
                  Given n is -1
                  When the solution runs
                  Then it throws an IllegalArgumentException with "negative: -1"
            """;

    @TempDir
    Path dir;

    private Path kata;

    @BeforeEach
    void writeTheKata() throws IOException {
        kata = Files.createDirectories(dir.resolve("twice"));
        write(kata.resolve("README.md"), "# Twice\n");
        write(kata.resolve("Solution.java"), solution("throw new UnsupportedOperationException();"));
        write(
                kata.resolve("Reference.java"),
                solution(REFUSES + "\nreturn 2 * n;").replace("class Solution", "class Reference"));
        write(kata.resolve("limits.txt"), "0 <= n <= 1000\n");
        write(kata.resolve("rules.feature"), SCENARIOS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        if (n < 0) throw new NumberFormatException("It is negative: " + n); | 0 | 2 passed
        ''                                                                  | 1 | but your code returns -2.
        if (n < 0) throw new IllegalStateException("negative: -1");         | 1 | but your code throws IllegalStateException
        if (n < 0) throw new IllegalArgumentException();                    | 1 | but your code throws IllegalArgumentException.
        if (n < 3) throw new IllegalArgumentException("negative: " + n);    | 1 | > When the solution runs
        """)
    void aScenarioMayExpectTheException(String guard, int status, String words) {
        run("test", kata, "--solution", write(dir.resolve("Mine.java"), solution(guard + " return n + n;")))
                .exits(status)
                .says(words);
    }

    @Test
    void theKataIsSoundAlsoWhenItsInputsIncludeRefusedOnes() {
        run("verify", kata).exits(0);
        write(kata.resolve("limits.txt"), "-1000 <= n <= 1000\n");
        run("verify", kata).exits(0);
        run("check", write(dir.resolve("Mine.java"), solution(REFUSES + " return n + n;")), "--kata", kata)
                .exits(0);
        Path late = write(dir.resolve("Mine.java"), solution(REFUSES.replace("n < 0", "n == -1") + " return n + n;"));
        run("check", late, "--kata", kata)
                .exits(1)
                .says(
                        "n = -2",
                        "It must throw IllegalArgumentException, but your code returns -4.",
                        "Then it throws IllegalArgumentException");
        run("why", late, "--kata", kata, "--reveal").exits(1).says("A small edit fixes it");
        run("solve", kata, write(dir.resolve("input"), "-3"))
                .exits(2)
                .warns("By the rules, solution throws IllegalArgumentException");
        run("book", kata, "--out", dir.resolve("book")).exits(0);
    }

    @Test
    void anExceptionThatTheScenarioDoesNotExpectIsStillAnError() {
        write(kata.resolve("rules.feature"), SCENARIOS.replaceFirst("it throws.*", "it returns -2"));
        run("verify", kata).exits(1).says("rules.feature:13");
        write(kata.resolve("rules.feature"), SCENARIOS.replace("it returns 4", "it throws an exception"));
        run("verify", kata).exits(1).says("the call returns 4");
    }

    @Test
    void aStepOfTheKataMayUseAssertThrows() {
        write(kata.resolve("Steps.java"), """
                public class Steps {
                    @io.cucumber.java.en.Then("{int} is refused")
                    public void refused(int n) {
                        org.junit.jupiter.api.Assertions.assertThrows(IllegalArgumentException.class, () -> new Solution().solution(n));
                    }
                }""");
        write(kata.resolve("rules.feature"), SCENARIOS.replaceFirst("(?s)Given n is -1.*", "Then -1 is refused\n"));
        run("verify", kata).exits(0);
        run("test", kata, "--solution", write(dir.resolve("Mine.java"), solution("return n + n;")))
                .exits(1)
                .says("nothing was thrown");
    }

    @Test
    void aJunitTestThatExpectsTheExceptionIsGraded() throws IOException {
        write(
                Files.createDirectory(kata.resolve("wrong")).resolve("Takes.java"),
                "// Rule: @negative\n// Mistake: takes a negative number\n" + solution("return 2 * n;"));
        run("start", kata).exits(0);
        write(dir.resolve("practice/twice/RefusalTest.java"), """
                package twice;
                class RefusalTest {
                    @org.junit.jupiter.api.Test void refused() {
                        org.junit.jupiter.api.Assertions.assertThrows(IllegalArgumentException.class, () -> new Solution().solution(-5));
                    }
                }""");
        run("grade", "twice").exits(0).says("catches a solution that takes a negative number");
        write(
                kata.resolve("wrong/Takes.java"),
                "// Rule: @double\n// Mistake: triples\n" + solution(REFUSES + "return 3 * n;"));
        assertEquals(
                0,
                run("grade", "twice", "--json").exits(1).json().get("ungraded").size());
    }

    private static String solution(String body) {
        return "class Solution { public int solution(int n) {\n" + body + "\n} }";
    }

    private Workbook.Result run(Object... args) {
        return Workbook.alone(Stream.concat(Stream.of(args), Stream.of("--dir", dir.resolve("practice")))
                .toArray());
    }

    @Test
    void rightCodeIsNotBlamedWhereEveryLargeInputIsRefused() {
        String sum = "class Solution { public int solution(int[] all) { int sum = 0; for (int n : all) {\n" + REFUSES
                + "\nsum += n; } return sum; } }";
        write(
                kata.resolve("Solution.java"),
                "class Solution { public int solution(int[] all) { throw new UnsupportedOperationException(); } }");
        write(kata.resolve("Reference.java"), sum.replace("class Solution", "class Reference"));
        write(kata.resolve("limits.txt"), "0 <= all.length <= 100\n-5 <= all[i] <= 2,000\n");
        write(
                kata.resolve("rules.feature"),
                SCENARIOS.replaceAll("n is (.*)", "all is [$1]").replace("returns 4", "returns 2"));
        run("check", write(dir.resolve("Mine.java"), sum), "--kata", kata, "--seed", 1)
                .exits(0);
        run("check", write(dir.resolve("Mine.java"), sum.replace(REFUSES, "")), "--kata", kata, "--seed", 1)
                .exits(1);
    }
}
