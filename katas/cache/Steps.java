import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;

/** A list of cities has commas between them. In a cache, the oldest comes first. */
public class Steps {
    private final Solution solver = new Solution();
    private String called = "";
    private String[] cache = {};
    private int size = -1;
    private int result;

    @Given("an empty cache of size {int}")
    public void emptyCache(int size) {
        this.size = size;
    }

    @Given("a cache of size {int} that holds {}")
    public void filledCache(int size, String cities) {
        this.size = size;
        cache = list(cities);
    }

    @When("I search the cache for {word}")
    public void search(String city) {
        result = solver.placeOf(cache, city);
        called = "placeOf";
    }

    @When("the cache takes in {word}")
    public void takeIn(String city) {
        cache = solver.afterLookUp(cache, size(), city);
        called = "afterLookUp";
    }

    @When("I look up {}")
    public void lookUp(String cities) {
        if (cache.length > 0) {
            throw new IllegalArgumentException("The look-ups start with an empty cache. Leave out what it holds.");
        }
        result = solver.solution(size(), list(cities));
        called = "solution";
    }

    @Then("it is at place {int}")
    public void isAt(int place) {
        after("placeOf");
        assertEquals(place, result);
    }

    @Then("it is not there")
    public void isNotThere() {
        after("placeOf");
        assertEquals(-1, result);
    }

    @Then("the cache holds {}")
    public void holds(String cities) {
        after("afterLookUp");
        assertArrayEquals(list(cities), cache);
    }

    @Then("the look-ups take {int} seconds")
    public void take(int seconds) {
        after("solution");
        assertEquals(seconds, result);
    }

    private int size() {
        if (size < 0) {
            throw new IllegalArgumentException("This step needs one before it, such as \"an empty cache of size 2\".");
        }
        return size;
    }

    private static String[] list(String cities) {
        return cities.equals("nothing") ? new String[0] : cities.split("[ ,]+");
    }

    private void after(String method) {
        if (!called.equals(method)) {
            throw new IllegalArgumentException("This step checks " + method + ". Put it after a When that calls that.");
        }
    }
}
