package workbook.kata;

import static workbook.text.Messages.message;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.dice.Shape;
import workbook.dice.Tape;
import workbook.kata.parts.Family;

/** Makes inputs with a {@link Generator}, and makes them simpler by running it again on simpler rolls. */
final class DiceInputs {
    private static final int SEEDS_FOR_EACH_REACH = 4;

    private final Generator generator;
    /** How each input that is still in use was made. Arrays are keys by their identity. */
    private final Map<Object[], Generator.Origin> origins = Collections.synchronizedMap(new WeakHashMap<>());

    DiceInputs(Generator generator) {
        this.generator = generator;
    }

    Generator generator() {
        return generator;
    }

    List<Family> families() {
        Stream<Family> growing = Stream.of(
                Family.of(500, message("kata.tinyInputs"), random -> make(random, random.nextInt(1, 7))),
                Family.of(300, message("kata.smallInputs"), random -> make(random, random.nextInt(7, 30))),
                Family.of(40, message("kata.largerInputs"), random -> make(random, random.nextInt(30, 150))),
                Family.of(6, message("kata.largeInputs"), random -> make(random, 1_000)));
        String largest = message("kata.largestInputs");
        Stream<Family> atFullSize = generator
                .limits()
                .map(lines -> Stream.of(Shape.values())
                        .filter(shape -> shape != Shape.MIXED && lines.hasSizes())
                        .map(shape -> Family.atFullSize(largest, random -> shaped(random, shape))))
                .orElse(Stream.of(new Family(largest, 4, true, random -> make(random, Integer.MAX_VALUE))));
        return Stream.concat(growing, atFullSize).toList();
    }

    Optional<Object[]> varied(Object[] input, long seed) {
        return tapeOf(input)
                .flatMap(tape -> generator.run(new Rolling.Varied(tape, seed)))
                .map(this::remember);
    }

    Optional<Object[]> stretched(Object[] input) {
        return tapeOf(input)
                .flatMap(tape -> generator.run(new Rolling.Stretched(tape)))
                .map(this::remember);
    }

    boolean hasMade(Object[] input) {
        return origins.containsKey(input);
    }

    /** A move that makes no input gives the old one back, which is no simpler. */
    Stream<Supplier<Object[]>> simpler(Object[] input) {
        Generator.Origin origin = origins.get(input);
        if (origin == null) {
            return Stream.empty(); // it came from a scenario
        }
        Tape tape = generator.tape(origin);
        if (tape.all().size() <= Tape.LONGEST) {
            return tape.simpler()
                    .map(simpler -> () -> generator
                            .run(new Rolling.Replayed(simpler.get()))
                            .map(this::remember)
                            .orElse(input));
        }
        // Too many rolls to replay, so other inputs of a smaller reach are tried.
        return IntStream.iterate(2, reach -> reach < Math.min(origin.reach(), 1 << 20), reach -> 2 * reach)
                .boxed()
                .flatMap(reach -> IntStream.range(0, SEEDS_FOR_EACH_REACH)
                        .mapToObj(i -> () -> remember(smaller(origin, i, reach))));
    }

    /** The first of them has the same shape. */
    private Generator.Made smaller(Generator.Origin origin, int number, int reach) {
        return Optional.of(new Generator.Origin(origin.seed() + number, reach, origin.shape(), null))
                .filter(any -> origin.shape() != Shape.MIXED && number == 0)
                .flatMap(same -> generator.run(new Rolling.Once(same)))
                .orElseGet(() -> generator.make(origin.seed() + number, reach));
    }

    private Optional<Tape> tapeOf(Object[] input) {
        return Optional.ofNullable(origins.get(input)).map(origin -> {
            Tape tape = generator.tape(origin);
            origins.put(input, new Generator.Origin(origin.seed(), origin.reach(), origin.shape(), tape));
            return tape;
        });
    }

    /** Limits may not allow a shape. The first then gives way to any large input, and the others to a tiny one. */
    private Object[] shaped(Random random, Shape shape) {
        return generator
                .run(new Rolling.Once(new Generator.Origin(random.nextLong(), shape.reach, shape, null)))
                .map(this::remember)
                .orElseGet(() -> make(random, shape == Shape.SCATTERED ? Integer.MAX_VALUE : 1));
    }

    private Object[] make(Random random, int reach) {
        return remember(generator.make(random.nextLong(), reach));
    }

    private Object[] remember(Generator.Made made) {
        origins.put(made.input(), made.origin());
        return made.input();
    }
}
