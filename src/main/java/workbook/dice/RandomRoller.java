package workbook.dice;

import java.util.List;
import java.util.SplittableRandom;

/** Rolls at random, with a bias towards the values that find faults. */
final class RandomRoller extends Roller {
    /** Up to this reach, numbers keep away from the far end, so that the first inputs are easy to follow. */
    private static final int TINY = 6;

    private static final int REMEMBERED = 8;
    /** At full size a shorter length still varies, because it is mostly that of a word or a row. */
    private static final int SHORT = 30;

    private static final List<Habit> HABITS = List.of(Habit.values());

    private final SplittableRandom random;
    private final int reach;
    /** One input leans towards one habit, since a fault often needs many ties, or many large values, together. */
    private final Habit leaning;

    private final int nearby;
    private final long[] earlier = new long[REMEMBERED];
    private int rolled;
    private int lengths;

    private enum Habit {
        SMALL,
        REPEATED,
        ANY,
        LARGEST,
        END
    }

    RandomRoller(long seed, int reach, boolean records) {
        super(records);
        this.random = new SplittableRandom(seed);
        this.reach = reach;
        this.leaning = anyHabit();
        this.nearby = 1 << random.nextInt(5);
    }

    @Override
    long next(int site, String name, boolean isLength, long least, long most) {
        if (isLength) {
            return length(least, most);
        }
        long value = number(random.nextInt(10) < 8 ? leaning : anyHabit(), least, most);
        earlier[rolled++ % REMEMBERED] = value;
        return value;
    }

    private long length(long least, long most) {
        long longest = Math.min(most, least + reach);
        boolean isFull = reach == Integer.MAX_VALUE && (most > SHORT || lengths++ < 2);
        return isFull || random.nextInt(4) == 0 ? longest : between(random, least, longest);
    }

    private long number(Habit habit, long least, long most) {
        long simplest = simplest(least, most);
        if (habit == Habit.REPEATED && rolled > 0) {
            long again = earlier[random.nextInt(Math.min(rolled, REMEMBERED))];
            if (least <= again && again <= most && random.nextInt(8) > 0) {
                return again;
            }
        }
        return switch (habit) {
            case LARGEST -> most;
            case END -> random.nextBoolean() ? least : most;
            case SMALL -> near(simplest, nearby, least, most);
            case ANY, REPEATED ->
                reach <= TINY ? near(simplest, 100, least, most) : anyMagnitude(simplest, least, most);
        };
    }

    /** In a wide range nearly every value is huge, so half of the rolls choose their count of digits first. */
    private long anyMagnitude(long simplest, long least, long most) {
        return random.nextBoolean()
                ? between(random, least, most)
                : near(simplest, 1L << random.nextInt(4, 32), least, most);
    }

    private long near(long centre, long distance, long least, long most) {
        return between(
                random,
                centre - distance < least || centre - distance > centre ? least : centre - distance,
                centre + distance > most || centre + distance < centre ? most : centre + distance);
    }

    private Habit anyHabit() {
        return HABITS.get(random.nextInt(reach <= TINY ? HABITS.indexOf(Habit.LARGEST) : HABITS.size()));
    }
}
