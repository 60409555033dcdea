package workbook.kata.parts;

import java.util.Random;
import java.util.function.Function;
import workbook.text.Translations;

/** Generates {@code count} legal inputs of one kind. A solver is timed on the families that are {@code fullSize}. */
public record Family(String name, int count, boolean fullSize, Function<Random, Object[]> generator) {

    public static Family of(int count, String name, Function<Random, Object[]> generator) {
        return new Family(name, count, false, generator);
    }

    public static Family atFullSize(String name, Function<Random, Object[]> generator) {
        return new Family(name, 1, true, generator);
    }

    /** In the learner's language. */
    @Override
    public String name() {
        return Translations.lookUp(name);
    }

    /** Both ends included. */
    public static int between(Random random, int least, int most) {
        return random.nextInt(least, most + 1);
    }

    /** Each end a quarter of the time, since that is where faults are. */
    public static int oftenAnEnd(Random random, int least, int most) {
        return switch (random.nextInt(4)) {
            case 0 -> least;
            case 1 -> most;
            default -> between(random, least, most);
        };
    }
}
