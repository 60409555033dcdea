package workbook.catalog;

import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.List;
import workbook.kata.Cases;
import workbook.kata.Family;
import workbook.kata.Kata;
import workbook.picture.Mismatch;

/** The smallest kata: it has only the required methods. Its files are among the tests' resources. */
final class Largest implements Kata<Largest.Methods> {
    public interface Methods {
        int solution(int[] numbers);
    }

    @Override
    public String id() {
        return "largest";
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public Object reference() {
        return new Solution();
    }

    @Override
    public Class<?> steps() {
        return Steps.class;
    }

    @Override
    public Cases cases() {
        return () -> List.of(
                Family.of(200, "short lists", random ->
                        new Object[] {random.ints(3, -9, 10).toArray()}),
                Family.atFullSize("a long list", random ->
                        new Object[] {random.ints(1_000).toArray()}));
    }

    static final class Steps {
        private final Methods solver;
        private int answer;

        Steps(Methods solver) {
            this.solver = solver;
        }

        @When("I look among {int} and {int}")
        void look(int one, int other) {
            answer = solver.solution(new int[] {one, other});
        }

        @Then("the largest is {int}")
        void largestIs(int expected) {
            if (answer != expected) {
                throw new Mismatch("Expected " + expected + ", but yours is " + answer + ".", List.of());
            }
        }
    }
}
