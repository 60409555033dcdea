package workbook.catalog;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.alone;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import workbook.cli.Prices;
import workbook.cli.Workbook;

/** A learner practises a kata that is someone's folder. */
class KataFolderTest {
    @TempDir
    Path dir;

    private Path folder;

    @BeforeEach
    void writeTheKata() throws IOException {
        folder = Prices.kata(dir.resolve("prices"));
    }

    @Test
    void onceItIsStartedEveryCommandKnowsItByName() throws IOException {
        run("start", folder).exits(0);
        Path mine = dir.resolve("practice/prices/Solution.java");
        run("list").exits(0).says("prices", "Best gain");
        run("test", "prices").exits(1).says("Scenario: A rise");
        run("hint", "prices").says("no hints");
        run("steps", "prices").exits(0).says("prices is");
        run("solve", "prices", write(dir.resolve("input.txt"), "[5, 2, 8]"))
                .exits(0)
                .draws("6\n");

        write(mine, Prices.SELLS_FIRST);
        run("test", "prices").exits(1).says("Selling comes after buying", "Expected 0, but yours is 3.");
        run("check", mine, "--save").exits(1).says("Solution.java: wrong", "prices = [2,1]", "sells before it buys");

        write(mine, Prices.RIGHT);
        assertEquals(
                3, run("test", "prices", "--json").exits(0).json().get("passed").asInt());
        run("book", "--mine", "--out", dir.resolve("book")).exits(0);
        assertTrue(Files.readString(dir.resolve("book/prices.html")).contains("Selling comes after buying"));
    }

    @Test
    void myOwnScenariosAndTestsAreGradedOnItsWrongSolutions() {
        run("start", folder, "--test-first").exits(0);
        run("grade", "prices").exits(1).says("0 of 1");
        write(dir.resolve("practice/prices/MyTest.java"), """
      package prices;

      class MyTest {
          @org.junit.jupiter.api.Test
          void aFall() {
              org.junit.jupiter.api.Assertions.assertEquals(0, new Solution().solution(new int[] {9, 8}));
          }
      }
      """);
        run("grade", "prices").exits(0);
    }

    @Test
    void withoutWrongSolutionsTheGradeUsesSmallEditsOfTheReference() throws IOException {
        Files.delete(folder.resolve("wrong/SellsFirst.java"));
        run("start", folder).exits(0);
        Path mine = write(
                dir.resolve("practice/prices/mine.feature"),
                "Feature: Mine\nScenario: One\nGiven prices is [5]\nWhen the solution runs\nThen it returns 0\n");
        run("grade", "prices", "--hint").exits(1).says("small edits of its reference", "in place of");
        // Each answer that a hint gives is valid, and catches its mistake. So they lead to a full score.
        for (int asked = 0; asked < 20; asked++) {
            Workbook.Result hint = run("grade", "prices", "--hint");
            if (hint.status() == 0) {
                break;
            }
            int scenario = hint.out().indexOf("Scenario:");
            write(mine, Files.readString(mine) + (scenario < 0 ? "" : hint.out().substring(scenario)));
        }
        run("grade", "prices").exits(0);
    }

    @Test
    void anEditOfTheSignatureIsNoMistake() throws IOException {
        Files.delete(folder.resolve("wrong/SellsFirst.java"));
        write(
                folder.resolve("Reference.java"),
                "class Reference { int solution(int[] prices) { return prices.length; } }");
        run("grade", folder, folder.resolve("rules.feature")).exits(1).says("catch 0 of");
    }

    @Test
    void stepsOfItsOwnGiveItThePuzzlesWords() {
        write(folder.resolve("Steps.java"), """
      import io.cucumber.java.en.*;
      import static org.junit.jupiter.api.Assertions.*;

      public class Steps {
          int gain;

          @When("the price goes from {int} to {int}")
          public void moves(int first, int second) { gain = new Solution().solution(new int[] {first, second}); }

          @Then("I gain {int}")
          public void gains(int expected) { assertEquals(expected, gain); }
      }
      """);
        Path feature = write(
                dir.resolve("words.feature"),
                "Feature: Words\n Scenario: Down\n  When the price goes from 7 to 2\n  Then I gain 0\n");
        run("test", folder, feature, "--solution", write(dir.resolve("Mine.java"), Prices.RIGHT))
                .exits(0);
        run("test", folder, feature, "--solution", write(dir.resolve("Mine.java"), Prices.SELLS_FIRST))
                .exits(1)
                .says("Expected 0, but yours is 5.");

        write(feature, "Feature: Words\n Scenario: Nothing ran\n  Then I gain 0\n");
        run("test", folder, feature, "--reference")
                .exits(2)
                .warns("words.feature:3", "no step has called the solution");
        write(
                feature,
                "Feature: Words\n Scenario: Mixed\n  Given prices is [1, 4]\n  When the solution runs\n  Then I gain 3\n");
        run("test", folder, feature, "--reference").exits(2).warns("words.feature:5", "cannot see the result");
    }

    @Test
    void aMovedFolderStopsNoOtherKataAndKeepsMyWork() throws IOException {
        run("start", folder).exits(0);
        Path mine = write(dir.resolve("practice/prices/Solution.java"), Prices.RIGHT);
        Path moved = Files.move(
                folder, Files.createDirectory(dir.resolve("elsewhere")).resolve("prices"));

        run("test", "prices").exits(2).warns("folder:1", "is no longer at");
        run("list").exits(0).says("blocks", "is no longer at");
        run("start", "blocks").exits(0);

        run("start", moved).exits(0);
        assertEquals(Prices.RIGHT, Files.readString(mine));
        run("test", "prices").exits(0);
    }

    @Test
    void aBrokenReferenceGetsItsLineAndMyCodeIsNotBlamed() {
        run("start", folder).exits(0);
        Path mine = write(dir.resolve("practice/prices/Solution.java"), Prices.RIGHT);
        write(
                folder.resolve("Reference.java"),
                "class Reference {\n int solution(int[] prices) {\n  return prices[-1];\n }\n}");
        run("check", mine).exits(2).warns("Reference.java:3");
        run("list").exits(0).says("blocks");
    }

    @Test
    void aFolderThatIsNamedLikeAKataGetsAnIdOfItsOwn() throws IOException {
        run("start", Prices.kata(dir.resolve("blocks"))).exits(0);
        assertTrue(
                Files.readString(dir.resolve("practice/blocks-2/Solution.java")).contains("int[] prices"));
    }

    private Workbook.Result run(Object... args) {
        return alone(Stream.concat(Stream.of(args), Stream.of("--dir", dir.resolve("practice")))
                .toArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "hints.md"})
    void aFileThatIsNoTextLeavesOnlyItsKataOutOfTheBook(String file) throws IOException {
        run("start", folder).exits(0);
        Files.write(folder.resolve(file), new byte[] {0, 0, 0, 1, 2, 0, 0, 0, 0});
        run("verify", "prices").exits(1).says(file);
        run("book", "--out", dir.resolve("book")).exits(0).warns("prices is left out", file);
        assertTrue(Files.exists(dir.resolve("book/blocks.html")));
    }

    @Test
    void aKatasOwnFilesAreNeverTakenForMyWork() throws IOException {
        Path inside = Prices.kata(dir.resolve("practice/inside"));
        run("start", inside, "--again").exits(2).warns("lies where your own work on it would go");
        assertTrue(Files.exists(inside.resolve("Reference.java")));
    }
}
