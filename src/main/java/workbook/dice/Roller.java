package workbook.dice;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;

/** Gives {@link Dice} its rolls, and records them on a {@link Tape} if that is asked for. */
public abstract class Roller {
    private final List<Tape.Roll> recorded = new ArrayList<>();
    private final boolean records;

    Roller(boolean records) {
        this.records = records;
    }

    /** The same seed and reach give the same rolls. A length stays within {@code reach} of its least value. */
    public static Roller random(long seed, int reach, Shape shape, boolean records) {
        return shape == Shape.MIXED
                ? new RandomRoller(seed, reach, records)
                : new ShapedRoller(seed, reach, shape, records);
    }

    /** Gives the rolls of the tape, with a few of them changed. */
    public static Roller varying(Tape tape, long seed) {
        return new VaryingRoller(tape, seed);
    }

    /** Gives the largest lengths, and the other rolls of the tape over and over. */
    public static Roller stretching(Tape tape) {
        return new StretchingRoller(tape);
    }

    /** Gives each line of the generator the rolls that the tape has for it. */
    public static Roller replaying(Tape tape) {
        return new TapeRoller(tape);
    }

    /** Throws {@link Dropped} if these rolls make no legal input. */
    public final <T> T make(Function<Dice, T> generator) {
        return generator.apply(new Dice(this, ""));
    }

    public final Tape tape() {
        return new Tape(recorded);
    }

    /** {@code site} is 0 unless the rolls are recorded or have a name. */
    abstract long next(int site, String name, boolean isLength, long least, long most);

    final long roll(String name, boolean isLength, long least, long most) {
        if (least > most) {
            throw new Dropped(message("kata.emptyRange", least, most));
        }
        // Finding the site is slow, so a tape ends as soon as it is too long to replay.
        if (!records || recorded.size() > Tape.LONGEST) {
            return next(name.hashCode(), name, isLength, least, most);
        }
        int site = name.isEmpty() ? site() : name.hashCode();
        long value = next(site, name, isLength, least, most);
        recorded.add(new Tape.Roll(site, isLength, value, simplest(least, most)));
        return value;
    }

    /** The value in the range that is nearest to 0. */
    static long simplest(long least, long most) {
        return within(0, least, most);
    }

    static long between(SplittableRandom random, long least, long most) {
        return least == most
                ? least
                : most == Long.MAX_VALUE ? random.nextLong(least, most) : random.nextLong(least, most + 1);
    }

    static long within(long value, long least, long most) {
        return Math.max(least, Math.min(most, value));
    }

    /** A number for the place in the generator that asks, made from all the calls that lead from {@link #make} to here. */
    private static int site() {
        return StackWalker.getInstance()
                .walk(frames -> frames.skip(2)
                        .takeWhile(frame -> !frame.getClassName().equals(Roller.class.getName()))
                        .mapToInt(frame -> 31 * frame.getMethodName().hashCode() + frame.getByteCodeIndex())
                        .reduce(0, (outer, inner) -> 1_000_003 * outer + inner));
    }
}
