package workbook.ui.book;

import static workbook.text.Messages.message;

import java.util.List;
import java.util.Optional;
import workbook.kata.Kata;
import workbook.practice.NextStep;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;

/**
 * Holds the results from which one kata's page is written: its scenarios, as they went on one solver.
 *
 * @param whose such as "the reference"
 * @param trouble why none could be run, or empty
 */
public record Edition(Kata kata, List<FeatureFile> features, List<Outcome> outcomes, String whose, String trouble) {

    private static final String YOURS = message("book.yourCode");

    public static Edition ofReference(Kata kata) {
        List<FeatureFile> features = FeatureFile.of(kata);
        return new Edition(
                kata, features, Run.outcomes(kata, features, kata.reference()), message("book.reference"), "");
    }

    static Edition of(NextStep step, List<FeatureFile> features, Optional<Status> notRun) {
        if (notRun.isPresent()) {
            List<Outcome> outcomes = FeatureFile.scenarios(features).stream()
                    .<Outcome>map(Outcome.NotRun::new)
                    .toList();
            String trouble = notRun.get().text();
            return new Edition(step.kata(), features, outcomes, YOURS, trouble);
        }
        // A scenario with an error is shown in its place, among the others.
        List<Outcome> outcomes = step instanceof NextStep.FixInput bad
                ? bad.outcomes()
                : ((NextStep.Tested) step).run().all(Outcome.class);
        return new Edition(step.kata(), features, outcomes, YOURS, "");
    }
}
