package workbook.kata;

import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import workbook.code.Reason;
import workbook.code.sandbox.Answer;
import workbook.code.sandbox.KataCode;
import workbook.code.sandbox.Solver;
import workbook.text.BadInput;
import workbook.text.Literal;

/**
 * Says which inputs have a right answer. A kata's reference answers every legal input. But a file that a user trusts may
 * be a slow brute force, and any solver may fail on an input that was guessed. Such an input is dropped.
 */
public final class Oracle {
    /** A guessed input is about as large as an example, so a longer wait means an endless loop on an illegal one. */
    private static final Duration PATIENCE_WITH_GUESSES = Duration.ofMillis(300);

    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final Duration PATIENCE_AT_FULL_SIZE = KataCode.Role.TRUSTED.limit;
    /** Each time-out takes a new JVM. After this many, a family of inputs or the shrinking stops. */
    private static final int MOST_TIME_OUTS = 6;

    private static final int MOST_TIME_OUTS_ON_LEGAL_INPUTS = 2;
    /** A file that needs more at full size is taken for a brute force. Waiting for it would take as long as the rest of the check. */
    private static final long STEPS_AT_FULL_SIZE = 300_000_000;

    private static final int LONGEST_ANSWER_READ = 10_000;
    private static final Pattern SIGN_OF_NO_ANSWER =
            Pattern.compile("\\b(214748364|922337203685477580)[78]\\b|(^|[\\[,])null([\\],]|$)");

    private static final Pattern NEGATIVE = Pattern.compile("-1\\b");

    private final Kata kata;
    private final List<Solver> trusted;
    private final boolean mayFail;
    private final Map<Drop, Integer> dropped = new EnumMap<>(Drop.class);
    private Optional<BadInput> lastFailure = Optional.empty();
    private Duration timeUsed = Duration.ZERO;
    private int timeOuts;
    private boolean wasTooSlow;
    private final Map<Solver, Baseline> baselines = new HashMap<>();

    /** Why an input cannot be used. */
    public enum Drop {
        CRASH,
        TOO_SLOW,
        DISAGREEMENT,
        /** The answer to a guessed input has a null, or the largest or the smallest int, which code uses for "none found". */
        NONE_FOUND,
        /** An int overflows on a guessed input. Puzzles mostly promise that the answer fits. */
        OVERFLOW
    }

    private Oracle(Kata kata, List<Solver> trusted, boolean mayFail) {
        this.kata = kata;
        this.trusted = trusted;
        this.mayFail = mayFail;
    }

    static Oracle ofReference(Kata kata) {
        return new Oracle(kata, List.of(kata.reference()), false);
    }

    /** An input can be used only if all the files give the same answer to it. */
    public static Oracle ofTrustedFiles(Kata puzzle, List<Solver> trusted) {
        return new Oracle(puzzle, trusted, true);
    }

    /** Without one, only a crash and slow code can be found. */
    public boolean exists() {
        return !trusted.isEmpty();
    }

    /** For an input that has just been made. A drop is counted. */
    public boolean accepts(Input input, boolean atFullSize) {
        Optional<Drop> drop = whyUnusable(input, atFullSize);
        if (drop.equals(Optional.of(Drop.CRASH))
                && input.isSmall()
                && !kata.cases().isGuessed(input.arguments())) {
            // The input is legal. A large one may only be too much for a brute force, but a small one is not.
            throw lastFailure.orElseThrow();
        }
        wasTooSlow = drop.equals(Optional.of(Drop.TOO_SLOW));
        drop.ifPresent(why -> dropped.merge(why, 1, Integer::sum));
        return drop.isEmpty();
    }

    /** Whether the last input was dropped only because a trusted file needs too long for it. */
    public boolean wasTooSlow() {
        return wasTooSlow;
    }

    /** For a variation of an input, which need not be legal. */
    public boolean canAnswer(Input input) {
        return timeOuts < MOST_TIME_OUTS && whyUnusable(input, false).isEmpty();
    }

