package workbook.katas.advert;

import static workbook.text.Translations.say;

import io.cucumber.java.ParameterType;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import workbook.picture.Frame;
import workbook.picture.Mismatch;
import workbook.picture.Span;
import workbook.picture.Strip;
import workbook.text.BadInput;
import workbook.text.Literal;
import workbook.text.Prose;

/** The phrases of {@code features/advert}. */
final class AdvertSteps {
    private final Methods solver;
    private final List<Span> viewings = new ArrayList<>();
    private final List<Consumer<int[]>> workOnMarks = new ArrayList<>();
    private final Frames frames = new Frames();
    private @Nullable Integer length;
    private @Nullable Video video;
    private int @Nullable [] numbers;
    private @Nullable Integer window;
    private @Nullable String timeToRead;
    private @Nullable Integer secondsToWrite;

    AdvertSteps(Methods solver) {
        this.solver = solver;
    }

    @ParameterType("\\d+:\\d+:\\d+")
    Integer clock(String time) {
        return Clock.read(time);
    }

    @ParameterType("-?\\d+(?:[ ,]+-?\\d+)*")
    int[] counts(String text) {
        return Strip.read(text);
    }

    @When("I read the time {clock}")
    @When("시각 {clock}을/를 초로 바꾼다")
    void read(int time) {
        timeToRead = Clock.write(time);
        frames.convert(time, true);
    }

    @Then("that is {int} second(s)")
    @Then("결과는 {int}초이다")
    void thatIs(int expected) {
        String time = BadInput.unlessGiven(timeToRead, say("When I read the time 00:01:30"));
        int actual = solver.toSeconds(time);
        if (actual != expected) {
            throw new Mismatch(
                    say("%s is %s, but yours returned %d.", time, Prose.count(expected, "second"), actual),
                    say("that is %s", Prose.count(actual, "second")),
                    List.of());
        }
    }

    @When("I write {int} second(s) as a time")
    @When("{int}초를 시각으로 바꾼다")
    void write(int seconds) {
        BadInput.unlessWithin(seconds, 0, Clock.LONGEST, "The number of seconds");
        secondsToWrite = seconds;
        frames.convert(seconds, false);
    }

    @Then("the time reads {clock}")
    @Then("시각은 {clock}이다")
    void timeReads(int expected) {
        String actual = solver.toClock(BadInput.unlessGiven(secondsToWrite, say("When I write 90 seconds as a time")));
        if (!Clock.write(expected).equals(actual)) {
            throw new Mismatch(
                    say(
                            "Expected \"%s\", but yours returned %s.",
                            Clock.write(expected), Literal.shortened(actual, 30)),
                    say("the time reads %s", actual),
                    List.of());
        }
    }

    @Given("the marks {counts}")
    @Given("표시 배열이 {counts}이다")
    void givenMarks(int[] marks) {
        startWith(marks);
        frames.startWith("marks", marks);
    }

    @When("I mark a viewing from second {int} to second {int}")
    @When("{int}초부터 {int}초까지의 시청 구간을 표시한다")
    void mark(int start, int end) {
        Span viewing = Video.viewing(start, end, numbers().length - 1);
        workOnMarks.add(marks -> solver.markViewing(marks, start, end));
        frames.mark(viewing);
    }

    @When("I sweep the marks")
    @When("표시 배열의 누적합을 구한다")
    void sweep() {
        workOnMarks.add(solver::sweepMarks);
        frames.sweep();
    }

    @Then("the marks read {counts}")
    @Then("표시 배열은 {counts}이/가 된다")
    void marksRead(int[] expected) {
        int[] actual = numbers().clone();
        BadInput.unlessWithin(expected.length, actual.length, actual.length, "As given, the number of marks");
        workOnMarks.forEach(work -> work.accept(actual));
        new Strip(say("second"), actual.length)
                .numbers(say("Before"), numbers())
                .requireSame(expected, actual);
    }

    @Given("the viewers in each second are {counts}")
    @Given("초별 시청자 수가 {counts}이다")
    void givenViewers(int[] viewers) {
        IntStream.of(viewers)
                .forEach(count -> BadInput.unlessWithin(count, 0, Video.MOST_LOGS, say("A second's viewers")));
        startWith(viewers);
        frames.startWith("viewers", viewers);
    }

