package workbook.dice;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.SplittableRandom;

/** Replays a tape with a few rolls changed, so that the new input is much like the old one. */
final class VaryingRoller extends Roller {
    private static final int MOST_CHANGES = 4;

    /** The reach of a length that is rolled anew. */
    private static final int REACH = 12;

    private static final int LONGEST = 200;

    private final Map<Integer, Deque<Long>> bySite;
    private final SplittableRandom random;
    private final Roller fresh;
    private final double chance;

    VaryingRoller(Tape tape, long seed) {
        super(true);
        bySite = tape.bySite();
        random = new SplittableRandom(seed);
        fresh = new RandomRoller(random.nextLong(), REACH, false);
        chance = random.nextInt(1, MOST_CHANGES + 1) / (tape.all().size() + 1.0);
    }

    @Override
    long next(int site, String name, boolean isLength, long least, long most) {
        Deque<Long> values = bySite.getOrDefault(site, new ArrayDeque<>());
        if (values.isEmpty()) {
            return fresh.next(site, name, isLength, least, most);
        }
        long value = values.remove();
        if (random.nextDouble() < chance) {
            switch (random.nextInt(5)) {
                case 0 -> value += random.nextBoolean() ? 1 : -1;
                case 1 -> values.push(value); // the next item is the same
                case 2 -> value = random.nextBoolean() ? 2 * value : value / 2;
                default -> value = fresh.next(site, name, isLength, least, most);
            }
        }
        return within(value, least, isLength ? Math.min(most, least + LONGEST) : most);
    }
}
