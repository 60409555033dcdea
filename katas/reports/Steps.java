import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A list of users has commas between them. */
public class Steps {
    private final Solution solver = new Solution();
    private String called = "";
    private final List<String> reports = new ArrayList<>();
    private List<String> users = List.of();
    private boolean[][] table;
    private boolean[] suspended;
    private int[] mails;

    @Given("the users {}")
    public void users(String ids) {
        users = list(ids);
        reports.clear();
    }

    @Given("{word} reports {}")
    public void reports(String reporter, String reported) {
        list(reported).forEach(user -> reports.add(known(reporter) + " " + known(user)));
    }

    @When("I make the table of who reported whom")
    public void mark() {
        table = solver.whoReportedWhom(users.toArray(new String[0]), reports.toArray(new String[0]));
        called = "whoReportedWhom";
    }

    @When("I look for the users with {int} reporter(s) or more")
    public void suspend(int k) {
        suspended = solver.suspended(marks(reports), k);
        called = "suspended";
    }

    @When("{int} reporter(s) is/are enough to suspend a user")
    public void solve(int k) {
        mails = solver.solution(users.toArray(new String[0]), reports.toArray(new String[0]), k);
        called = "solution";
    }

    @Then("the table shows only that {}")
    public void marksAre(String cells) {
        after("whoReportedWhom");
        assertArrayEquals(marks(List.of(cells.replace(" reported ", " ").split(", *"))), table);
    }

    @Then("I find {}")
    public void find(String ids) {
        after("suspended");
        boolean[] expected = new boolean[users.size()];
        list(ids).forEach(user -> expected[users.indexOf(known(user))] = true);
        assertArrayEquals(expected, suspended);
    }

    @Then("they get {} mails")
    public void get(String counts) {
        after("solution");
        if (!counts.matches("\\d{1,9}([ ,]+\\d{1,9})*")) {
            throw new IllegalArgumentException("Write a number for each user, such as \"they get 1, 0 mails\".");
        }
        assertArrayEquals(list(counts).stream().mapToInt(Integer::parseInt).toArray(), mails);
    }

    private boolean[][] marks(List<String> pairs) {
        boolean[][] marks = new boolean[users.size()][users.size()];
        for (String pair : pairs) {
            String[] ids = pair.split(" ", 2);
            marks[users.indexOf(known(ids[0]))][users.indexOf(known(ids[ids.length - 1]))] = true;
        }
        return marks;
    }

    private String known(String user) {
        if (!users.contains(user)) {
            throw new IllegalArgumentException("There is no user " + user + ". Name them in \"Given the users ...\".");
        }
        return user;
    }

    private static List<String> list(String words) {
        return words.equals("nobody") ? List.of() : Arrays.asList(words.split("[ ,]+"));
    }

    private void after(String method) {
        if (!called.equals(method)) {
            throw new IllegalArgumentException("This step checks " + method + ". Put it after a When that calls that.");
        }
    }
}
