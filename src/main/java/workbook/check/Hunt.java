package workbook.check;

import static workbook.text.Messages.message;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.kata.Input;
import workbook.kata.Kata;
import workbook.kata.Oracle;
import workbook.kata.parts.Family;

/** Looks for inputs on which a file fails: the known ones, and then the kata's families from small to large. */
final class Hunt {
    /** After a first small failure, so many more inputs give the diagnosis its evidence, and shrinking a choice. */
    private static final int MORE_EVIDENCE = 150;
    /** How many extra inputs the diagnosis may try from each of the two smallest families. Few reach the file. */
    private static final int SPARE_INPUTS = 1_000;
    /** After this many known inputs in a row, a family has few new ones left. */
    private static final int MOST_REPEATS = 60;
    /** A larger input hardly ever comes twice, and would take much room to remember. */
    private static final int LARGEST_REMEMBERED = 2_000;
    /** A solver that is slow on every call gets fewer inputs, not a longer wait. */
    private static final Duration TIME_FOR_A_FAMILY = Duration.ofSeconds(3);

    private static final Duration TIME_ONCE_CUT_SHORT = Duration.ofMillis(500);

    /** Another puzzle's solutions may need long even for a small input, and its hunt has more kinds of input. */
    private static final Duration TIME_FOR_A_GUIDED_FAMILY = Duration.ofMillis(700);

    private static final Duration TIME_AT_FULL_SIZE = Duration.ofSeconds(4);

    private final Kata kata;
    private final Oracle oracle;
    private final Trials trials;
    private final Timing timing;
    private final long seed;
    private final Consumer<String> progress;
    private final Set<Input> seen = new HashSet<>();
    private final List<Trial> failures = new ArrayList<>();
    private Optional<Guide> guide = Optional.empty();

    private Duration endAtFullSize = Duration.ZERO;
    private int passed;
    private int passedKnown;

    private boolean cutShort;

    Hunt(Kata kata, Oracle oracle, Trials trials, long seed, Consumer<String> progress) {
        this.kata = kata;
        this.oracle = oracle;
        this.trials = trials;
        this.timing = new Timing(kata, oracle, trials);
        this.seed = seed;
        this.progress = progress;
    }

    /** The failures of the first kind of input that has any, the simplest first. A known input counts before a guessed one. */
    List<Trial> run(List<Input> known) {
        if (!firstFailures(known).isEmpty()
                && failures.stream().allMatch(trial -> trial.isCompared() && !trial.isCostly())
                && (!kata.mistakes().isEmpty() || !kata.cases().areGuessed())) {
            gatherEvidence();
        }
        guide.ifPresent(leader -> TooFewInputs.refuseIfMostCrash(
                failures, furtherTrials(leader), kata.cases().limits().orElseThrow()));
        Predicate<Trial> isGuessed =
                trial -> kata.cases().isGuessed(trial.input().arguments());
        if (!failures.stream().allMatch(isGuessed)) {
            failures.removeIf(isGuessed);
        }
        failures.sort(Comparator.comparing(Trial::ranOutOfTime).thenComparing(Trial::input));
        return failures;
    }

    /** A few more inputs, each tried only when it is asked for. */
    private Stream<Trial> furtherTrials(Guide leader) {
        return inputs(kata.cases().families().get(1), -7)
                .limit(Coverage.FEW_INPUTS)
                .filter(oracle::canAnswer)
                .flatMap(input -> trials.within(leader.stepsFor(input), input).stream());
    }

