package workbook.practice;

import static workbook.text.Messages.message;

import java.util.List;
import java.util.Optional;
import workbook.check.Diagnosis;
import workbook.check.Finding;
import workbook.code.Verdict;
import workbook.code.sandbox.Workshop;
import workbook.kata.Hints;
import workbook.kata.Kata;
import workbook.scenarios.Scenario;
import workbook.scenarios.grade.Grade;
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

    /** A method of the learner's keeps this rule by itself, so the fault is in the code that uses it. */
    record OnMethod(Scenario.Rule rule, String method) implements Advice {}

    /** The edits of the learner's own code that their tests do not notice. */
    record OnEdits(Grade grade) implements Advice {}

    /** No rule is in the way of this step. */
    record None(NextStep step) implements Advice {}

    /** Gives one tier more than last time, and remembers that in the practice folder. */
    static Advice on(NextStep step, Practice practice, Workshop workshop) {
        if (step instanceof NextStep.WriteScenario write) {
            return on(write.riddle(), practice);
        }
        if (step instanceof NextStep.WriteTest write) {
            return write.grade()
                    .filter(grade -> !grade.isFull())
                    .<Advice>map(OnEdits::new)
                    .orElse(new None(step));
        }
        Optional<Scenario.Rule> rule = step instanceof NextStep.MakeGreen red
                ? Optional.of(RedRules.toHintAt(red, practice, workshop))
                : ruleOfCheck(step);
        if (rule.isEmpty()) {
            return new None(step);
        }
        Optional<String> method =
                step instanceof NextStep.MakeGreen red ? RedRules.methodThatKeeps(rule.get(), red) : Optional.empty();
        if (method.isPresent()) {
            return new OnMethod(rule.get(), method.get());
        }
        Hint hint = new HintsSeen(practice.folder(), practice.state).next(step.kata(), rule.get());
        return step instanceof NextStep.MakeGreen || !hint.tiers().isEmpty()
                ? new OnRule(step.kata(), rule.get(), hint)
                : new None(step);
    }

    static OnRiddle on(Riddle riddle, Practice practice) {
        return new OnRiddle(riddle, new HintsSeen(practice.folder(), practice.state).askAgain(riddle));
    }

    /** Slow code breaks no rule of the puzzle, so a kata's hints have one more heading for it. */
    private static Optional<Scenario.Rule> ruleOfCheck(NextStep step) {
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
