package workbook.check;

import static workbook.text.Messages.message;

import java.util.Optional;
import workbook.kata.parts.Mistake;
import workbook.scenarios.Scenario;

/**
 * Why a file fails on the case that is shown: a known mistake, or at least the rule that this case breaks. Slow code
 * breaks no rule, so there {@code rule} is only the one that teaches the faster way.
 */
public record Diagnosis(String sentence, Optional<Mistake> mistake, Scenario.Rule rule) {
    static Diagnosis of(Mistake mistake, Scenario.Rule rule) {
        String sentence = mistake.shows() == Mistake.Shows.AS_SLOWNESS
                ? message("check.slowLikeMistake", mistake.habit())
                : message("check.answersLikeMistake", mistake.habit());
        return new Diagnosis(sentence, Optional.of(mistake), rule);
    }

    static Diagnosis of(Scenario.Rule rule) {
        return new Diagnosis(message("check.onlyTheRuleIsKnown", rule.sentence()), Optional.empty(), rule);
    }
}
