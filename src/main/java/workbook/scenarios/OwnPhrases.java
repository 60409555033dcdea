package workbook.scenarios;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.Set;
import org.apiguardian.api.API;

/**
 * The steps that a learner has defined. A run with our steps leaves them out.
 *
 * @param steps the words of each step that one of their definitions matches
 * @param patterns the patterns of their definitions
 */
@API(status = INTERNAL)
public record OwnPhrases(Set<String> steps, List<String> patterns) {
    public static final OwnPhrases NONE = new OwnPhrases(Set.of(), List.of());

    /** Our own features never use a learner's definitions. */
    public boolean usedBy(Scenario scenario) {
        return !FeatureFile.isOurs(scenario.file())
                && scenario.steps().stream().anyMatch(step -> steps.contains(step.words()));
    }

    /** Whether the scenario's last step is theirs. */
    boolean endIn(Scenario scenario) {
        return usedBy(scenario)
                && steps.contains(
                        scenario.steps().get(scenario.steps().size() - 1).words());
    }

    /** A last step of theirs is taken for a check, unless it is written as a Given or a When. */
    boolean checkTheEndOf(Scenario scenario) {
        String keyword = scenario.steps().stream()
                .map(step -> step.keyword().strip())
                .filter(word -> !word.equals("And") && !word.equals("But"))
                .reduce("", (earlier, later) -> later);
        return !keyword.equals("Given") && !keyword.equals("When");
    }
}
