package workbook.scenarios;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;

/**
 * Tells editors about the steps that every kata folder has. Their real definitions are made at run time, in
 * {@link PlainSteps}, where no editor can see them. Cucumber itself passes over an interface.
 */
interface PlainPhrases {
    /** Gives a value to the parameter with this name. An array may stand in a doc string. */
    @Given("^(?!it |that )\\w+ is(?: .+|:)$")
    @Given("^\\w+ 값은 (?:.+이다|다음과 같다:)$")
    void parameterIs();

    /** Calls the solution, or another method of the starter. */
    @When("^(?:the solution|\\w+) runs$")
    @When("^\\w+ 메서드를 호출한다$")
    void methodRuns();

    @Then("^it returns(?: .+|:)$")
    @Then("^반환값은 (?:.+이다|다음과 같다:)$")
    void itReturns();

    /** For a kata whose reference throws on purpose. */
    @Then("^it throws .+$")
    @Then("^.+ 예외가 발생한다$")
    void itThrows();

    /** Checks an array that the method has changed. */
    @Then("^\\w+ has become(?: .+|:)$")
    @Then("^호출 뒤 \\w+ 값은 (?:.+이다|다음과 같다:)$")
    void arrayHasBecome();
}
