package workbook.ui.book;

import static workbook.text.Messages.message;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import workbook.kata.Kata;
import workbook.practice.NextStep;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;

/**
 * Holds the results from which one kata's page is written: its scenarios, as they went on one solver.
 *
 * @param whose such as "the reference"
 * @param trouble why none could be run, or empty
 */
public record Edition(Kata kata, List<FeatureFile> features, List<Outcome> outcomes, String whose, String trouble) {

    public static Edition ofReference(Kata kata) {
        List<FeatureFile> features = FeatureFile.of(kata);
        if (!kata.hasReference()) {
            return notRun(kata, features, message("book.reference"), message("book.hasNoReference"));
        }
        return new Edition(
                kata, features, Run.outcomes(kata, features, kata.reference()), message("book.reference"), "");
    }

    static Edition of(NextStep step, List<FeatureFile> features, Optional<Status> notRun) {
        if (notRun.isPresent()) {
            return notRun(
                    step.kata(),
                    features,
                    message("book.yourCode"),
                    notRun.get().text());
        }
        // A scenario with an error is shown in its place, among the others.
        List<Outcome> outcomes = step instanceof NextStep.FixInput bad
                ? bad.outcomes()
                : ((NextStep.Tested) step).run().withTests();
        return new Edition(step.kata(), features, outcomes, message("book.yourCode"), "");
    }

    /** The JUnit tests of a kata without a reference, by their files. They may be the only statement of its rules. */
    Map<String, List<Scenario>> tests() {
        return outcomes.stream()
                .map(Outcome::scenario)
                .filter(Scenario::isJunit)
                .collect(Collectors.groupingBy(Scenario::file, TreeMap::new, Collectors.toList()));
    }

    private static Edition notRun(Kata kata, List<FeatureFile> features, String whose, String trouble) {
        return new Edition(
                kata,
                features,
                FeatureFile.scenarios(features).stream()
                        .<Outcome>map(Outcome.NotRun::new)
                        .toList(),
                whose,
                trouble);
    }
}
