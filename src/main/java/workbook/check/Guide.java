package workbook.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.kata.Baseline;
import workbook.kata.Input;
import workbook.kata.Kata;

/**
 * Steers a hunt by what the probes see, as Zest and PerfFuzz do. It keeps each small input that takes a new way through
 * the code, or takes one far more often, and rolls new inputs that are much like those.
 */
final class Guide {
    private static final int MOST_VARIATIONS = 1_200;

    /** It gives up after this many variations in a row that show nothing new. */
    private static final int PATIENCE = 400;

    private static final int LARGEST_VARIATION = 2_000;
    private static final int MOST_POSTPONED = 20;

    private final Kata kata;
    private final Set<Integer> ways = new HashSet<>();
    private final List<Input> telling = new ArrayList<>();
    private Optional<Trial> busiest = Optional.empty();
    private int sinceNews;
    private final Baseline usual;
    private final Set<Input> postponed = new TreeSet<>();
    private Optional<Overflow> overflow = Optional.empty();

    Guide(Kata kata, Baseline usual) {
        this.kata = kata;
        this.usual = usual;
    }

    long stepsFor(Input input) {
        return usual.stepsFor(input);
    }

    /** For an input that needs more steps than that. It may hold an endless loop. */
    void postpone(Input input) {
        postponed.add(input);
    }

    /** The simplest first. */
    Stream<Input> postponed() {
        return postponed.stream().limit(MOST_POSTPONED);
    }

    /** The simplest that was seen on an input whose answer nobody knows. */
    Optional<Overflow> overflow() {
        return overflow;
    }

    void note(Trial trial) {
        if (!trial.isCompared()
                && overflow.filter(earlier -> earlier.input().compareTo(trial.input()) < 0)
                        .isEmpty()) {
            overflow = usual.overflowIn(trial.theirs())
                    .map(line -> new Overflow(line, trial.input()))
                    .or(() -> overflow);
        }
        int before = ways.size();
        IntStream.of(trial.theirs().branches()).forEach(ways::add);
        if (ways.size() > before && trial.input().isSmall()) {
            telling.add(trial.input());
            sinceNews = 0;
            if (busiest.filter(other -> busyness(other) >= busyness(trial)).isEmpty()) {
                busiest = Optional.of(trial);
            }
        }
    }

    /** The latest finds get the most turns. Each input is made only when it is asked for, so it can build on the one before. */
    Stream<Input> variations(Random random) {
        sinceNews = 0;
        return Stream.generate(() -> Math.max(random.nextInt(telling.size()), random.nextInt(telling.size())))
                .limit(telling.isEmpty() ? 0 : MOST_VARIATIONS)
                .takeWhile(any -> sinceNews++ < PATIENCE)
                .map(chosen -> kata.cases().varied(telling.get(chosen).arguments(), random.nextLong()))
                .filter(Optional::isPresent)
                .map(input -> new Input(kata, input.get()))
                .filter(input -> input.size() <= LARGEST_VARIATION);
    }

    /** The input that took the most steps for its size, at full size. */
    Optional<Input> worstCase() {
        return busiest.flatMap(trial -> kata.cases().stretched(trial.input().arguments()))
                .map(input -> new Input(kata, input));
    }

    private static double busyness(Trial trial) {
        return trial.theirs().steps() / (trial.input().size() + 10.0);
    }
}
