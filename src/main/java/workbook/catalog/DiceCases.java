package workbook.catalog;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.text.BadInput;
import workbook.kata.Family;
import workbook.kata.Kata;
import workbook.dice.Tape;

/** Makes inputs with a {@link Generator}, and makes them simpler by running it again on simpler rolls. */
final class DiceCases extends PlainCases {
    private static final int MOST_TRIES = 200;
    private static final int SEEDS_FOR_EACH_REACH = 4;

    private final Generator generator;
    private final Predicate<Object[]> usable;
    /** How each input that is still in use was made. Arrays are keys by their identity. */
    private final Map<Object[], Generator.Origin> origins = Collections.synchronizedMap(new WeakHashMap<>());

    /** An input that is not {@code usable} is replaced by another. */
    DiceCases(Kata<?> kata, Generator generator, Predicate<Object[]> usable) {
        super(kata);
        this.generator = generator;
        this.usable = usable;
    }

    @Override
    public List<Family> families() {
        return List.of(
                Family.of(500, "tiny inputs", random -> make(random, random.nextInt(1, 7))),
                Family.of(300, "small inputs", random -> make(random, random.nextInt(7, 30))),
                Family.of(40, "larger inputs", random -> make(random, random.nextInt(30, 150))),
                Family.of(6, "large inputs", random -> make(random, 1_000)),
                new Family("the largest inputs", 4, true, random -> make(random, Integer.MAX_VALUE)));
    }

    @Override
    public boolean isGuessed(Object[] input) {
        return generator.isGuessed() && origins.containsKey(input);
    }

    /** A move that makes no input gives the old one back, which is no simpler. */
    @Override
    public Stream<Supplier<Object[]>> simpler(Object[] input) {
        Generator.Origin origin = origins.get(input);
        if (origin == null) {
            return Stream.empty(); // it came from a scenario
        }
        Tape tape = generator.tape(origin);
        if (tape.all().size() <= Tape.LONGEST) {
            return tape.simpler()
                    .map(simpler -> () ->
                            generator.replay(simpler.get()).map(this::remember).orElse(input));
        }
        // Too many rolls to replay, so other inputs of a smaller reach are tried.
        return IntStream.iterate(2, reach -> reach < Math.min(origin.reach(), 1 << 20), reach -> 2 * reach)
                .boxed()
                .flatMap(reach -> IntStream.range(0, SEEDS_FOR_EACH_REACH)
                        .mapToObj(i -> () -> remember(generator.make(origin.seed() + i, reach))));
    }

    private Object[] make(Random random, int reach) {
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Object[] input = remember(generator.make(random.nextLong(), reach));
            if (usable.test(input)) {
                return input;
            }
        }
        throw new BadInput(
                "The reference fails on nearly every input from " + generator.file() + ". Correct the limits there.");
    }

    private Object[] remember(Generator.Made made) {
        origins.put(made.input(), made.origin());
        return made.input();
    }
}
