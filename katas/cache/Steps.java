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
    @Given("크기가 {int}인 빈 캐시가 있다")
    public void emptyCache(int size) {
        this.size = size;
    }

    @Given("a cache of size {int} that holds {}")
    @Given("크기가 {int}인 캐시에 {} 순서로 도시가 들어 있다")
    public void filledCache(int size, String cities) {
        this.size = size;
        cache = list(cities);
    }

    @When("I search the cache for {word}")
    @When("캐시에서 {word}의 위치를 찾는다")
    public void search(String city) {
        result = solver.placeOf(cache, city);
        called = "placeOf";
    }

    @When("the cache takes in {word}")
    @When("캐시에 {word} 조회를 반영한다")
    public void takeIn(String city) {
        cache = solver.afterLookUp(cache, size(), city);
        called = "afterLookUp";
    }

    @When("I look up {}")
    @When("{} 순서로 조회한다")
    public void lookUp(String cities) {
        if (cache.length > 0) {
            throw new IllegalArgumentException("The look-ups start with an empty cache. Leave out what it holds.");
        }
        result = solver.solution(size(), list(cities));
        called = "solution";
    }

    @Then("it is at place {int}")
    @Then("찾은 위치는 {int}이다")
    public void isAt(int place) {
        after("placeOf");
        assertEquals(place, result);
    }

    @Then("it is not there")
    @Then("찾는 도시가 캐시에 없다")
    public void isNotThere() {
        after("placeOf");
        assertEquals(-1, result);
    }

    @Then("the cache holds {}")
    @Then("캐시 내용은 \"{}\"이다")
    public void holds(String cities) {
        after("afterLookUp");
        assertArrayEquals(list(cities), cache);
    }

    @Then("the look-ups take {int} seconds")
    @Then("조회에 모두 {int}초가 걸린다")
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
        return cities.matches("nothing|없음") ? new String[0] : cities.split("[ ,]+");
    }

    private void after(String method) {
        if (!called.equals(method)) {
            throw new IllegalArgumentException("This step checks " + method + ". Put it after a When that calls that.");
        }
    }
}
