package workbook.kata;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.dice.Shape;
import workbook.dice.Tape;

/** Makes a puzzle's inputs from the rolls of {@link Dice}, so that the same input can be made again on simpler rolls. */
public abstract class Generator {
    /** While a file has this mark, its limits are not confirmed. */
    public static final String GUESSED = "GUESSED";

    /** How an input came about: from a seed, or else from a tape. */
    record Origin(
            long seed, int reach, Shape shape, @Nullable Tape tape) {}

    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Made(Object[] input, Origin origin) {}

    Generator() {}

    public abstract Path file();

    /** Whether its inputs may be illegal. */
    public abstract boolean isGuessed();

    /** Throws {@link BadInput} if it knows that the input is illegal. */
    abstract void checkLimits(Object[] input);

    /** Throws {@link BadInput} if the task gives up, or the generator fails. */
    abstract <R> Optional<R> run(Rolling<R> task);

    /** The lines that it follows. A generator in Java has none. */
    public Optional<LimitLines> limits() {
        return Optional.empty();
    }

    /** Whether the same rolls give the same input, as they must for shrinking. */
    public boolean repeatsOnTheSameRolls(long seed, int reach) {
        return Arrays.deepEquals(make(seed, reach).input, make(seed, reach).input);
    }

    Made make(long seed, int reach) {
        return run(new Rolling.UntilMade(seed, reach)).orElseThrow();
    }

    /** The hunt records no rolls, which would slow it. So an input that is to be shrunk is made once more. */
    Tape tape(Origin origin) {
        return origin.tape != null
                ? origin.tape
                : run(new Rolling.Recorded(origin)).orElseThrow();
    }
}
