package workbook.katas.sequence;

import static workbook.text.Translations.say;

import io.cucumber.java.ParameterType;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import workbook.picture.Frame;
import workbook.picture.Mismatch;
import workbook.picture.Span;
import workbook.picture.Strip;
import workbook.text.BadInput;
import workbook.text.Literal;

/** The phrases of {@code features/sequence}. */
final class SequenceSteps {
    private final Methods solver;
    private int @Nullable [] values;
    private int @Nullable [] summed;
    private int @Nullable [] sums;
    private @Nullable Span run;
    private @Nullable Drop drop;
    private @Nullable Integer target;
    private Function<int[], List<Frame>> frames = Frames::before;

    private record Drop(Span before, int most) {}

    SequenceSteps(Methods solver) {
        this.solver = solver;
    }

    @ParameterType("\\d+(?:[ ,]+\\d+)*")
    int[] values(String text) {
        return Strip.read(text);
    }

    @Given("the sequence {values}")
    @Given("수열이 {values}이다")
    void givenSequence(int[] given) {
        values = Values.check(given);
        summed = null;
        run = null;
        drop = null;
        frames = Frames::before;
        target = null;
    }

    @Given("a sequence of {int} values, all {int}")
    @Given("길이가 {int}인 수열의 값이 모두 {int}이다")
    void evenSequence(int length, int value) {
        BadInput.unlessWithin(length, Values.SHORTEST, Values.LONGEST, "The number of values");
        givenSequence(IntStream.generate(() -> value).limit(length).toArray());
    }

    @When("I work out the running sums")
    @When("누적합을 구한다")
    void workOutSums() {
        summed = given();
        sums = solver.runningSums(summed.clone());
        frames = Frames::sums;
    }

    @Then("the running sums are {values}")
    @Then("누적합은 {values}이다")
    void sumsAre(int[] expected) {
        BadInput.unlessGiven(summed, say("When I work out the running sums"));
        new Strip(say("index"), given().length + 1)
                .numbers(say("value"), given())
                .requireSame(expected, sums);
    }

    @When("I take the run from {int} to {int}")
    @When("인덱스 {int}부터 {int}까지를 구간으로 잡는다")
    void takeRun(int first, int last) {
        Span taken = Values.run(first, last, given().length);
        run = taken;
        drop = null;
        frames = given -> Frames.run(given, taken);
    }

    @Then("its sum is {int}")
    @Then("구간의 합은 {int}이다")
    void itsSumIs(int expected) {
        int actual = solver.sumOfRun(rightSums(), run().first(), run().last());
        if (actual != expected) {
            throw new Mismatch(
                    say("The run sums to %d, but yours returned %d.", expected, actual),
                    say("its sum is %d", actual),
                    List.of(new Strip(say("index"), given().length + 1)
                            .numbers(say("value"), given())
                            .numbers(say("sums"), rightSums())
                            .span(say("run"), run())
                            .around(run().first())));
        }
    }

    @When("I drop values from its left until it sums to at most {int}")
    @When("합이 {int} 이하가 될 때까지 왼쪽 값을 뺀다")
    void dropUntil(int most) {
        BadInput.unlessWithin(most, 1, Values.LONGEST * Values.LARGEST, "The sum");
        Span taken = run();
        drop = new Drop(taken, most);
        run = new Span(new Reference().firstThatFits(rightSums(), taken.first(), taken.last(), most), taken.last());
        frames = given -> Frames.dropping(given, taken, most);
    }

    @Then("it starts at index {int}")
    @Then("구간은 인덱스 {int}에서 시작한다")
    void startsAt(int expected) {
        int last = run().last();
        Drop asked = BadInput.unlessGiven(drop, say("When I drop values from its left until it sums to at most 5"));
        BadInput.unlessWithin(expected, 0, given().length, "Here the index");
        Span before = asked.before();
        int actual = solver.firstThatFits(rightSums(), before.first(), before.last(), asked.most());
        if (actual != expected) {
            Strip strip = Values.strip(given()).span(say("Before"), before);
            throw strip.mismatch(
                    say("Expected index %d, but yours returned %d.", expected, actual),
                    say("it starts at index %d", actual),
                    labels -> strip.copy()
                            .span(labels.expected(), new Span(expected, last))
                            .span(labels.actual(), new Span(actual, last)),
                    expected);
        }
    }

    @When("I look for a run that sums to {int}")
    @When("합이 {int}인 구간을 찾는다")
    void lookFor(int k) {
        Values.answer(given(), k);
        target = k;
        frames = given -> Frames.search(given, k);
    }

    @Then("the answer is the run from {int} to {int}")
    @Then("답은 인덱스 {int}부터 {int}까지의 구간이다")
    void answerIs(int first, int last) {
        Span expected = Values.run(first, last, given().length);
        int[] answer = solver.solution(given().clone(), target());
        if (!Arrays.equals(answer, new int[] {first, last})) {
            boolean isRun = answer != null
                    && answer.length == 2
                    && 0 <= answer[0]
                    && answer[0] <= answer[1]
                    && answer[1] < given().length;
            Optional<Span> theirs = isRun ? Optional.of(new Span(answer[0], answer[1])) : Optional.empty();
            throw Values.strip(given())
                    .mismatch(
                            describeExpected(expected) + "\n" + describeAnswer(answer, theirs),
                            theirs.map(span -> say("the answer is the run from %s", span))
                                    .orElseGet(() -> say("the answer is the run from nowhere")),
                            labels -> {
                                Strip strip = Values.strip(given()).span(labels.expected(), expected);
                                theirs.ifPresent(span -> strip.span(labels.actual(), span));
                                return strip;
                            },
                            isRun && answer[0] == first ? last : first);
        }
    }

    int[] given() {
        return BadInput.unlessGiven(values, say("Given the sequence 1 2 3 4 5"));
    }

    int target() {
        return BadInput.unlessGiven(target, say("When I look for a run that sums to 7"));
    }

    List<Frame> frames() {
        return frames.apply(given());
    }

    private String describeExpected(Span span) {
        return say(
                "Expected [%d,%d], a run of %d that sums to %d.",
                span.first(), span.last(), span.length(), Values.sum(given(), span));
    }

    private String describeAnswer(int @Nullable [] answer, Optional<Span> asRun) {
        String shown = Literal.shortened(answer, 30);
        return asRun.map(span -> say(
                        "Your answer is %s, a run of %d that sums to %d.",
                        shown, span.length(), Values.sum(given(), span)))
                .orElseGet(() -> say("Your answer is %s, which is no run of this sequence.", shown));
    }

    /** The reference's, so that a failure is a fault in one method alone. */
    private int[] rightSums() {
        return new Reference().runningSums(given());
    }

    private Span run() {
        return BadInput.unlessGiven(run, say("When I take the run from 1 to 3"));
    }
}
