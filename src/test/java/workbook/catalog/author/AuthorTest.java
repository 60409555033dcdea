package workbook.catalog.author;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.alone;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbook.cli.Prices;

/** kata new and kata verify. */
class AuthorTest {
    @TempDir
    Path dir;

    @Test
    void aDraftWorksAtOnceAndCopiesNoStatement() throws IOException {
        write(
                dir.resolve("README.md"),
                "# The judge's title\n\nThe judge's own words.\n\n| prices | result |\n|-|-|\n| [3, 1, 4, 9] | 8 |\n| [2, 2, 7] | 5 |\n");
        Path folder = dir.resolve("prices");
        alone("new", folder, "--from", write(dir.resolve("Right.java"), Prices.RIGHT))
                .exits(0)
                .says("The reference passes 2 scenarios", "GUESSED");

        assertFalse(Files.readString(folder.resolve("README.md")).contains("judge's"));
        assertTrue(Files.readString(folder.resolve("limits.txt")).contains("1 <= prices[i] <= 9"));
        Path mine = write(dir.resolve("Mine.java"), Prices.SELLS_FIRST);
        alone("check", mine, "--kata", folder).exits(1).says("Mine.java: differs", "limits are not confirmed");
        change(folder.resolve("limits.txt"), "GUESSED", "#");
        alone("check", mine, "--kata", folder).exits(1).says("Mine.java: wrong");
    }

    @Test
    void aGeneratorWithTheMarkIsNotConfirmed() throws IOException {
        Path folder = Prices.kata(dir.resolve("prices"));
        change(folder.resolve("Inputs.java"), "class Inputs {", "class Inputs { static final boolean GUESSED = true;");
        alone("check", write(dir.resolve("Mine.java"), Prices.FAST), "--kata", folder)
                .exits(0)
                .says("Mine.java: agrees", "GUESSED");
    }

    @Test
    void aDraftOverwritesNothing() throws IOException {
        Path folder = Files.createDirectory(dir.resolve("prices"));
        Path inputs = write(folder.resolve("limits.txt"), "mine");
        alone(
                        "new",
                        folder,
                        "--from",
                        write(dir.resolve("Right.java"), Prices.RIGHT),
                        "--examples",
                        write(dir.resolve("table.txt"), Prices.TABLE))
                .exits(2)
                .warns("limits.txt");
        assertEquals("mine", Files.readString(inputs));
        assertFalse(Files.exists(folder.resolve("Reference.java")));
    }

    @Test
    void aSoundKataIsToldWhatItLacks() throws IOException {
        alone("verify", Prices.kata(dir.resolve("prices")))
                .exits(0)
                .says(": sound", "catch 1 wrong solution", "no hints", "no JShell lessons");
    }

    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = '|', textBlock = """
     rules.feature  | returns 3                       | returns 4                          | rules.feature:9: The reference fails
     rules.feature  | it returns 3                    | it gives 3                         | The nearest is: it returns 0
     rules.feature  | [4, 1]                          | [4, 4]                             | passes every scenario. Add
     rules.feature  | Rule: Selling comes after buying | 'Rule: Empty~  @later~  Rule: Later' | rules.feature:12: The rule "Empty" has no example
     Solution.java  | throw new UnsupportedOperationException(); | return Math.max(0, prices[1] - prices[0]); | The starter passes every scenario
     Inputs.java    | 1, 100)                         | 1, 100 / dice.number(0, 1))        | Inputs.java:4
     Inputs.java    | dice.length(1, 1_000), 1, 100   | 2, 7, 7                            | The generator repeats itself
     Inputs.java    | 1, 100)                         | 1000 + (int) (Math.random() * 1000), 9000) | The same rolls of the dice give different inputs
     Inputs.java    | dice.numbers(dice.length(1, 1_000), 1, 100) | dice.flip()            | Inputs.java
     Reference.java | return best;                    | return best                        | Reference.java:6
     Reference.java | return best;                    | System.exit(0); return best;       | Reference.java
     wrong/SellsFirst.java | @later                   | @sooner                            | SellsFirst.java:1
     """)
    void whatIsUnsoundIsNamed(String file, String right, String wrong, String complaint) throws IOException {
        Path folder = Prices.kata(dir.resolve("prices"));
        change(folder.resolve(file), right, wrong.replace('~', '\n'));
        String screen = alone("verify", folder).exits(1).says(": unsound").out();
        assertTrue(screen.replaceAll("\\s+", " ").contains(complaint), screen);
    }

    @Test
    void anErrorInHintsThatAreOnlyInKoreanNamesTheirFile() throws IOException {
        Path folder = Prices.kata(dir.resolve("prices"));
        write(folder.resolve("hints.ko.md"), "# 힌트\n\n## @sooner\n\n1. 언제 팔까요?\n");
        alone("verify", folder).exits(1).says("hints.ko.md:3:", "No rule has the tag @sooner");
    }

    private static void change(Path file, String text, String other) throws IOException {
        assertTrue(Files.readString(file).contains(text), text);
        write(file, Files.readString(file).replace(text, other));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
    int max(int[] a) { return java.util.Arrays.stream(a).max().getAsInt(); }            ! [1, 4]     ! 4
    int sum(int n) throws Exception { return n < 1 ? 0 : n + this.sum(n - 1); }         ! 4          ! 10
    int solution(int[] a, int aLength, int java) { return a.length + aLength + java; }  ! [1, 2] 5 7 ! 14
    int solution(String s) { return s.length(); }                                       ! "a😀"      ! 3
    """)
    void aDraftIsSoundWhateverTheNamesAndLettersAre(String method, String input, String answer) {
        Path right = write(dir.resolve("Right.java"), "class Right { " + method + " }");
        alone(
                        "new",
                        dir.resolve("kata"),
                        "--from",
                        right,
                        "--examples",
                        write(dir.resolve("table.txt"), input + " " + answer))
                .exits(0)
                .says(": sound", "The reference passes 1 scenario");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    lessons/01.jsh | junk                     | 01.jsh:1: A lesson needs
    Steps.java     | class Steps {~@io.cucumber.java.Before void hook() {} } | Steps.java:2:
    """)
    void anOptionalFileIsVerifiedToo(String file, String text, String complaint) throws IOException {
        Path folder = Prices.kata(dir.resolve("prices"));
        Files.createDirectory(folder.resolve("lessons"));
        write(folder.resolve(file), text.replace('~', '\n'));
        alone("verify", folder).exits(1).says(complaint);
    }
}
