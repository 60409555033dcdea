package workbook.scenarios.grade;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import workbook.kata.Kata;
import workbook.kata.parts.Mistake;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Scenario;
import workbook.scenarios.own.Gradable;
import workbook.scenarios.own.Gradable.Ungraded;
import workbook.scenarios.own.StandIn;

/**
 * How well some tests and scenarios tell right code from mistakes. The right code is the reference. In a kata without one
 * it is the learner's own, and the mistakes are small edits of it.
 *
 * @param scored the mistakes to catch
 * @param valid the scenarios that pass on the right code, in order, each with the mistakes that fail it
 * @param invalid the others, which earn nothing
 * @param ungraded the tests and scenarios that say nothing about the right code
 */
public record Grade(
        Kata kata, List<Mistake> scored, List<Catch> valid, List<Outcome> invalid, List<Ungraded> ungraded) {
    /** {@code first} are those of its {@code mistakes} that no earlier scenario catches. */
    public record Catch(Scenario scenario, List<Mistake> mistakes, List<Mistake> first) {}

    public static Grade of(Kata kata, List<FeatureFile> files) {
        return of(kata, StandIn.of(kata, files), doing -> {});
    }

    /** {@code progress} is told of each mistake before it is tried. It may throw, to stop the work. */
    public static Grade of(Kata kata, Gradable tests, Consumer<String> progress) {
        List<Outcome> onRightCode = tests.graded(Optional.empty());
        List<Mistake> scored = tests.mistakes();
        List<List<Outcome>> onMistakes = new ArrayList<>();
        for (Mistake mistake : scored) {
            progress.accept(message("scenarios.grading", onMistakes.size() + 1, scored.size()));
            onMistakes.add(tests.graded(Optional.of(mistake)));
        }
        Grade grade = new Grade(kata, scored, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(tests.ungraded()));
        for (int i = 0; i < onRightCode.size(); i++) {
            int test = i;
            grade.add(
                    onRightCode.get(test),
                    onMistakes.stream().map(all -> all.get(test)).toList(),
                    tests);
        }
        return grade;
    }

    public List<Mistake> caught() {
        return scored.stream().filter(this::catches).toList();
    }

    public List<Mistake> missed() {
        return scored.stream().filter(mistake -> !catches(mistake)).toList();
    }

    /** A riddle for each mistake that is missed. */
    public List<Riddle> riddles() {
        return missed().stream().map(mistake -> new Riddle(kata, mistake)).toList();
    }

    public boolean isEmpty() {
        return valid.isEmpty() && invalid.isEmpty() && ungraded.isEmpty();
    }

    public boolean isFull() {
        return missed().isEmpty() && invalid.isEmpty();
    }

    /** A mistake that crashes fails any test that calls it. Only a test that can also notice a wrong answer earns by that. */
    private void add(Outcome onRightCode, List<Outcome> onMistakes, Gradable tests) {
        Scenario test = onRightCode.scenario();
        List<Mistake> failing = IntStream.range(0, scored.size())
                .filter(i -> onMistakes.get(i) instanceof Outcome.Failed)
                .mapToObj(scored::get)
                .toList();
        if (!(onRightCode instanceof Outcome.Passed)) {
            invalid.add(onRightCode);
        } else if (onMistakes.stream().noneMatch(Outcome.Wrong.class::isInstance) && tests.cannotFail(test)) {
            ungraded.add(new Ungraded(test, Ungraded.Why.CANNOT_FAIL, ""));
        } else {
            valid.add(new Catch(
                    test,
                    failing,
                    failing.stream().filter(mistake -> !catches(mistake)).toList()));
        }
    }

    private boolean catches(Mistake mistake) {
        return valid.stream().anyMatch(scenario -> scenario.first.contains(mistake));
    }
}
