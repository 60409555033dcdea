package workbook.scenarios.grade;

import static java.util.Objects.requireNonNull;
import static workbook.text.Messages.message;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import workbook.kata.Kata;
import workbook.kata.parts.Mistake;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.text.BadInput;

/** Describes a mistake that a learner's scenarios miss, without showing its code. */
public record Riddle(Kata kata, Mistake mistake) {

    /** It is empty for a small edit that belongs to no rule. */
    public Optional<Scenario.Rule> rule() {
        return Optional.of(mistake.rule())
                .filter(tag -> !tag.isEmpty())
                .map(tag -> FeatureFile.rule(FeatureFile.of(kata), tag));
    }

    public String sentence() {
        return kata.hasReference()
                ? message("scenarios.riddle", mistake.habit())
                : message("scenarios.riddleOfOwnCode", mistake.habit());
    }

    /** The shortest of ours under its rule that catches it. Without a rule, it is made from an input on which the mistake fails. */
    public Scenario answer() {
        if (mistake.rule().isEmpty()) {
            Object[] input = requireNonNull(kata.editedReferences().get(mistake));
            String scenario = "Scenario: " + kata.cases().summary(input) + "\n"
                    + kata.cases().steps(input, null).orElseThrow();
            return FeatureFile.translated(mistake.name(), "Feature: A riddle\n" + scenario, kata)
                    .scenarios()
                    .get(0);
        }
        List<FeatureFile> underRule = FeatureFile.underRule(FeatureFile.of(kata), mistake.rule());
        return Run.on(kata, underRule, mistake.solver()).all(Outcome.Failed.class).stream()
                .map(Outcome::scenario)
                .min(Comparator.comparingInt(scenario -> scenario.gherkin().length()))
                .orElseThrow(
                        () -> new BadInput(message("scenarios.riddleWithoutAnswer", mistake.name(), kata.calledAs())));
    }
}
