package workbook.practice;

import static workbook.text.Messages.message;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import workbook.check.Diagnosis;
import workbook.check.Finding;
import workbook.code.Verdict;
import workbook.kata.Hints;
import workbook.kata.Kata;
import workbook.scenarios.Outcome;
import workbook.scenarios.Scenario;
import workbook.scenarios.grade.Riddle;

/** The help that a learner gets when they ask for a hint. */
public sealed interface Advice {
    /** The first {@code seen} of the tiers are the learner's to read. */
    record Hint(List<String> tiers, int seen) {}

    /** The hints for the rule that the learner's code breaks. */
    record OnRule(Kata kata, Scenario.Rule rule, Hint hint) implements Advice {
        public boolean kataHasHints() {
            return !Hints.of(kata).tags().isEmpty();
        }
    }

    /** What a mistake does that their scenarios miss. On a second request it comes with the answer. */
    record OnRiddle(Riddle riddle, boolean withAnswer) implements Advice {}

    /** No rule is in the way of this step. */
    record None(NextStep step) implements Advice {}

    /** Gives one tier more than last time, and remembers that in the practice folder. */
    static Advice on(NextStep step, Practice practice) {
        if (step instanceof NextStep.WriteScenario write) {
            return on(write.riddle(), practice);
        }
        return ruleInTheWay(step)
                .map(rule -> new OnRule(
                        step.kata(), rule, new HintsSeen(practice.folder(), practice.state).next(step.kata(), rule)))
                .filter(advice -> step instanceof NextStep.MakeGreen
                        || !advice.hint().tiers().isEmpty())
                .map(Advice.class::cast)
                .orElse(new None(step));
    }

    static OnRiddle on(Riddle riddle, Practice practice) {
        return new OnRiddle(riddle, new HintsSeen(practice.folder(), practice.state).askAgain(riddle));
    }

    /** A JUnit test stands under no rule. The first red scenario is the best lead, and then a mistake that the test catches. */
    private static Scenario.Rule ruleOfTest(NextStep.MakeGreen red) {
        Scenario test = red.failure().scenario();
        return red.run().all(Outcome.Failed.class).stream()
                .map(failure -> failure.scenario().rule())
                .findFirst()
                .or(() -> red.grade().stream()
                        .flatMap(grade -> grade.valid().stream())
                        .filter(valid -> valid.scenario().equals(test))
                        .flatMap(valid -> Stream.concat(valid.first().stream(), valid.mistakes().stream()))
                        .findFirst()
                        .map(mistake -> new Riddle(red.kata(), mistake).rule()))
                .orElse(test.rule());
    }

    /** Slow code breaks no rule of the puzzle, so a kata's hints have one more heading for it. */
    private static Optional<Scenario.Rule> ruleInTheWay(NextStep step) {
        if (step instanceof NextStep.MakeGreen red) {
            return Optional.of(
                    red.failure().scenario().isJunit()
                            ? ruleOfTest(red)
                            : red.failure().scenario().rule());
        }
        if (!(step instanceof NextStep.PassCheck check)) {
            return Optional.empty();
        }
        return check.failed()
                        .filter(failed -> failed.example().trial().verdict() == Verdict.SLOW)
                        .isPresent()
                ? Optional.of(new Scenario.Rule("", message("practice.speedRule"), "@too-slow", ""))
                : check.failed().flatMap(Finding.Failed::diagnosis).map(Diagnosis::rule);
    }
}
