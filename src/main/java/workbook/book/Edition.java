package workbook.book;

import java.nio.file.Path;
import java.util.List;
import workbook.contract.Kata;
import workbook.practice.NextStep;
import workbook.practice.NextStepFinder;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.solution.Solver;
import workbook.solution.Workshop;

/**
 * Holds the results from which one kata's page is written: its scenarios, as they went on one solver.
 *
 * @param whose such as "the reference"
 * @param trouble why none could be run, or empty
 */
public record Edition(Kata<?> kata, List<FeatureFile> features, List<Outcome> outcomes, String whose, String trouble) {

    private static final String YOURS = "your code";

    public static Edition ofReference(Kata<?> kata) {
        List<FeatureFile> features = FeatureFile.of(kata);
        return new Edition(kata, features, Run.outcomes(kata, features, Solver.reference(kata)), "the reference", "");
    }

    public static Edition ofFile(Kata<?> kata, List<FeatureFile> features, Path file, Workshop workshop) {
        NextStep step = NextStepFinder.forFile(kata, features, file, workshop);
        if (step instanceof NextStep.FixFile unusable) {
            return notRun(
                    kata,
                    features,
                    unusable.fault().sentence() + "\n" + unusable.fault().excerpt());
        }
        if (step instanceof NextStep.Tested tested) {
            return new Edition(kata, features, tested.run().all(Outcome.class), YOURS, "");
        }
        if (step instanceof NextStep.FixInput bad) {
            // A scenario with an error is shown in its place, among the others.
            return bad.outcomes().isEmpty()
                    ? notRun(kata, features, bad.problem().getMessage())
                    : new Edition(kata, features, bad.outcomes(), YOURS, "");
        }
        return notRun(kata, features, "You have not started this kata. To do so: kata start " + kata.calledAs());
    }

    private static Edition notRun(Kata<?> kata, List<FeatureFile> features, String trouble) {
        List<Outcome> outcomes = features.stream()
                .flatMap(feature -> feature.scenarios().stream())
                .<Outcome>map(Outcome.NotRun::new)
                .toList();
        return new Edition(kata, features, outcomes, YOURS, trouble);
    }
}
