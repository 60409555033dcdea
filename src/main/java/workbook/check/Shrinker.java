package workbook.check;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.solution.Verdict;

/** Makes a failing input as simple as it can be, while it stays legal and fails in the same way. */
final class Shrinker {
    private static final int STARTS = 3;
    private static final Duration TIME = Duration.ofSeconds(5);

    /** Enough to tell a loop from an answer while shrinking. The result is then confirmed with the full limit. */
    private static final Duration IMPATIENCE = Duration.ofMillis(200);

    private final Kata<?> kata;
    private final Trials trials;
    private final Map<Input, Trial> tried = new HashMap<>();
    private final long start = System.nanoTime();

    Shrinker(Kata<?> kata, Trials trials) {
        this.kata = kata;
        this.trials = trials;
    }

    /** Starts from several failures, since one may lead to a dead end. */
    Trial simplest(List<Trial> failures) {
        Trial first = failures.get(0);
        if (first.verdict() == Verdict.SLOW) {
            return first; // a smaller input would only be less slow
        }
        Trial best = failures.stream()
                .limit(STARTS)
                .filter(failure -> failure.ranOutOfTime() == first.ranOutOfTime())
                .map(this::shrink)
                .min(Comparator.comparing(Trial::input))
                .orElseThrow();
        if (!best.ranOutOfTime() || best.input().equals(first.input())) {
            return best;
        }
        Trial confirmed = trials.afresh(best.input());
        return confirmed.failed() ? confirmed : first;
    }

    private Trial shrink(Trial failure) {
        Trial best = failure;
        for (Trial before = null; !best.equals(before) && hasTime(); ) {
            before = best;
            best = onePass(best);
        }
        return best;
    }

    /** After a success it goes on from the same place in the list of moves, since the bolder ones have just failed. */
    private Trial onePass(Trial failure) {
        Trial best = failure;
        List<Supplier<Object[]>> moves = moves(best);
        int next = 0;
        while (next < moves.size() && hasTime()) {
            Input candidate = new Input(kata, moves.get(next).get());
            Optional<Trial> trial = candidate.compareTo(best.input()) < 0 ? attempt(candidate, best) : Optional.empty();
            if (trial.isPresent() && trial.get().verdict() == best.verdict()) {
                best = trial.get();
                moves = moves(best);
            } else {
                next++;
            }
        }
        return best;
    }

    private Optional<Trial> attempt(Input input, Trial best) {
        try {
            kata.checkLimits(input.arguments());
        } catch (BadInput illegal) {
            return Optional.empty();
        }
        if (!input.isSmall()) {
            return Optional.of(trials.afresh(input));
        }
        return Optional.of(tried.computeIfAbsent(
                input, small -> best.ranOutOfTime() ? trials.afresh(small, IMPATIENCE) : trials.afresh(small)));
    }

    private List<Supplier<Object[]>> moves(Trial trial) {
        return kata.cases().simpler(trial.input().arguments()).toList();
    }

    private boolean hasTime() {
        return System.nanoTime() - start < TIME.toNanos();
    }
}
