package workbook.scenarios;

import io.cucumber.gherkin.GherkinDialects;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The steps that a learner has defined. A run with our steps leaves them out.
 *
 * @param steps the words of each step that one of their definitions matches
 * @param patterns the patterns of their definitions
 * @param actions those of the steps whose definition is a Given or a When
 * @param idle those whose definition has nothing that could check a result
 */
public record OwnPhrases(Set<String> steps, List<String> patterns, Set<String> actions, Set<String> idle) {
    public static final OwnPhrases NONE = new OwnPhrases(Set.of(), List.of(), Set.of(), Set.of());

    /** Whether one of these names is that of the annotation for a Given or a When, in any language. */
    public static boolean namesAnAction(Set<String> names) {
        return !Collections.disjoint(Actions.NAMES, names);
    }

    /** It is a class of its own, so that all languages are read only once, and only if a learner has steps. */
    private static final class Actions {
        static final Set<String> NAMES = GherkinDialects.getDialects().stream()
                .flatMap(dialect ->
                        Stream.concat(dialect.getGivenKeywords().stream(), dialect.getWhenKeywords().stream()))
                .map(keyword -> keyword.replaceAll("[\\s',!’]", ""))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Our own features never use a learner's definitions. */
    public boolean usedBy(Scenario scenario) {
        return !FeatureFile.isOurs(scenario.file())
                && scenario.steps().stream().anyMatch(step -> steps.contains(step.words()));
    }

    /** Whether the scenario's last step is theirs. */
    public boolean endIn(Scenario scenario) {
        return usedBy(scenario)
                && steps.contains(
                        scenario.steps().get(scenario.steps().size() - 1).words());
    }

    /** A last step of theirs is a check if it is written as a Then. After a star, its definition decides. */
    boolean checkTheEndOf(Scenario scenario) {
        Scenario.Step last = scenario.steps().get(scenario.steps().size() - 1);
        return !idle.contains(last.words())
                && (last.role() == Scenario.Role.UNSAID
                        ? !actions.contains(last.words())
                        : last.role() == Scenario.Role.THEN);
    }
}
