package workbook.book;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.solution.Fault;
import workbook.solution.Solver;
import workbook.solution.Workshop;

/**
 * A kata's scenarios as they went on one solver.
 *
 * @param whose such as "the reference"
 * @param trouble why none could be run, or empty
 */
public record Edition(Kata<?> kata, List<FeatureFile> features, List<Outcome> outcomes, String whose, String trouble) {

    public static Edition ofReference(Kata<?> kata) {
        List<FeatureFile> features = FeatureFile.of(kata);
        return new Edition(kata, features, Run.outcomes(kata, features, Solver.reference(kata)), "the reference", "");
    }

    public static Edition ofFile(Kata<?> kata, List<FeatureFile> features, Path file, Workshop workshop) {
        String trouble;
        try {
            Solver solver = workshop.compile(file, kata, Run.LIMIT);
            return new Edition(kata, features, Run.outcomes(kata, features, solver), "your code", "");
        } catch (Fault fault) {
            trouble = fault.sentence() + "\n" + fault.excerpt();
        } catch (BadInput unreadable) {
            trouble = Files.exists(file)
                    ? unreadable.getMessage()
                    : "You have not started this kata. To do so: kata start " + kata.id();
        }
        List<Outcome> notRun = features.stream()
                .flatMap(feature -> feature.scenarios().stream())
                .<Outcome>map(Outcome.NotRun::new)
                .toList();
        return new Edition(kata, features, notRun, "your code", trouble);
    }
}
