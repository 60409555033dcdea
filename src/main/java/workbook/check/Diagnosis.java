package workbook.check;

import java.util.Collection;
import java.util.Comparator;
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

    /** The one mistake that answers as the file did on every input, right or wrong. With two, it would be a guess. */
    static Optional<Diagnosis> matching(
            Kata<?> kata, Trial shown, Collection<Trial> trials, List<FeatureFile> features) {
        long failures = trials.stream().filter(Trial::failed).count();
        if (shown.ranOutOfTime() || trials.size() < LEAST_INPUTS || failures < LEAST_FAILURES) {
            return Optional.empty();
        }
        // Small inputs first: they rule out the mistakes that would take long on a large one.
        List<Trial> evidence = Stream.concat(trials.stream(), Stream.of(shown))
                .sorted(Comparator.comparing((Trial trial) -> !trial.input().isSmall())
                        .thenComparing(trial -> !trial.failed()))
                .toList();
        List<Mistake> matches = kata.mistakes().stream()
                .filter(mistake -> mistake.shows() != Shows.AS_SLOWNESS && explains(kata, mistake, evidence))
                .toList();
        if (matches.size() != 1) {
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

    private static boolean explains(Kata<?> kata, Mistake mistake, List<Trial> evidence) {
        Solver solver = Solver.making(mistake);
        return evidence.stream()
                .allMatch(trial ->
                        Answer.of(solver, kata, trial.input().arguments()).isLike(trial.theirs()));
    }
}