    /** As {@link #run}, without the further failures that a diagnosis needs. */
    List<Trial> firstFailures(List<Input> known) {
        // A large known input waits for the small ones of the families, unless those may be illegal.
        Map<Boolean, List<Input>> early = known.stream()
                .collect(Collectors.partitioningBy(
                        input -> input.isSmall() || kata.cases().areGuessed()));
        progress.accept(message("check.knownInputs"));
        tryKnown(early.getOrDefault(true, List.of()), true);
        if (failures.isEmpty() && kata.cases().limits().isPresent()) {
            guide = Optional.of(new Guide(kata, trials.baseline(known)));
        }
        try (FamilyInputs inputs = new FamilyInputs(kata, seed)) {
            tryFamilies(inputs, false);
            guide.ifPresent(this::follow);
            endAtFullSize = timeUsed().plus(TIME_AT_FULL_SIZE);
            tryFamilies(inputs, true);
        }
        guide.filter(any -> failures.isEmpty() && kata.cases().haveRealSizes() && canTimeMore())
                .flatMap(Guide::worstCase)
                .ifPresent(input -> tryEach(Stream.of(input), this::timed, false));
        if (failures.isEmpty()) {
            tryKnown(early.getOrDefault(false, List.of()), false);
        }
        return failures;
    }

    private void tryFamilies(FamilyInputs inputs, boolean atFullSize) {
        List<Family> families = kata.cases().families();
        for (int i = 0; i < families.size() && failures.isEmpty(); i++) {
            Family family = families.get(i);
            if (family.fullSize() == atFullSize && (guide.isEmpty() || !atFullSize || canTimeMore())) {
                progress.accept(family.name());
                if (atFullSize && kata.cases().haveRealSizes()) {
                    tryEach(inputs.of(i), this::timed, false);
                } else if (!timing.oracleIsSlow) {
                    compare(inputs.of(i), false);
                }
            }
        }
    }

    /** Tries the variations that the guide asks for, and then some inputs that needed more than their share of steps. */
    private void follow(Guide leader) {
        if (failures.isEmpty() && !timing.oracleIsSlow) {
            progress.accept(message("check.variations"));
            compare(leader.variations(new Random(seed)), false);
        }
        Duration end = timeUsed().plus(TIME_ONCE_CUT_SHORT);
        tryEach(
                leader.postponed()
                        .takeWhile(any -> failures.isEmpty() && timeUsed().compareTo(end) < 0),
                input -> {
                    seen.remove(input);
                    return timed(input);
                },
                false);
        timing.oracleIsSlow = false;
    }

    /** On an input whose answer nobody knows. */
    Optional<Overflow> overflow() {
        return guide.flatMap(Guide::overflow);
    }

    Coverage coverage() {
        return new Coverage(
                passedKnown,
                passed - passedKnown,
                kata.cases().areGuessed(),
                oracle.exists(),
                oracle.dropped(),
                cutShort);
    }

    /** Of the trials at full size. */
    Optional<Trial> slowest() {
        return timing.slowest();
    }

    /** Inputs from the two smallest families that have an answer, each made only when it is asked for. */
    Stream<Input> samples() {
        return smallest(MORE_EVIDENCE, -5);
    }

    /** Small inputs with which a diagnosis can settle its doubts. */
    Iterator<Input> spareInputs() {
        return smallest(SPARE_INPUTS, -3).iterator();
    }

    private Stream<Input> smallest(int count, int firstNumber) {
        List<Family> families = kata.cases().families();
        // A flatMap would make all the inputs of a family at once.
        return IntStream.range(0, Math.min(2, families.size()))
                .mapToObj(i -> inputs(families.get(i), firstNumber - i).limit(count))
                .reduce(Stream.empty(), Stream::concat)
                .takeWhile(any -> !oracle.isOutOfPatience())
                .filter(input -> input.isSmall() && oracle.canAnswer(input));
    }

    /** From the smallest inputs, and from the next if too few of those fail. */
    private void gatherEvidence() {
        List<Family> families = kata.cases().families();
        for (int i = 0; i < Math.min(2, families.size()) && failures.stream().noneMatch(Trial::isCostly); i++) {
            if (i == 0 || failures.size() < MistakeFinder.LEAST_FAILURES) {
                compare(inputs(families.get(i), -1 - i).limit(MORE_EVIDENCE), true);
            }
        }
    }

