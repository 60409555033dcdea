package workbook.kata;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import workbook.dice.Dice;
import workbook.dice.Dropped;
import workbook.dice.Roller;
import workbook.dice.Shape;
import workbook.dice.Tape;
import workbook.kata.Generator.Made;
import workbook.kata.Generator.Origin;

/** One way to run a generator. It is a record, so that it can travel to the JVM of a generator in Java. */
interface Rolling<R> {
    int MOST_DROPS = 2_000;

    Optional<R> on(Function<Dice, Object[]> generator);

    /** Rolls the dice until they give an input. It throws {@link Dropped} if they never do. */
    record UntilMade(long firstSeed, int firstReach) implements Rolling<Made> {
        private static final int LEAST_REACH = 8;

        /** A reach that must fall starts from here, since the largest one has no end. */
        private static final int WIDE_REACH = 1 << 17;

        @Override
        public Optional<Made> on(Function<Dice, Object[]> generator) {
            SplittableRandom seeds = new SplittableRandom(firstSeed);
            int reach = firstReach;
            for (int drops = 0; ; drops++) {
                Origin origin = new Origin(seeds.nextLong(), reach, Shape.MIXED, null);
                try {
                    return Optional.of(new Made(roller(origin, false).make(generator), origin));
                } catch (Dropped dropped) {
                    if (drops == MOST_DROPS) {
                        throw dropped;
                    }
                    reach = nextReach(reach, drops);
                }
            }
        }

        /** Some inputs cannot be large, such as distinct words from few letters. Others cannot be tiny. */
        private static int nextReach(int reach, int drops) {
            if (reach > LEAST_REACH && drops >= 2) {
                return Math.max(LEAST_REACH, Math.min(reach, WIDE_REACH) * 2 / 3);
            }
            return drops > MOST_DROPS / 4 ? LEAST_REACH : reach;
        }
    }

    /** Rolls the dice once. The limits may not allow the origin's shape. */
    record Once(Origin origin) implements Rolling<Made> {
        @Override
        public Optional<Made> on(Function<Dice, Object[]> generator) {
            return attempt(generator, roller(origin, false)).map(input -> new Made(input, origin));
        }
    }

    /** Makes an input once more, and records its rolls. */
    record Recorded(Origin origin) implements Rolling<Tape> {
        @Override
        public Optional<Tape> on(Function<Dice, Object[]> generator) {
            Roller roller = roller(origin, true);
            attempt(generator, roller);
            return Optional.of(roller.tape());
        }
    }

    record Replayed(Tape tape) implements Rolling<Made> {
        @Override
        public Optional<Made> on(Function<Dice, Object[]> generator) {
            return taped(generator, Roller.replaying(tape));
        }
    }

    record Varied(Tape tape, long seed) implements Rolling<Made> {
        @Override
        public Optional<Made> on(Function<Dice, Object[]> generator) {
            return taped(generator, Roller.varying(tape, seed));
        }
    }

    record Stretched(Tape tape) implements Rolling<Made> {
        @Override
        public Optional<Made> on(Function<Dice, Object[]> generator) {
            return taped(generator, Roller.stretching(tape));
        }
    }

    private static Roller roller(Origin origin, boolean records) {
        return Roller.random(origin.seed(), origin.reach(), origin.shape(), records);
    }

    private static Optional<Made> taped(Function<Dice, Object[]> generator, Roller roller) {
        return attempt(generator, roller)
                .map(input -> new Made(input, new Origin(0, Integer.MAX_VALUE, Shape.MIXED, roller.tape())));
    }

    /** Shrinking reaches corners that the hunt never does, so a failure there only means that there is no such input. */
    private static Optional<Object[]> attempt(Function<Dice, Object[]> generator, Roller roller) {
        try {
            return Optional.of(roller.make(generator));
        } catch (Dropped | RuntimeException noInput) {
            return Optional.empty();
        }
    }
}
