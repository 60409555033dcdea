package workbook.dice;

import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;

/** Rolls one of the shapes that make code slow, or make its sums overflow. */
final class ShapedRoller extends Roller {
    private final SplittableRandom random;
    private final int reach;
    private final Shape shape;
    private final Map<String, long[]> rolled = new HashMap<>();
    private long longest = 1;

    ShapedRoller(long seed, int reach, Shape shape, boolean records) {
        super(records);
        this.random = new SplittableRandom(seed);
        this.reach = reach;
        this.shape = shape;
    }

    @Override
    long next(int site, String name, boolean isLength, long least, long most) {
        if (isLength) {
            long length = Math.min(most, least + reach);
            longest = Math.max(longest, length);
            return length;
        }
        boolean isItem = name.indexOf('[') >= 0;
        return switch (shape) {
            case MIXED, SCATTERED -> isItem ? between(random, least, most) : most;
            case LARGEST -> most;
            case SMALLEST_ITEMS -> isItem ? least : most;
            case RISING -> at(isItem ? progress(name) : 0.5, least, most);
            case FALLING -> isItem ? at(1 - progress(name), least, most) : least;
        };
    }

    /** It goes from 0 to 1 along the longest list. */
    private double progress(String name) {
        return (double) (rolled.computeIfAbsent(name, any -> new long[1])[0]++ % longest) / longest;
    }

    private static long at(double share, long least, long most) {
        return within((long) (least + share * ((double) most - least + 1)), least, most);
    }
}
