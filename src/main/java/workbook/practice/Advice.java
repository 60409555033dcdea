package workbook.practice;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Optional;
import org.apiguardian.api.API;
import workbook.check.Diagnosis;
import workbook.check.Finding;
import workbook.contract.Kata;
import workbook.contract.Mistake;
import workbook.grade.Riddle;
import workbook.scenarios.Scenario;
import workbook.solution.Verdict;

/** The help that a learner gets when they ask for a hint. */
@API(status = INTERNAL)
public sealed interface Advice {
    /** The hints for the rule that the learner's code breaks. */
    record OnRule(Kata<?> kata, Practice.Hint hint) implements Advice {}

    /** What a mistake does that their scenarios miss. On a second request it comes with the answer. */
    record OnRiddle(Riddle riddle, boolean withAnswer) implements Advice {}

    /** No rule is in the way of this step. */
    record None(NextStep step) implements Advice {}

    /** Gives one tier more than last time, and remembers that in the practice folder. */
    static Advice on(NextStep step, Practice practice) {
        if (step instanceof NextStep.WriteScenario write) {
            return on(write.riddle(), practice);
        }
        return ruleInTheWay(step, practice)
                .<Advice>map(rule -> new OnRule(step.kata(), practice.nextHint(step.kata(), rule)))
                .orElse(new None(step));
    }

    static OnRiddle on(Riddle riddle, Practice practice) {
        return new OnRiddle(riddle, practice.askAgain(riddle));
    }

    private static Optional<Scenario.Rule> ruleInTheWay(NextStep step, Practice practice) {
        if (step instanceof NextStep.MakeGreen red) {
            return Optional.of(red.failure().scenario().rule());
        }
        if (!(step instanceof NextStep.PassCheck check)) {
            return Optional.empty();
        }
        if (check.finding().verdict() != Verdict.SLOW) {
            return check.failed().flatMap(Finding.Failed::diagnosis).map(Diagnosis::rule);
        }
        return step.kata().mistakes().stream()
                .filter(mistake -> mistake.shows() == Mistake.Shows.AS_SLOWNESS)
                .map(mistake -> practice.riddle(step.kata(), mistake).rule())
                .findFirst();
    }
}
