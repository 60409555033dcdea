package workbook.check;

import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import workbook.code.sandbox.Answer;
import workbook.code.sandbox.Solver;
import workbook.code.sandbox.Submission;
import workbook.kata.Input;
import workbook.kata.Kata;
import workbook.scenarios.Run;

/** Tries inputs on one file, and remembers how they went. */
final class Trials {
    /** What is remembered for the diagnosis stays within a few dozen megabytes. */
    private static final int MOST_VALUES_KEPT = 4_000_000;

    private final Kata kata;
    private final Submission file;
    private final Solver reference;
    private final Map<Input, Trial> kept = new LinkedHashMap<>();
    private long valuesKept;
    private boolean staticsLeak;
    private boolean timedOut;

    Trials(Kata kata, Submission file) {
        this.kata = kata;
        this.file = file;
        this.reference = kata.reference();
    }

    /** For the bulk. A failure counts only once it has come again with static fields as new, as on the judge. */
    Trial quickly(Input input) {
        if (staticsLeak || !file.program().classes().hasStaticState()) {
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
    Trial measured(Input input) {
        return keep(new Trial(
                input,
                right(input),
                wanted(
                        input.isSmall()
                                ? file.measured(input.arguments(), Run.LIMIT, Long.MAX_VALUE)
                                : SpeedLimit.measure(
                                        file,
                                        input.arguments(),
                                        () -> file.workshop().submit(reference, kata.solution())))));
    }

    /** For an input at full size that has no right answer. Any answer in time passes. */
    Trial onlyTimed(Input input) {
        Answer answer = wanted(SpeedLimit.measure(file, input.arguments()));
        return new Trial(input, Answer.of(answer.value()), answer, false);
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

    private Duration limit(Input input) {
        return input.isSmall() ? Run.LIMIT : SpeedLimit.MOST_TIME;
    }

    Answer right(Input input) {
        return reference.answer(kata.solution(), input.arguments());
    }

    /** An abandoned workshop cuts calls short, which must not be taken for the file's doing. */
    private Answer wanted(Answer answer) {
        file.workshop().requireWanted();
        return answer;
    }

    private Trial keep(Trial trial) {

        timedOut |= trial.ranOutOfTime();
        int size = trial.input().size();
        if (!trial.ranOutOfTime() && size <= MOST_VALUES_KEPT / 20 && valuesKept + size <= MOST_VALUES_KEPT) {
            valuesKept += kept.put(trial.input(), trial) == null ? size : 0;
        }
        return trial;
    }
}