    private Stream<Input> inputs(Family family, int number) {
        return FamilyInputs.endless(kata, family, seed, number);
    }

    private void tryKnown(List<Input> inputs, boolean toTheEnd) {
        int before = passed;
        seen.addAll(inputs);
        Function<Input, Optional<Trial>> attempt = input -> Optional.of(trials.afresh(input));
        if (kata.examples().isEmpty()) {
            tryEach(inputs.stream(), attempt, toTheEnd);
        } else {
            // One at a time, because none of the examples that a user has named may be left out to save time.
            inputs.stream()
                    .takeWhile(any -> failures.isEmpty())
                    .forEach(input -> tryEach(Stream.of(input), attempt, true));
        }
        passedKnown += passed - before;
    }

    private void compare(Stream<Input> inputs, boolean toTheEnd) {
        AtomicInteger repeats = new AtomicInteger();
        oracle.forgetTimeOuts();
        boolean whole = tryEach(
                inputs.takeWhile(any -> repeats.get() < MOST_REPEATS),
                input -> {
                    boolean isNew = input.size() > LARGEST_REMEMBERED || seen.add(input);
                    repeats.set(isNew ? 0 : repeats.get() + 1);
                    return isNew ? quickly(input) : Optional.empty();
                },
                toTheEnd);
        timing.oracleIsSlow |= oracle.forgetTimeOuts() && !whole && passed > passedKnown;
    }

    /**
     * Unless {@code toTheEnd}, it stops once there are failures enough for a diagnosis. The clock is read only after 1, 2,
     * 4, 8 ... inputs, so that small changes in speed do not change which inputs a seed tries.
     *
     * @return false if it had to leave inputs out to save time
     */
    private boolean tryEach(Stream<Input> inputs, Function<Input, Optional<Trial>> attempt, boolean toTheEnd) {
        Duration end = timeUsed()
                .plus(
                        cutShort
                                ? TIME_ONCE_CUT_SHORT
                                : guide.isPresent() ? TIME_FOR_A_GUIDED_FAMILY : TIME_FOR_A_FAMILY);
        Iterator<Input> each = inputs.iterator();
        for (int count = 1; each.hasNext(); count++) {
            Optional<Trial> trial = attempt.apply(each.next());
            if (trial.filter(Trial::failed).isPresent()) {
                failures.add(trial.get());
                if ((!toTheEnd && failures.size() >= MistakeFinder.LEAST_FAILURES)
                        || trial.get().isCostly()) {
                    return true;
                }
            } else if (trial.filter(tried -> tried.isCompared() || !oracle.exists())
                    .isPresent()) {
                passed++;
            }
            boolean isLate = Integer.bitCount(count) == 1 && timeUsed().compareTo(end) > 0;
            if ((isLate || oracle.isOutOfPatience()) && each.hasNext()) {
                cutShort = true;
                return false;
            }
        }
        return true;
    }

    private Optional<Trial> quickly(Input input) {
        boolean isUsable = oracle.accepts(input, false);
        if (guide.isEmpty()) {
            return isUsable ? Optional.of(trials.quickly(input)) : Optional.empty();
        }
        Optional<Trial> trial = isUsable ? trials.within(guide.get().stepsFor(input), input) : Optional.empty();
        trial.ifPresent(guide.get()::note);
        if (trial.isEmpty() && (isUsable || oracle.wasTooSlow())) {
            guide.get().postpone(input);
        }
        return trial;
    }

    private Optional<Trial> timed(Input input) {
        if (guide.isPresent() && input.size() <= LARGEST_REMEMBERED && !seen.add(input)) {
            return Optional.empty();
        }
        Optional<Trial> trial = timing.of(input);
        guide.ifPresent(leader -> trial.ifPresent(leader::note));
        return trial;
    }

    private boolean canTimeMore() {
        return timing.hasRoom() && timeUsed().compareTo(endAtFullSize) < 0;
    }

    private Duration timeUsed() {
        return trials.timeUsed().plus(oracle.timeUsed());
    }
}
