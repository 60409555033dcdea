package workbook.check;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.text.BadInput;
import workbook.kata.Family;
import workbook.kata.Kata;
import workbook.text.Literal;
import workbook.catalog.AnyPuzzle;
import workbook.catalog.Generator;
import workbook.catalog.TrustedFiles;
import workbook.scenarios.Run;
import workbook.code.sandbox.Answer;
import workbook.code.sandbox.Submission;

/**
 * Looks for an input on which a file differs from trusted files. Unlike a kata's reference, they may crash or be too slow, and such an input is dropped.
 */
final class OpenHunt {
    /** A guessed input is about as large as an example, so a longer wait means an endless loop on an illegal one. */
    private static final Duration PATIENCE_WITH_GUESSES = Duration.ofMillis(300);

    private static final Duration TIME_FOR_A_FAMILY = Duration.ofSeconds(3);

    /** Each time-out of a trusted file takes a new JVM. After this many, a family of inputs or the shrinking stops. */
    private static final int MOST_TIME_OUTS = 6;

    /** After this many known inputs in a row, a family has few new ones left. */
    private static final int MOST_REPEATS = 60;

    private static final int FAILURES_TO_SHRINK = 3;
    private static final Pattern END_OF_INT_OR_LONG = Pattern.compile("\\b(214748364|922337203685477580)[78]\\b");

    private final Kata<?> puzzle;
    private final TrustedFiles trusted;
    private final Generator generator;
    private final Submission file;
    private final Trials trials;
    private final Set<Input> seen = new HashSet<>();
    private final List<Trial> failures = new ArrayList<>();
    private final Map<TrustedFiles.Drop, Integer> dropped = new EnumMap<>(TrustedFiles.Drop.class);
    private Compared.Timing timing = Compared.Timing.NONE;
    private @Nullable Trial shown;
    private int tried;
    private int timeOuts;
    private boolean trustedAreSlow;
    private boolean cutShort;

    OpenHunt(AnyPuzzle signature, TrustedFiles trusted, Generator generator, Submission file) {
        this.puzzle = signature.answeredBy(trusted::answer).withInputs(generator, this::requireUsable);
        this.trusted = trusted;
        this.generator = generator;
        this.file = file;
        this.trials = new Trials(puzzle, file);
    }

    /** It is empty if no input could be used. An example that comes again does not count as a new input. */
    Optional<Finding> run(long seed, List<Object[]> passedExamples, Consumer<String> progress) {
        if (firstFailure(seed, passedExamples, progress).isPresent()) {
            progress.accept("making a failure smaller");
            return Optional.of(shrink());
        }
        return Optional.ofNullable(shown).filter(any -> tried > 0).map(this::passed);
    }

    /** Small inputs that the trusted files answer, whatever the file makes of them. */
    Stream<Trial> samples(long seed) {
        return Hunt.samples(puzzle, seed)
                .takeWhile(any -> timeOuts < 2 && !file.workshop().isAbandoned())
                .filter(input -> input.isSmall() && seen.add(input) && isUsable(input, patience(input)))
                .map(input -> Trial.ofTheRight(input, trials.right(input)));
    }

    /** As {@link #run}, without shrinking. */
    Optional<Trial> firstFailure(long seed, List<Object[]> passedExamples, Consumer<String> progress) {
        passedExamples.forEach(example -> seen.add(new Input(puzzle, example)));
        Random random = new Random(seed);
        for (Family family : puzzle.cases().families()) {
            // Each family has its own numbers, so that cutting one short changes no other.
            Random own = new Random(random.nextLong());
            Supplier<Input> inputs = () -> new Input(puzzle, family.generator().apply(own));
            progress.accept(family.name());
            if (family.fullSize() && !generator.isGuessed()) {
                Stream.generate(inputs)
                        .limit(family.count())
                        .takeWhile(any -> failures.isEmpty())
                        .forEach(this::time);
            } else if (!trustedAreSlow) {
                compare(inputs, family.count());
            }
            if (!failures.isEmpty()) {
                break;
            }
        }
        return failures.stream().findFirst();
    }

    boolean wasCutShort() {
        return cutShort;
    }

    int tried() {
        return tried;
    }

    Map<TrustedFiles.Drop, Integer> dropped() {
        return dropped;
    }

    Compared.Timing timing() {
        return timing;
    }

    static Finding failed(Kata<?> puzzle, Trial trial, int passed, boolean cutShort) {
        return new Finding.Failed(
                new Counterexample(puzzle, trial, Optional.empty()),
                passed,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                List.of(),
                cutShort);
    }