    @When("I look for the best {int} second(s)")
    @When("가장 많이 본 {int}초짜리 구간을 찾는다")
    void lookFor(int seconds) {
        BadInput.unlessWithin(seconds, 1, numbers().length, "Here the number of seconds");
        window = seconds;
        frames.slide(seconds);
    }

    @Then("the best start is second {int}")
    @Then("그 구간은 {int}초에 시작한다")
    void bestStartIs(int expected) {
        int seconds = BadInput.unlessGiven(window, say("When I look for the best 2 seconds"));
        BadInput.unlessWithin(expected, 0, numbers().length - 1, "Here the start");
        int actual = solver.bestStart(numbers().clone(), seconds);
        if (actual != expected) {
            Strip strip = new Strip(say("second"), numbers().length).numbers(say("viewers"), numbers());
            throw misplaced(strip, numbers(), seconds, expected, actual, second -> say("second %d", second));
        }
    }

    @Given("a video of length {clock}")
    @Given("길이가 {clock}인 영상이 있다")
    void givenVideo(int seconds) {
        length = seconds;
        viewings.clear();
        video = null;
    }

    @Given("{int} viewer(s) watch(es) from {clock} to {clock}")
    @Given("시청자 {int}명이 {clock}부터 {clock}까지 본다")
    void watch(int viewers, int start, int end) {
        BadInput.unlessWithin(viewers, 1, Video.MOST_LOGS - viewings.size(), "Here the number of viewers");
        video = null;
        viewings.addAll(Collections.nCopies(viewers, Video.viewing(start, end, length())));
    }

    @When("I place an advert of length {clock}")
    @When("길이가 {clock}인 광고를 넣는다")
    void place(int advert) {
        video = new Video(length(), advert, List.copyOf(viewings)).checked();
        frames.place(video);
    }

    @Then("the advert starts at {clock}")
    @Then("광고는 {clock}에 시작한다")
    void startsAt(int expected) {
        Video given = video();
        String answer = solver.solution(Clock.write(given.length()), Clock.write(given.advert()), given.logs());
        if (!Clock.isTime(answer)) {
            throw new Mismatch(
                    say(
                            "Expected \"%s\", but your answer is %s, which is not HH:MM:SS.",
                            Clock.write(expected), Literal.shortened(answer, 30)),
                    List.of());
        }
        if (Clock.read(answer) != expected) {
            throw misplaced(given.strip(), given.viewers(), given.advert(), expected, Clock.read(answer), Clock::write);
        }
    }

    Video video() {
        return BadInput.unlessGiven(video, say("When I place an advert of length 00:00:02"));
    }

    /** The scenario's marks or viewers, as given; or the viewers of its video. */
    int[] givenNumbers() {
        return video != null
                ? video.viewers()
                : numbers != null
                        ? numbers.clone()
                        : new int[] {
                            timeToRead != null ? Clock.read(timeToRead) : Objects.requireNonNullElse(secondsToWrite, 0)
                        };
    }

    List<Frame> frames() {
        return frames.all();
    }

    private static Mismatch misplaced(
            Strip strip, int[] viewers, int advert, int expected, int actual, IntFunction<String> name) {
        Span right = new Span(expected, expected + advert - 1);
        Span theirs = new Span(actual, actual + advert - 1);
        boolean inside = actual >= 0 && actual <= viewers.length - advert;
        String given = inside
                ? say("Your answer is %s, for %s.", name.apply(actual), Video.seen(viewers, theirs))
                : say("Your answer is %s, where the advert does not fit in the video.", name.apply(actual));
        return strip.mismatch(
                say("Expected %s, for %s.", name.apply(expected), Video.seen(viewers, right)) + "\n" + given,
                say("the best start is %s", name.apply(actual)),
                labels -> strip.copy().span(labels.expected(), right).span(labels.actual(), theirs),
                expected);
    }

    private void startWith(int[] given) {
        numbers = given;
        window = null;
        workOnMarks.clear();
    }

    private int length() {
        return BadInput.unlessGiven(length, say("Given a video of length 00:00:05"));
    }

    private int[] numbers() {
        return BadInput.unlessGiven(numbers, say("Given the marks 0 0 0 0"));
    }
}
