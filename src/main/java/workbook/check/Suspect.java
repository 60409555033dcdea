package workbook.check;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.code.Fault;
import workbook.code.sandbox.Answer;
import workbook.code.sandbox.Solver;
import workbook.kata.Input;
import workbook.kata.Kata;
import workbook.kata.parts.Mistake;

/** A known mistake that a file may be making. It stays a suspect while the file goes wrong wherever it does. */
final class Suspect {
    /** Finding the first wrong step takes several calls to the file, so only so many inputs get that. */
    private static final int MOST_CLOSE_LOOKS = 60;

    /** Real code often answers before it comes to the line that crashes, so it may crash less often than ours. */
    private static final int MISSED_CRASHES_FOR_EACH_MATCH = 3;

    private final Kata kata;
    private final Mistake mistake;
    private final Solver solver;
    private final Trials trials;
    private int examined;
    private int closeLooks;
    private int matches;
    private int missedCrashes;
    private boolean cleared;
    private @Nullable Answer timedOut;

    Suspect(Kata kata, Mistake mistake, Trials trials) {
        this.kata = kata;
        this.mistake = mistake;
        this.solver = mistake.solver();
        this.trials = trials;
    }

    Mistake mistake() {
        return mistake;
    }

    Answer answer(Input input) {
        Answer answer = timedOut != null ? timedOut : solver.answer(kata.solution(), input.arguments());
        // A mistake may never end, and asking it again would take seconds each time.
        if (answer.timedOut()) {
            timedOut = answer;
            cleared = true;
        }
        return answer;
    }

    /** A crash must be of the same kind. */
    boolean explains(Trial failure) {
        Answer answer = answer(failure.input());
        return answer.isLike(failure.theirs()) && kindOfCrash(answer).equals(kindOfCrash(failure.theirs()));
    }

    /** The list may grow between calls. Each trial in it is examined once. */
    boolean fits(List<Trial> evidence) {
        while (examined < evidence.size() && !cleared && !trials.hasTimedOut()) {
            examine(evidence.get(examined++));
        }
        return !cleared && missedCrashes <= MISSED_CRASHES_FOR_EACH_MATCH * matches;
    }

    private void examine(Trial trial) {
        Answer answer = answer(trial.input());
        boolean crashes = answer.fault().isPresent();
        if (answer.isLike(trial.right()) || (!crashes && answer.isLike(trial.theirs()))) {
            return;
        }
        FirstWrongStep step =
                FirstWrongStep.in(kata, trial.input(), input -> !answer(input).isLike(trials.right(input)));
        if (step.before().isEmpty() && step.upTo().equals(trial.input())) {
            judge(trial);
        } else if (closeLooks++ < MOST_CLOSE_LOOKS
                // A file that has gone wrong already has another state, so its next step says nothing.
                && step.before().map(trials::once).filter(Trial::failed).isEmpty()) {
            judge(trials.once(step.upTo()));
        }
    }

    private void judge(Trial mistaken) {
        if (explains(mistaken)) {
            matches++;
        } else if (answer(mistaken.input()).fault().isPresent()) {
            missedCrashes++;
        } else {
            cleared = true;
        }
    }

    /** An index outside an array, a string or a list is one kind. */
    private static Optional<String> kindOfCrash(Answer answer) {
        return answer.fault()
                .flatMap(Fault::exception)
                .map(name -> name.replaceFirst(".*(?=IndexOutOfBoundsException)", ""));
    }
}
