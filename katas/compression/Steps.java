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
    @Given("문자열은 {word}이다")
    public void text(String text) {
        this.text = text;
    }

    @Given("a text that is {word}, {int} times")
    @Given("{word}만 {int}번 이어 붙인 문자열이 있다")
    public void repeatedText(String piece, int count) {
        text = piece.repeat(count);
    }

    @Given("the text {word} repeated {int} times")
    @Given("{word}만 {int}번 반복한 문자열이 있다")
    public void textRepeated(String piece, int count) {
        repeatedText(piece, count);
    }

    @Given("the pieces {}")
    @Given("조각은 {}이다")
    public void pieces(String pieces) {
        this.pieces = pieces.split(" +");
    }

    @When("I cut it into pieces of {int}")
    @When("{int}글자 단위로 자른다")
    public void cut(int length) {
        if (length < 1) {
            throw new IllegalArgumentException("A piece must have at least one letter.");
        }
        pieces = solver.cut(text, length);
        called = "cut";
    }

    @When("I write down their runs")
    @When("연속된 같은 조각을 묶어 적는다")
    public void compress() {
        written = solver.compress(pieces);
        called = "compress";
    }

    @When("I compress it as far as I can")
    @When("최대한 짧게 압축한다")
    public void solve() {
        shortest = solver.solution(text);
        called = "solution";
    }

    @Then("I have the pieces {}")
    @Then("잘린 조각은 {}이다")
    public void hasPieces(String expected) {
        after("cut");
        assertArrayEquals(expected.split(" +"), pieces);
    }

    @Then("they read {word}")
    @Then("압축 결과는 {word}이다")
    public void read(String expected) {
        after("compress");
        assertEquals(expected, written);
    }

    @Then("{int} character(s) is/are left")
    @Then("{int}글자가 남는다")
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
