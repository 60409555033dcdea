package workbook.check;

import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.Answer;
import workbook.code.sandbox.Solver;
import workbook.code.sandbox.Submission;
import workbook.kata.Baseline;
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
    private final boolean hasOracle;
    private @Nullable Submission probed;

    Trials(Kata kata, Submission file) {
        this.kata = kata;
        this.file = file;
        this.reference = kata.reference();
        this.hasOracle = kata.oracle().exists();
    }

    /** For the bulk. A failure counts only once it has come again with static fields as new, as on the judge. */
    Trial quickly(Input input) {
        if (staticsLeak || !file.program().classes().hasStaticState()) {
            return afresh(input);
        }
        return confirmed(judged(input, file.answer(input.arguments(), limit(input), false)));
    }

    /** As {@link #quickly}, with all probes. It is empty if the call needs more than these steps. */
    Optional<Trial> within(long mostSteps, Input input) {
        Answer theirs = probed(input.arguments(), mostSteps, staticsLeak || !hasOracle);
        return theirs.timedOut() ? Optional.empty() : Optional.of(confirmed(judged(input, theirs)));
    }

    /** How the file does on the inputs that it is known to answer rightly. */
    Baseline baseline(List<Input> known) {
        return Baseline.of(known.stream().map(Input::arguments).toList(), (input, steps) -> probed(input, steps, true));
    }

    /** The line in which an int overflows on this input, unless it does on the usual ones too. */
    Optional<Overflow> overflowOn(Input input, Supplier<Baseline> usual) {
        Answer answer = wanted(file.observed().answer(input.arguments(), limit(input), true));
        return Optional.of(answer)
                .filter(any -> !answer.overflows().isEmpty())
                .flatMap(any -> usual.get().overflowIn(answer))
                .map(line -> new Overflow(line, input));
    }

    Trial afresh(Input input) {
        return afresh(input, limit(input));
    }

    Trial afresh(Input input, Duration limit) {
        return keep(judged(input, file.answer(input.arguments(), limit, true)));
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
        // An author's small inputs are quick. Those from limits may be as hard as the puzzle gets.
        Answer theirs = input.isSmall() && kata.cases().limits().isEmpty()
                ? file.measured(input.arguments(), Run.LIMIT, Long.MAX_VALUE)
                : SpeedLimit.measure(
                        file, input.arguments(), () -> file.workshop().submit(reference, kata.solution()));
        return keep(judged(input, theirs));
    }

    /** For an input at full size that has no right answer. Any answer in time passes. */
    Trial onlyTimed(Input input) {
        return Trial.unjudged(input, wanted(SpeedLimit.measure(file.observed(), input.arguments())));
    }

    /** For a probe of what makes the file slow. It has a limit of its own, and is not kept. */
    Trial probed(Input input, Duration limit) {
        return judged(input, file.measured(input.arguments(), limit, SpeedLimit.MOST_STEPS));
    }

    private Answer probed(Object[] input, long mostSteps, boolean afresh) {
        if (probed == null) {
            probed = file.probed();
        }
        return wanted(probed.within(mostSteps, input, Run.LIMIT, afresh));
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
        return kata.rightAnswer(input.arguments());
    }

    private Trial judged(Input input, Answer theirs) {
        return hasOracle || kata.examples().contains(input.arguments())
                ? new Trial(input, right(input), wanted(theirs))
                : Trial.unjudged(input, wanted(theirs));
    }

    private Trial confirmed(Trial trial) {
        if (!trial.failed()) {
            return keep(trial);
        }
        Trial again = afresh(trial.input());
        staticsLeak |= !again.failed();
        return again;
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
