package workbook.check;

import java.util.Optional;
import workbook.kata.Input;
import workbook.kata.Kata;
import workbook.kata.Oracle;

/** The part of a hunt that times a file. It compares the answers too, for as long as the oracle is fast enough. */
final class Timing {
    /** Making, sending and running more would take longer than Maven does. */
    private static final long MOST_VALUES = 6_000_000;

    private final Kata kata;
    private final Oracle oracle;
    private final Trials trials;
    private Optional<Trial> slowest = Optional.empty();
    private long values;

    boolean oracleIsSlow;

    Timing(Kata kata, Oracle oracle, Trials trials) {
        this.kata = kata;
        this.oracle = oracle;
        this.trials = trials;
    }

    Optional<Trial> slowest() {
        return slowest;
    }

    boolean hasRoom() {
        return values < MOST_VALUES;
    }

    /** Where the oracle is too slow, as a brute force is, the file is still timed. Where it fails otherwise, a guessed input is illegal. */
    Optional<Trial> of(Input input) {
        values += input.size();
        boolean isAsked = oracle.exists() && !oracleIsSlow;
        boolean isAnswered = isAsked && oracle.accepts(input, true);
        oracle.forgetTimeOuts();
        if (isAsked && !isAnswered && kata.cases().areGuessed() && !oracle.wasTooSlow()) {
            return Optional.empty();
        }
        oracleIsSlow = !isAnswered;
        Trial trial = isAnswered ? trials.measured(input) : trials.onlyTimed(input);
        if (oracle.exists() && !isAnswered && trial.failed() && mayBeIllegal(input)) {
            values = MOST_VALUES;
            slowest = Optional.empty();
            return Optional.empty();
        }
        if (trial.right().fault().isEmpty()
                && slowest.filter(before ->
                                before.theirs().time().compareTo(trial.theirs().time()) >= 0)
                        .isEmpty()) {
            slowest = Optional.of(trial);
        }
        return Optional.of(trial);
    }

    /** If neither file ends, the input may well break a line that was not understood. */
    private boolean mayBeIllegal(Input input) {
        return kata.cases().areGuessed()
                && (input.isSmall()
                        || kata.cases()
                                .limits()
                                .filter(lines -> lines.unread().isEmpty())
                                .isEmpty());
    }
}
