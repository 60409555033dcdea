package workbook.scenarios.own;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static workbook.cli.Workbook.kata;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbook.cli.BlocksFolder;

class OwnStepsTest extends BlocksFolder {
    private static final String TOTAL = """
            @Then("{string} totals {int}") public void totals(String board, int total) {
                String[] rows = board.split(" ");
                assertEquals(total, new Solution().solution(rows.length, rows[0].length(), rows));
            }
            """;

    @Test
    void ownStepsRunAndAreGradedAndInTheBook() throws IOException {
        saveSteps(TOTAL);
        saveScenario("Then \"KKK KKK\" totals 6");
        assertEquals(
                "passed 1",
                fields(kata("test", "blocks", file("own.feature"), "--json").exits(0), "verdict", "passed"));
        kata("test", "blocks", "--reference").exits(0);
        kata("grade", "blocks").says("counts four blocks for each square");
        kata("book", "--mine", "--out", dir.resolve("book")).exits(0);
        assertFalse(Files.readString(dir.resolve("book/blocks.html")).contains("Invalid"));
    }

    @Test
    void aRedStepBlamesTheCodeOrTheScenario() {
        Path steps = saveSteps(TOTAL);
        saveScenario("Then \"KK KK\" totals 5");
        kata("test", "blocks")
                .exits(1)
                .says(
                        "> Then \"KK KK\" totals 5",
                        steps + ":4",
                        "Expected 5, but yours is 4.",
                        "The reference fails this too");

        saveScenario("Then \"KK KK\" totals 4");
        save("Solution.java", solution("popped++", "popped += 2"));
        assertFalse(kata("test", "blocks")
                .exits(1)
                .says("Expected 4, but yours is 8.")
                .out()
                .contains("The reference"));
    }

    @Test
    void inAMixedScenarioTheFirstFailingStepDecides() {
        saveSteps(TOTAL);
        String game = "Given a board of 2 rows and 2 columns, all K\nWhen the game is played\n";
        saveScenario(game + "Then 4 blocks pop\nAnd \"KL LK\" totals 0");
        kata("test", "blocks").exits(0);
        saveScenario(game + "Then 3 blocks pop\nAnd \"KL LK\" totals 1");
        kata("test", "blocks").exits(1).says("> Then 3 blocks pop");
        saveScenario(game + "Then \"KL LK\" totals 1\nAnd 3 blocks pop");
        kata("test", "blocks").exits(1).says("> Then \"KL LK\" totals 1");
    }

    @Test
    void aStepThatCountsOnOurStateIsExplained() {
        saveSteps("char[][] cells; @Then(\"mine falls\") public void falls() { new Solution().letFall(cells); }");
        saveScenario("Given a board of 2 rows and 2 columns, all K\nThen mine falls");
        kata().says("Yours cannot see what ours have set up.", "Edit " + file("own.feature"));
    }

    @Test
    void aStepRunsInTheChild() {
        saveSteps("@Then(\"it all ends\") public void ends() { System.exit(0); }");
        saveScenario("Then it all ends");
        kata("test", "blocks").exits(1).says("> Then it all ends", "as System.exit does");
    }

    @Test
    void anUnknownStepOffersTheNearestPhraseAndASnippetThatCompiles() {
        saveSteps(TOTAL);
        saveScenario("Then \"KK KK\" total 4");
        kata("test", "blocks").exits(2).warns("The nearest is:", "{string} totals {int}", "--snippets");
        save(
                "MySteps.java",
                kata("steps", "--snippets")
                        .exits(0)
                        .says("@Then(\"{string} total {int}\")")
                        .out());
        kata("test", "blocks").exits(2).warns("still pending", file("MySteps.java") + ":");
    }

    @Test
    void aClashWithOurPhraseIsExplained() {
        Path steps = saveSteps("@When(\"the game is played\") public void play() {}");
        kata("test", "blocks").exits(0).says("Warning: your step at " + steps + ":2", "clashes");
        saveScenario("Given a board of 2 rows and 2 columns, all K\nWhen the game is played\nThen 4 blocks pop");
        kata("test", "blocks").exits(2).warns("own.feature:4: This step has two definitions", steps + ":2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @Then("it holds") public void a() {} @Given("it holds") public void b() {} | Then it holds | 2 | Duplicate step
            @Then("it holds") public void a(int extra) { fail(); }                     | Then it holds | 2 | 1 parameter
            @Then("it holds") public void a() { missing(); }                           | Then it holds | 1 | cannot find symbol
            @When("it runs") public void a() {}                                        | When it runs  | 2 | checks nothing
            """)
    void aFaultyDefinitionIsExplained(String members, String step, int status, String words) {
        saveSteps(members);
        saveScenario(step);
        kata("test", "blocks").ends(status, words);
    }

    @Test
    void aScenarioOfTheirsWhoseMethodIsMissingIsRed() {
        save("Solution.java", RIGHT.replace("letFall", "gravity"));
        kata("test", "blocks").exits(0).says("Skipped, because your file has no letFall");
        saveScenario("Given a board of 2 rows and 2 columns, all K\nWhen the blocks fall\nThen nothing moves");
        assertEquals(
                "crash 1",
                fields(
                        kata("test", "blocks", "--json").exits(1).warns("Your own scenario needs letFall"),
                        "verdict",
                        "failed"));
    }

    /** The members start on line 2. */
    private Path saveSteps(String members) {
        return save(
                "OwnSteps.java",
                "package blocks; import io.cucumber.java.en.*; import static org.junit.jupiter.api.Assertions.*; public class OwnSteps {\n"
                        + members + "}");
    }

    private void saveScenario(String steps) {
        save("own.feature", "Feature: Own\nScenario: Mine\n" + steps + "\n");
    }
}