    /** Whether there have been so many time-outs since {@link #forgetTimeOuts} that more inputs are not worth the wait. */
    public boolean isOutOfPatience() {
        return timeOuts > 0
                && timeOuts >= (kata.cases().areGuessed() ? MOST_TIME_OUTS : MOST_TIME_OUTS_ON_LEGAL_INPUTS);
    }

    /** Returns whether there were any. */
    public boolean forgetTimeOuts() {
        boolean any = timeOuts > 0;
        timeOuts = 0;
        return any;
    }

    public Map<Drop, Integer> dropped() {
        return dropped;
    }

    /** Says which file has last crashed or been too slow, where, and on what input. */
    public Optional<BadInput> lastFailure() {
        return lastFailure;
    }

    /** How long the files that may be slow have worked. */
    public Duration timeUsed() {
        return timeUsed;
    }

    private boolean meansNoneFound(Answer answer) {
        String text = Literal.shortened(answer.value(), LONGEST_ANSWER_READ);
        return SIGN_OF_NO_ANSWER.matcher(text).find() || isOddlyNegative(answer);
    }

    /** Where a line was not understood and no example has a minus sign, code gives -1 for an input that has no solution. */
    private boolean isOddlyNegative(Answer answer) {
        return kata.cases().limits().filter(lines -> !lines.unread().isEmpty()).isPresent()
                && hasNegative(answer.value())
                && !kata.examples().isEmpty()
                && kata.examples().stream()
                        .noneMatch(example -> hasNegative(example)
                                || hasNegative(kata.reference()
                                        .answer(kata.solution(), example)
                                        .value()));
    }

    private static boolean hasNegative(@Nullable Object value) {
        return NEGATIVE.matcher(Literal.shortened(value, LONGEST_ANSWER_READ)).find();
    }

    private Baseline baselineOf(Solver solver) {
        return baselines.computeIfAbsent(
                solver,
                any -> Baseline.of(
                        kata.examples(),
                        (input, steps) -> solver.within(steps, kata.solution(), input, PATIENCE_AT_FULL_SIZE)));
    }

    private Optional<Drop> whyUnusable(Input input, boolean atFullSize) {
        boolean guessed = kata.cases().isGuessed(input.arguments());
        if (!guessed && !mayFail) {
            return Optional.empty();
        }
        Duration patience =
                atFullSize ? PATIENCE_AT_FULL_SIZE : guessed && input.isSmall() ? PATIENCE_WITH_GUESSES : PATIENCE;
        Answer first = null;
        for (Solver solver : trusted) {
            Optional<Baseline> baseline = kata.cases().limits().map(any -> baselineOf(solver));
            Answer answer = baseline.map(usual -> solver.within(
                            atFullSize ? STEPS_AT_FULL_SIZE : usual.stepsFor(input),
                            kata.solution(),
                            input.arguments(),
                            patience))
                    .orElseGet(() -> solver.answer(kata.solution(), input.arguments(), patience));
            boolean costsAJvm = answer.timedOut() && !answer.failsWith(Reason.OUT_OF_STEPS);
            first = first == null ? answer : first;
            timeUsed = timeUsed.plus(costsAJvm ? patience : answer.time());
            if (answer.fault().isPresent()) {
                lastFailure =
                        Optional.of(KataCode.failure(solver, answer.fault().get(), input.arguments()));
                timeOuts += costsAJvm ? 1 : 0;
                return Optional.of(answer.timedOut() ? Drop.TOO_SLOW : Drop.CRASH);
            }
            if (guessed
                    && !kata.examples().isEmpty()
                    && baseline.flatMap(usual -> usual.overflowIn(answer)).isPresent()) {
                return Optional.of(Drop.OVERFLOW);
            }
            if (!answer.isLike(first)) {
                return Optional.of(Drop.DISAGREEMENT);
            }
        }
        return guessed && first != null && meansNoneFound(first) ? Optional.of(Drop.NONE_FOUND) : Optional.empty();
    }
}
