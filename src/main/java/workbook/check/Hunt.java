package workbook.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.kata.Family;
import workbook.kata.Kata;

/** Looks for inputs on which a file fails: those of the scenarios, and then the kata's families from small to large. */
final class Hunt {
    /** After a first small failure, so many more inputs give the diagnosis its evidence, and shrinking a choice. */
    private static final int MORE_EVIDENCE = 150;

    /** How many extra inputs the diagnosis may try from each of the two smallest families. Few reach the file. */
    private static final int SPARE_INPUTS = 1_000;

    /** A solver that is slow on every call gets fewer inputs, not a longer wait. */
    private static final Duration TIME_FOR_A_FAMILY = Duration.ofSeconds(3);

    private static final Duration TIME_ONCE_CUT_SHORT = Duration.ofMillis(500);

    private final Kata<?> kata;
    private final Trials trials;
    private final long seed;
    private final Consumer<String> progress;
    private final List<Trial> failures = new ArrayList<>();
    private @Nullable Trial slowest;
    private boolean cutShort;

    Hunt(Kata<?> kata, Trials trials, long seed, Consumer<String> progress) {
        this.kata = kata;
        this.trials = trials;
        this.seed = seed;
        this.progress = progress;
    }

    /** The failures of the first kind of input that has any, the simplest first. */
    List<Trial> run(List<Input> ofScenarios) {
        if (!firstFailures(ofScenarios).isEmpty()) {
            gatherEvidence(kata.cases().families());
        }
        failures.sort(Comparator.comparing(Trial::ranOutOfTime).thenComparing(Trial::input));
        return failures;
    }

    /** Inputs from the two smallest families. */
    static Stream<Input> samples(Kata<?> kata, long seed) {
        Random random = new Random(seed);
        return kata.cases().families().stream()
                .limit(2)
                .flatMap(family -> Stream.generate(() -> family.generator().apply(random))
                        .limit(Math.min(MORE_EVIDENCE, family.count())))
                .map(arguments -> new Input(kata, arguments));
    }

    /** As {@link #run}, without the further failures that a diagnosis needs. */
    List<Trial> firstFailures(List<Input> ofScenarios) {
        List<Family> families = kata.cases().families();
        progress.accept("the scenarios' inputs");
        tryEach(ofScenarios.stream().filter(Input::isSmall), trials::afresh, true);
        for (int i = 0; i < families.size() && failures.isEmpty(); i++) {
            Family family = families.get(i);
            progress.accept(family.name());
            tryEach(inputs(family, i).limit(family.count()), family.fullSize() ? this::timed : trials::quickly, false);
        }
        if (failures.isEmpty()) {
            tryEach(ofScenarios.stream().filter(input -> !input.isSmall()), trials::afresh, false);
        }
        return failures;
    }

    /** Of the trials at full size. */
    Optional<Trial> slowest() {
        return Optional.ofNullable(slowest);
    }

    /** Whether some inputs were left out, because the file took too long on those before them. */
    boolean wasCutShort() {
        return cutShort;
    }

    /** Small inputs, made only as they are asked for, with which a diagnosis can settle its doubts. */
    Iterator<Input> spareInputs() {
        List<Family> families = kata.cases().families();
        return Stream.concat(
                        inputs(families.get(0), -3).limit(SPARE_INPUTS),
                        inputs(families.get(1), -4).limit(SPARE_INPUTS))
                .filter(Input::isSmall)
                .iterator();
    }

    /** From the smallest inputs, and from the next if too few of those fail. */
    private void gatherEvidence(List<Family> families) {
        for (int i = 0; i < 2 && failures.stream().noneMatch(Trial::isCostly); i++) {
            if (i == 0 || failures.size() < MistakeFinder.LEAST_FAILURES) {
                tryEach(inputs(families.get(i), -1 - i).limit(MORE_EVIDENCE), trials::quickly, true);
            }
        }
    }

    /** Each family has its own numbers, so that cutting one short changes no other. */
    private Stream<Input> inputs(Family family, int number) {
        Random random = new Random(new SplittableRandom(seed * 1_000 + number).nextLong());
        return Stream.generate(() -> new Input(kata, family.generator().apply(random)));
    }

    /**
     * Unless {@code toTheEnd}, stops once there are failures enough for a diagnosis. The clock is read only after 1, 2,
     * 4, 8 ... inputs, so that small changes in speed do not change which inputs a seed tries.
     */
    private void tryEach(Stream<Input> inputs, Function<Input, Trial> attempt, boolean toTheEnd) {
        Duration end = trials.timeUsed().plus(cutShort ? TIME_ONCE_CUT_SHORT : TIME_FOR_A_FAMILY);
        Iterator<Input> each = inputs.iterator();
        for (int count = 1; each.hasNext(); count++) {
            Trial trial = attempt.apply(each.next());
            if (trial.failed()) {
                failures.add(trial);
                if ((!toTheEnd && failures.size() >= MistakeFinder.LEAST_FAILURES) || trial.isCostly()) {
                    return;
                }
            }
            if (Integer.bitCount(count) == 1 && trials.timeUsed().compareTo(end) > 0 && each.hasNext()) {
                cutShort = true;
                return;
            }
        }
    }

    private Trial timed(Input input) {
        Trial trial = trials.measured(input);
        if (slowest == null || trial.theirs().time().compareTo(slowest.theirs().time()) > 0) {
            slowest = trial;
        }
        return trial;
    }
}
