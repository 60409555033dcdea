package workbook.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import workbook.contract.Kata;
import workbook.contract.Mistake;
import workbook.contract.Mistake.Shows;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.solution.Answer;
import workbook.solution.Solver;

/** Why a file fails, as far as its answers show it: a known mistake, or at least a broken rule. */
public record Diagnosis(String sentence, Optional<Mistake> mistake, Scenario.Rule rule) {
    private static final int LEAST_INPUTS = 50;
    static final int LEAST_FAILURES = 3;

    /**
     * The one mistake that answers as the file did on every input, right or wrong. With two, it would be a guess. While
     * there is doubt, the file is also tried on those of the {@code spare} inputs that would lessen it.
     */
    static Optional<Diagnosis> matching(
            Kata<?> kata, Trial shown, Trials trials, Iterator<Input> spare, List<FeatureFile> features) {
        if (trials.kept().size() < LEAST_INPUTS) {
            return Optional.empty();
        }
        // Small inputs first: they rule out the mistakes that would take long on a large one.
        List<Trial> evidence = Stream.concat(trials.kept().stream(), Stream.of(shown))
                .sorted(Comparator.comparing((Trial trial) -> !trial.input().isSmall())
                        .thenComparing(trial -> !trial.failed()))
                .toList();
        List<Mistake> matches = new ArrayList<>(kata.mistakes());
        matches.removeIf(mistake -> mistake.shows() == Shows.AS_SLOWNESS || !explains(kata, mistake, evidence));
        while (!matches.isEmpty() && !isSettled(matches, trials) && spare.hasNext()) {
            Input input = spare.next();
            if (isTelling(kata, matches, input)) {
                List<Trial> more = List.of(trials.quickly(input));
                matches.removeIf(mistake -> !explains(kata, mistake, more));
            }
        }
        if (!isSettled(matches, trials)) {
            return Optional.empty();
        }
        Mistake mistake = matches.get(0);
        return Optional.of(new Diagnosis(
                "Your answers match a solver that " + mistake.habit() + ".",
                Optional.of(mistake),
                FeatureFile.rule(features, mistake.rule())));
    }

    /** By {@code solution} alone, since a fault in another method may have nothing to do with the wrong answer. */
    static Optional<Diagnosis> firstBrokenRule(Kata<?> kata, Solver file, List<FeatureFile> features) {
        Solver solutionAlone = file.only(kata.solution());
        return features.stream()
                .flatMap(feature -> Run.on(kata, List.of(feature), solutionAlone).firstFailure().stream())
                .findFirst()
                .map(failure -> failure.scenario().rule())
                .filter(rule -> !rule.isOfficial())
                .map(rule -> new Diagnosis(
                        "We cannot name the mistake. The first rule that your code breaks is \"" + rule.sentence()
                                + "\".",
                        Optional.empty(),
                        rule));
    }

    private static boolean isSettled(List<Mistake> matches, Trials trials) {
        return matches.size() == 1
                && trials.kept().stream().filter(Trial::failed).count() >= LEAST_FAILURES;
    }

    /** Whether the mistakes disagree on this input, or the only one gets it wrong. */
    private static boolean isTelling(Kata<?> kata, List<Mistake> matches, Input input) {
        Solver rival = matches.size() > 1 ? Solver.making(matches.get(0)) : Solver.reference(kata);
        Answer answer = Answer.of(rival, kata, input.arguments());
        return matches.stream()
                .anyMatch(mistake -> !Answer.of(Solver.making(mistake), kata, input.arguments())
                        .isLike(answer));
    }

    private static boolean explains(Kata<?> kata, Mistake mistake, List<Trial> evidence) {
        Solver solver = Solver.making(mistake);
        return evidence.stream()
                .allMatch(trial ->
                        Answer.of(solver, kata, trial.input().arguments()).isLike(trial.theirs()));
    }
}