    private void compare(Supplier<Input> inputs, int count) {
        long end = System.nanoTime() + TIME_FOR_A_FAMILY.toNanos();
        timeOuts = 0;
        for (int made = 1, repeats = 0; made <= count && repeats < MOST_REPEATS && !hasEnoughFailures(); made++) {
            Input input = inputs.get();
            repeats = seen.add(input) ? 0 : repeats + 1;
            if (repeats == 0 && isUsable(input, patience(input))) {
                note(trials.quickly(input));
            }
            // As in a kata's hunt, the clock is read seldom, so that one seed tries the same inputs.
            boolean isLate = Integer.bitCount(made) == 1 && made < count && System.nanoTime() > end;
            if (isLate || timeOuts >= (generator.isGuessed() ? MOST_TIME_OUTS : 2)) {
                cutShort = true;
                trustedAreSlow = timeOuts > 0 && tried > 0;
                return;
            }
        }
    }

    /** Where the trusted files are too slow, as a brute force is, the file is still timed. */
    private void time(Input input) {

        Trial trial;
        if (!trustedAreSlow && isUsable(input, SpeedLimit.MOST_TIME)) {
            trial = trials.measured(input, this::trustedFile);
        } else {
            trustedAreSlow = true;
            Answer answer = SpeedLimit.measure(file, input.arguments());
            trial = new Trial(input, new Answer(answer.value(), Optional.empty(), Duration.ZERO), answer);
        }
        if (trial.failed()) {
            failures.add(trial);
        }
        tried += trustedAreSlow || trial.failed() ? 0 : 1;
        if (timing == Compared.Timing.NONE
                || trial.failed()
                || trial.theirs()
                                .time()
                                .compareTo(requireNonNull(shown).theirs().time())
                        > 0) {
            shown = trial;
            timing = trustedAreSlow ? Compared.Timing.ONLY_THE_FILE : Compared.Timing.BOTH;
        }
    }

    private void note(Trial trial) {
        if (trial.failed()) {
            failures.add(trial);
        } else {
            tried++;
            shown = trial;
        }
    }

    private boolean hasEnoughFailures() {
        return failures.size() >= FAILURES_TO_SHRINK || failures.stream().anyMatch(Trial::isCostly);
    }

    private Finding shrink() {
        failures.sort(Comparator.comparing(Trial::ranOutOfTime).thenComparing(Trial::input));
        if (timing == Compared.Timing.ONLY_THE_FILE) {
            return failed(puzzle, failures.get(0), tried, cutShort);
        }
        timeOuts = 0;
        Shrinker shrinker = new Shrinker(puzzle, trials);
        Trial simplest = shrinker.simplest(failures);
        return failed(puzzle, simplest, tried, shrinker.wasCutShort() || timeOuts >= MOST_TIME_OUTS);
    }

    private Finding passed(Trial slowest) {
        Duration theirs =
                timing == Compared.Timing.BOTH ? SpeedLimit.time(trustedFile(), slowest.input()) : Duration.ZERO;
        return new Finding.Passed(puzzle, tried, slowest, theirs, trials.staticsLeak(), cutShort, file.judgeWarnings());
    }

    private Submission trustedFile() {
        return trusted.first().submitTo(file.workshop(), puzzle);
    }

    private boolean isUsable(Input input, Duration patience) {
        Optional<TrustedFiles.Drop> drop = whyUnusable(input.arguments(), patience);
        if (drop.equals(Optional.of(TrustedFiles.Drop.CRASH)) && !generator.isGuessed() && input.isSmall()) {
            // The input is legal. A large one may only be too much for a brute force, but a small one is not.
            throw new BadInput(trusted.lastFailure().orElseThrow());
        }
        drop.ifPresent(why -> dropped.merge(why, 1, Integer::sum));
        return drop.isEmpty();
    }

    /** The shrinker passes over an input that this refuses. */
    private void requireUsable(Object[] input) {
        if (timeOuts >= MOST_TIME_OUTS
                || whyUnusable(input, patience(new Input(puzzle, input))).isPresent()) {
            throw new BadInput("The trusted files give no answer to this input.");
        }
    }

    private Optional<TrustedFiles.Drop> whyUnusable(Object[] input, Duration patience) {
        Optional<TrustedFiles.Drop> drop = trusted.whyUnusable(input, patience);
        timeOuts += drop.equals(Optional.of(TrustedFiles.Drop.TOO_SLOW)) ? 1 : 0;
        boolean noneFound = drop.isEmpty()
                && generator.isGuessed()
                && END_OF_INT_OR_LONG.matcher(Literal.of(trusted.answer(input))).find();
        return noneFound ? Optional.of(TrustedFiles.Drop.NONE_FOUND) : drop;
    }

    private Duration patience(Input input) {
        return generator.isGuessed() && input.isSmall() ? PATIENCE_WITH_GUESSES : Run.LIMIT;
    }
}
