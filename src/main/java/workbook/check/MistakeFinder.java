package workbook.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.code.sandbox.Answer;
import workbook.kata.Input;
import workbook.kata.Kata;
import workbook.kata.parts.Mistake;

/**
 * Names the known mistake behind one failure, or none where that would be a guess. Real code differs from our mistakes
 * once it has gone wrong, so the two are compared only up to the first wrong step.
 */
final class MistakeFinder {
    static final int LEAST_FAILURES = 3;
    private static final int LEAST_INPUTS = 50;

    /** The named mistake must explain so many failures that a rival does not. One could be chance. */
    private static final int LEAST_LEAD = 2;

    private static final int MOST_FAILURES_STUDIED = 80;
    private static final int MOST_EXTRA_TRIALS = 200;

    private final Trials trials;
    private final List<Suspect> suspects;
    private final List<Trial> evidence;

    /** The file's failures, each cut off after its first wrong step. */
    private final Map<Input, Trial> failures = new LinkedHashMap<>();

    private final Map<Suspect, Map<Input, Boolean>> explained = new HashMap<>();

    MistakeFinder(Kata kata, Trials trials) {
        this.trials = trials;
        this.suspects = Stream.concat(kata.mistakes().stream(), kata.otherMistakes().stream())
                .filter(mistake -> mistake.shows() != Mistake.Shows.AS_SLOWNESS)
                .map(mistake -> new Suspect(kata, mistake, trials))
                .toList();
        // Small inputs first: they rule out the mistakes that would take long on a large one.
        this.evidence = new ArrayList<>(trials.kept());
        evidence.sort(Comparator.comparing(trial -> !trial.input().isSmall()));
    }

    /** While there is doubt, the file is also tried on those of the {@code spare} inputs that would lessen it. */
    Optional<Mistake> behind(Trial shown, Iterator<Input> spare) {
        List<Suspect> candidates = suspectsFor(shown).collect(Collectors.toCollection(ArrayList::new));
        if (evidence.size() < LEAST_INPUTS || candidates.isEmpty()) {
            return Optional.empty();
        }
        failures.put(shown.input(), shown);
        evidence.stream().filter(Trial::failed).limit(MOST_FAILURES_STUDIED).forEach(this::study);
        Optional<Suspect> leader = leader(candidates);
        for (int tried = 0;
                leader.isEmpty()
                        && !candidates.isEmpty()
                        && spare.hasNext()
                        && tried < MOST_EXTRA_TRIALS
                        && !trials.hasTimedOut(); ) {
            Input input = spare.next();
            if (isTelling(candidates, input)) {
                tried++;
                Trial trial = trials.once(input);
                evidence.add(trial);
                study(trial);
                candidates.removeIf(suspect -> !suspect.fits(evidence));
                leader = leader(candidates);
            }
        }
        return leader.filter(found -> allFailuresAreKnown(found) && !trials.hasTimedOut())
                .map(Suspect::mistake);
    }

    private void study(Trial trial) {
        if (trial.failed() && !trials.hasTimedOut()) {
            Trial cut = trials.upToFirstWrongStep(trial);
            failures.put(cut.input(), cut);
        }
    }

    private Stream<Suspect> suspectsFor(Trial failure) {
        Predicate<Suspect> explains = suspect -> explains(suspect, failure);
        Predicate<Suspect> fits = suspect -> suspect.fits(evidence);
        return suspects.stream().filter(failure.input().isSmall() ? explains.and(fits) : fits.and(explains));
    }

    /** The candidate that explains the most failures, if it is well ahead of each other mistake. */
    private Optional<Suspect> leader(List<Suspect> candidates) {
        return candidates.stream()
                .max(Comparator.comparingLong(suspect -> failuresOf(suspect).count()))
                .filter(best -> failuresOf(best).count() >= LEAST_FAILURES)
                .filter(best -> candidates.stream()
                        .filter(rival -> !isSameMistake(rival, best))
                        .allMatch(rival -> failuresOf(best)
                                        .filter(failure -> !explains(rival, failure))
                                        .count()
                                >= LEAST_LEAD));
    }

    /** A failure that no known mistake explains may come from a wider fault, of which the leader is only a part. */
    private boolean allFailuresAreKnown(Suspect leader) {
        return failures.values().stream()
                .allMatch(failure -> explains(leader, failure)
                        || suspectsFor(failure).findAny().isPresent());
    }

    /** Whether different mistakes disagree on this input, or the only one gets it wrong. */
    private boolean isTelling(List<Suspect> candidates, Input input) {
        Suspect first = candidates.get(0);
        Answer answer = candidates.stream().allMatch(other -> isSameMistake(other, first))
                ? trials.right(input)
                : first.answer(input);
        return candidates.stream().anyMatch(suspect -> !suspect.answer(input).isLike(answer));
    }

    private Stream<Trial> failuresOf(Suspect suspect) {
        return failures.values().stream().filter(failure -> explains(suspect, failure));
    }

    private boolean explains(Suspect suspect, Trial failure) {
        return explained
                .computeIfAbsent(suspect, any -> new HashMap<>())
                .computeIfAbsent(failure.input(), any -> suspect.explains(failure));
    }

    private static boolean isSameMistake(Suspect one, Suspect other) {
        return one.mistake().name().equals(other.mistake().name());
    }
}
