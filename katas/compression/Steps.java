import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;

/** A list of pieces has spaces between them. */
public class Steps {
    private final Solution solver = new Solution();
    private String called = "";
    private String text;
    private String[] pieces;
    private String written;
    private int shortest;

    @Given("the text {word}")
    public void text(String text) {
        this.text = text;
    }

    @Given("a text that is {word}, {int} times")
    public void repeatedText(String piece, int count) {
        text = piece.repeat(count);
    }

    @Given("the text {word} repeated {int} times")
    public void textRepeated(String piece, int count) {
        repeatedText(piece, count);
    }

    @Given("the pieces {}")
    public void pieces(String pieces) {
        this.pieces = pieces.split(" +");
    }

    @When("I cut it into pieces of {int}")
    public void cut(int length) {
        if (length < 1) {
            throw new IllegalArgumentException("A piece must have at least one letter.");
        }
        pieces = solver.cut(text, length);
        called = "cut";
    }

    @When("I write down their runs")
    public void compress() {
        written = solver.compress(pieces);
        called = "compress";
    }

    @When("I compress it as far as I can")
    public void solve() {
        shortest = solver.solution(text);
        called = "solution";
    }

    @Then("I have the pieces {}")
    public void hasPieces(String expected) {
        after("cut");
        assertArrayEquals(expected.split(" +"), pieces);
    }

    @Then("they read {word}")
    public void read(String expected) {
        after("compress");
        assertEquals(expected, written);
    }

    @Then("{int} character(s) is/are left")
    public void areLeft(int expected) {
        after("solution");
        assertEquals(expected, shortest);
    }

    private void after(String method) {
        if (!called.equals(method)) {
            throw new IllegalArgumentException("This step checks " + method + ". Put it after a When that calls that.");
        }
    }
}
