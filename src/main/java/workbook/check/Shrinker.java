package workbook.check;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import workbook.code.Verdict;
import workbook.kata.Input;
import workbook.kata.Kata;
import workbook.kata.Oracle;
import workbook.text.BadInput;

/** Makes a failing input as simple as it can be, while it stays legal and fails in the same way. */
final class Shrinker {
    private static final int STARTS = 3;

    /** The budget counts values handled, not seconds, so that one seed gives one result. It lasts about 5 s. */
    private static final long MOST_WORK = 60_000_000;

    private static final int WORK_OF_A_CALL = 3_000;
    private static final int WORK_OF_A_LARGE_CALL = 50_000;
    private static final int WORK_OF_A_TIME_OUT = 5_000_000;

    /** Only a file that is slow on every call gets this far. */
    private static final Duration MOST_TIME = Duration.ofSeconds(10);

    /** Enough to tell a loop from an answer while shrinking. The result is then confirmed with the full limit. */
    private static final Duration IMPATIENCE = Duration.ofMillis(200);

    private final Kata kata;
    private final Oracle oracle;
    private final Trials trials;
    private final Map<Input, Trial> tried = new HashMap<>();
    private final Duration end;
    private long work;
    private boolean cutShort;

    Shrinker(Kata kata, Oracle oracle, Trials trials) {
        this.oracle = oracle;
        this.kata = kata;
        this.trials = trials;
        this.end = trials.timeUsed().plus(MOST_TIME);
    }

    /** Starts from several failures, since one may lead to a dead end. */
    Trial simplest(List<Trial> failures) {
        Trial first = failures.get(0);
        if (first.verdict() == Verdict.SLOW || (!first.isCompared() && oracle.exists())) {
            return first; // a smaller input would only be less slow, or fail for another reason
        }
        oracle.forgetTimeOuts();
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

    /** Whether the budget ran out, so that a simpler input may fail too. */
    boolean wasCutShort() {
        return cutShort || oracle.isOutOfPatience();
    }

    private Trial shrink(Trial failure) {
        Trial best = failure;
        for (Trial before = null; !best.equals(before) && !cutShort; ) {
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
        while (next < moves.size() && !cutShort) {
            Input candidate = new Input(kata, moves.get(next).get());
            spend(candidate.size());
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
            kata.cases().checkLimits(input.arguments());
        } catch (BadInput illegal) {
            return Optional.empty();
        }
        if (!tried.containsKey(input) && !oracle.canAnswer(input)) {
            return Optional.empty();
        }
        if (!input.isSmall()) {
            return Optional.of(paidFor(trials.afresh(input)));
        }
        return Optional.of(tried.computeIfAbsent(
                input,
                small -> paidFor(best.ranOutOfTime() ? trials.afresh(small, IMPATIENCE) : trials.afresh(small))));
    }

    private List<Supplier<Object[]>> moves(Trial trial) {
        return kata.cases().simpler(trial.input().arguments());
    }

    private Trial paidFor(Trial trial) {
        spend(
                trial.ranOutOfTime()
                        ? WORK_OF_A_TIME_OUT
                        : trial.input().isSmall() ? WORK_OF_A_CALL : WORK_OF_A_LARGE_CALL);
        cutShort |= trials.timeUsed().compareTo(end) > 0;
        return trial;
    }

    private void spend(int amount) {
        work += amount;
        cutShort |= work > MOST_WORK;
    }
}
