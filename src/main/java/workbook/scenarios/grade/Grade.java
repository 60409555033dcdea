package workbook.scenarios.grade;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import workbook.kata.Kata;
import workbook.kata.parts.Mistake;
import workbook.kata.parts.Mistake.Shows;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.scenarios.own.StandIn;

/**
 * How well some scenarios tell the reference from the known mistakes.
 *
 * @param valid the scenarios that pass on the reference, in order, each with the mistakes that fail it
 * @param invalid the others, which earn nothing
 * @param ungraded the tests and scenarios that say nothing about the reference
 */
public record Grade(Kata kata, List<Catch> valid, List<Outcome> invalid, List<StandIn.Ungraded> ungraded) {

    /** {@code first} are those of its {@code mistakes} that no earlier scenario catches. */
    public record Catch(Scenario scenario, List<Mistake> mistakes, List<Mistake> first) {}

    public static Grade of(Kata kata, List<FeatureFile> files) {
        return of(kata, mistake -> Run.outcomes(kata, files, kata.solver(mistake)), List.of());
    }

    /** The grade of all that a learner wrote: scenarios, their own steps and JUnit tests. */
    public static Grade of(Kata kata, StandIn standIn) {
        return of(kata, standIn::graded, standIn.ungraded());
    }

    /** {@code run} gives the outcomes on a mistake, or else on the reference, always in the same order. */
    private static Grade of(
            Kata kata, Function<Optional<Mistake>, List<Outcome>> run, List<StandIn.Ungraded> ungraded) {
        List<Outcome> onReference = run.apply(Optional.empty());
        Map<Mistake, List<Outcome>> onMistakes = new LinkedHashMap<>();
        scored(kata).forEach(mistake -> onMistakes.put(mistake, run.apply(Optional.of(mistake))));

        List<Catch> valid = new ArrayList<>();
        List<Outcome> invalid = new ArrayList<>();
        Set<Mistake> caught = new HashSet<>();
        for (int i = 0; i < onReference.size(); i++) {
            int scenario = i;
            if (onReference.get(i) instanceof Outcome.Passed passed) {
                List<Mistake> failing = onMistakes.keySet().stream()
                        .filter(mistake ->
                                onMistakes.getOrDefault(mistake, onReference).get(scenario) instanceof Outcome.Failed)
                        .toList();
                valid.add(new Catch(
                        passed.scenario(),
                        failing,
                        failing.stream()
                                .filter(mistake -> !caught.contains(mistake))
                                .toList()));
                caught.addAll(failing);
            } else {
                invalid.add(onReference.get(i));
            }
        }
        return new Grade(kata, valid, invalid, ungraded);
    }

    /** Those that a scenario small enough to draw can show. */
    public static List<Mistake> scored(Kata kata) {
        return Stream.concat(kata.mistakes().stream(), kata.editedReferences().keySet().stream())
                .filter(mistake -> mistake.shows() == Shows.ON_A_SMALL_INPUT)
                .toList();
    }

    public List<Mistake> caught() {
        return scored(kata).stream().filter(this::catches).toList();
    }

    public List<Mistake> missed() {
        return scored(kata).stream().filter(mistake -> !catches(mistake)).toList();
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

    private boolean catches(Mistake mistake) {
        return valid.stream().anyMatch(scenario -> scenario.first.contains(mistake));
    }
}
