import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A list of users has commas between them, or "and" before the last. */
public class Steps {
    private final Solution solver = new Solution();
    private String called = "";
    private final List<String> reports = new ArrayList<>();
    private final List<String> withMails = new ArrayList<>();
    private List<String> users = List.of();
    private boolean[][] table;
    private boolean[] suspended;
    private int[] mails;

    @Given("the users {}")
    @Given("사용자는 {}이다")
    public void users(String ids) {
        users = list(ids);
        reports.clear();
    }

    @Given("{word} reports {}")
    @Given("{word} 님이 {} 님을 신고한다")
    public void reports(String reporter, String reported) {
        list(reported).forEach(user -> reports.add(known(reporter) + " " + known(user)));
    }

    @Given("{word} repeats that report")
    @Given("{word} 님이 같은 신고를 한 번 더 한다")
    public void repeats(String reporter) {
        repeats(reporter, 1);
    }

    @Given("{word} repeats that report {int} times")
    @Given("{word} 님이 같은 신고를 {int}번 더 한다")
    public void repeats(String reporter, int times) {
        String last = reports.isEmpty() ? "" : reports.get(reports.size() - 1);
        if (!last.startsWith(reporter + " ") || times < 1 || times > 200_000) {
            throw new IllegalArgumentException(
                    "Put this step right after a report by " + reporter + ", and repeat that 1 to 200,000 times.");
        }
        reports.addAll(Collections.nCopies(times, last));
    }

    @When("I make the table of who reported whom")
    @When("누가 누구를 신고했는지 표로 만든다")
    public void mark() {
        table = solver.whoReportedWhom(users.toArray(new String[0]), reports.toArray(new String[0]));
        called = "whoReportedWhom";
    }

    @When("I look for the users with {int} reporter(s) or more")
    @When("신고자가 {int}명 이상인 사용자를 찾는다")
    public void suspend(int k) {
        suspended = solver.suspended(marks(reports), k);
        called = "suspended";
    }

    @When("{int} reporter(s) is/are enough to suspend a user")
    @When("{int}명 이상에게 신고당한 사용자를 정지한다")
    public void solve(int k) {
        mails = solver.solution(users.toArray(new String[0]), reports.toArray(new String[0]), k);
        called = "solution";
    }

    @Then("the table shows only that {}")
    @Then("표에는 {} 신고한 것만 표시된다")
    public void marksAre(String cells) {
        after("whoReportedWhom");
        // A mark is "ann reported bo", or "ann 님이 bo 님을".
        String pairs = cells.replaceAll(" (reported|님이) ", " ").replace(" 님을", "");
        assertArrayEquals(marks(List.of(pairs.split(", *(and )?| and "))), table);
    }

    @Then("I find {}")
    @Then("찾은 사용자는 {}이다")
    public void find(String ids) {
        after("suspended");
        boolean[] expected = new boolean[users.size()];
        list(ids).forEach(user -> expected[users.indexOf(known(user))] = true);
        assertArrayEquals(expected, suspended);
    }

    @Then("they get {} mails")
    @Then("받는 메일 수는 차례로 {}이다")
    public void get(String counts) {
        after("solution");
        if (!counts.matches("\\d{1,9}([ ,]+\\d{1,9})*")) {
            throw new IllegalArgumentException("Write a number for each user, such as \"they get 1, 0 mails\".");
        }
        assertArrayEquals(list(counts).stream().mapToInt(Integer::parseInt).toArray(), mails);
    }

    @Then("{word} gets {int} mail(s)")
    @Then("{word} 님은 메일을 {int}통 받는다")
    public void gets(String user, int count) {
        after("solution");
        assertEquals(users.size(), mails.length);
        assertEquals(count, mails[users.indexOf(known(user))]);
        withMails.add(user);
    }

    @Then("nobody (else )gets a mail")
    @Then("(더 )보낼 메일은 없다")
    public void nobodyElse() {
        users.stream().filter(user -> !withMails.contains(user)).forEach(user -> gets(user, 0));
        after("solution");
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
        return words.matches("nobody|0명|없음") ? List.of() : Arrays.asList(words.split(",? and (?=\\S+$)|[ ,]+"));
    }

    private void after(String method) {
        if (!called.equals(method)) {
            throw new IllegalArgumentException("This step checks " + method + ". Put it after a When that calls that.");
        }
    }
}
