package workbook.check;

import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import workbook.kata.Kata;
import workbook.scenarios.Run;
import workbook.code.sandbox.Answer;
import workbook.code.sandbox.Solver;
import workbook.code.sandbox.Submission;

/** Tries inputs on one file, and remembers how they went. */
final class Trials {
    /** What is remembered for the diagnosis stays within a few dozen megabytes. */
    private static final int MOST_VALUES_KEPT = 4_000_000;

    private final Kata<?> kata;
    private final Submission file;
    private final Solver reference;
    private final Map<Input, Trial> kept = new LinkedHashMap<>();
    private long valuesKept;
    private int passed;
    private boolean staticsLeak;
    private boolean timedOut;

    Trials(Kata<?> kata, Submission file) {
        this.kata = kata;
        this.file = file;
        this.reference = Solver.reference(kata);
    }

    /** For the bulk. A failure counts only once it has come again with static fields as new, as on the judge. */
    Trial quickly(Input input) {
        if (staticsLeak || !file.hasStaticState()) {
            return afresh(input);
        }
        Answer right = right(input);
        Trial trial = new Trial(input, right, wanted(file.answer(input.arguments(), limit(input), false)));
        if (trial.failed()) {
            trial = new Trial(input, right, wanted(file.answer(input.arguments(), limit(input), true)));
            staticsLeak = !trial.failed();
        }
        return keep(trial);
    }

    Trial afresh(Input input) {
        return afresh(input, limit(input));
    }

    Trial afresh(Input input, Duration limit) {
        return keep(new Trial(input, right(input), wanted(file.answer(input.arguments(), limit, true))));
    }

    /** As {@link #quickly}, unless the result is known. */
    Trial once(Input input) {
        Trial known = kept.get(input);
        return known == null ? quickly(input) : known;
    }

    Trial upToFirstWrongStep(Trial failure) {
        Input cut = FirstWrongStep.in(
                        kata, failure.input(), input -> once(input).failed())
                .upTo();
        return cut.equals(failure.input()) ? failure : once(cut);
    }

    /** For an input at full size. */
    Trial measured(Input input, Supplier<Submission> referenceFile) {
        return keep(new Trial(
                input,
                right(input),
                wanted(
                        input.isSmall()
                                ? file.measured(input.arguments(), Run.LIMIT, Long.MAX_VALUE)
                                : SpeedLimit.measure(file, input.arguments(), referenceFile))));
    }

    Trial measured(Input input) {
        return measured(input, () -> file.workshop().submitReference(kata));
    }

    /** For a probe of what makes the file slow. It has a limit of its own, and is not kept. */
    Trial probed(Input input, Duration limit) {
        return new Trial(input, right(input), wanted(file.measured(input.arguments(), limit, SpeedLimit.MOST_STEPS)));
    }

    Collection<Trial> kept() {
        return kept.values();
    }

    boolean hasPassed(Input input) {
        Trial known = kept.get(input);
        return known != null && !known.failed();
    }

    boolean staticsLeak() {
        return staticsLeak;
    }

    boolean hasTimedOut() {
        return timedOut;
    }

    /** How long the file has worked or slept. A pause or a busy machine adds nothing to it. */
    Duration timeUsed() {
        return file.workshop().timeUsed();
    }

    int passed() {
        return passed;
    }

    private Duration limit(Input input) {
        return input.isSmall() ? Run.LIMIT : SpeedLimit.MOST_TIME;
    }

    Answer right(Input input) {
        return Answer.of(reference, kata, input.arguments());
    }

    /** An abandoned workshop cuts calls short, which must not be taken for the file's doing. */
    private Answer wanted(Answer answer) {
        if (file.workshop().isAbandoned()) {
            throw new CancellationException();
        }
        return answer;
    }

    private Trial keep(Trial trial) {
        passed += trial.failed() ? 0 : 1;
        timedOut |= trial.ranOutOfTime();
        int size = trial.input().size();
        if (!trial.ranOutOfTime() && size <= MOST_VALUES_KEPT / 20 && valuesKept + size <= MOST_VALUES_KEPT) {
            valuesKept += kept.put(trial.input(), trial) == null ? size : 0;
        }
        return trial;
    }
}
