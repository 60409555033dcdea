package blocks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;

public class ScoreSteps {
    private String[] rows;

    @Given("a game on {string}")
    public void game(String board) {
        rows = board.split("/", -1);
    }

    @Then("the score is {int}")
    public void score(int expected) {
        assertEquals(expected, new Solution().solution(rows.length, rows[0].length(), rows));
    }
}
