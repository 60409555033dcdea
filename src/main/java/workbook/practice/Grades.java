package workbook.practice;

import static workbook.text.Messages.message;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.grade.Grade;
import workbook.scenarios.own.Suite;

/** Grades a learner's tests, save after save. Many saves change only the solution, and then the last grade holds. */
final class Grades {
    private final Workshop workshop;
    private Optional<Grade> last = Optional.empty();
    private Optional<Object> gradedFrom = Optional.empty();

    Grades(Workshop workshop) {
        this.workshop = workshop;
    }

    Optional<Grade> last(Kata kata) {
        return last.filter(grade -> grade.kata().equals(kata));
    }

    boolean lastHolds(Kata kata, Suite suite, List<FeatureFile> features) {
        return last(kata).isPresent() && gradedFrom.isPresent() && gradedFrom.equals(suite.gradedFrom(features));
    }

    /** Throws {@link java.util.concurrent.CancellationException} once the workshop is abandoned. */
    Grade of(Kata kata, Suite suite, List<FeatureFile> features, Consumer<String> progress) {
        if (!lastHolds(kata, suite, features)) {
            progress.accept(message("practice.grading"));
            last = Optional.of(
                    Grade.of(kata, suite.gradable(features), progress.andThen(any -> workshop.requireWanted())));
            gradedFrom = suite.gradedFrom(features);
        }
        return last.orElseThrow();
    }
}
