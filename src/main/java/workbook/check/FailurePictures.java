package workbook.check;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.code.Fault;
import workbook.code.sandbox.Call;
import workbook.code.sandbox.NotCalled;
import workbook.code.sandbox.Solver;
import workbook.code.sandbox.Submission;
import workbook.kata.Kata;
import workbook.picture.Mismatch;
import workbook.picture.Panel;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;

/**
 * How a file goes wrong on a counterexample, as seen by calling it again.
 *
 * @param ofTheAnswer what the kata's own steps draw
 * @param ofTheStep where the file's own methods part from the reference's
 * @param call it has what the file printed
 */
public record FailurePictures(Optional<Mismatch> ofTheAnswer, Optional<Mismatch> ofTheStep, Optional<Call> call) {
    static final FailurePictures NONE = new FailurePictures(Optional.empty(), Optional.empty(), Optional.empty());

    private record Page(String heading, List<Panel> panels) {}

    static FailurePictures of(Counterexample example, Submission file) {
        Optional<String> feature = example.feature();
        if (feature.isEmpty()) {
            return NONE;
        }
        Kata kata = example.kata();
        Solver solver = file.solver(Run.LIMIT);
        Optional<Mismatch> drawn = Optional.empty();
        Optional<Call> call;
        if (kata.usesPlainSteps()) {
            solver.answer(kata.solution(), example.trial().input().arguments());
            call = solver.takeLastCall();
        } else {
            Optional<Outcome.Failed> red = Run.on(kata, List.of(FeatureFile.of(example.name(), feature.get())), solver)
                    .firstFailure();
            drawn = red.orElse(null) instanceof Outcome.Wrong wrong ? Optional.of(wrong.mismatch()) : drawn;
            call = red.flatMap(Outcome.Failed::call);
        }
        return new FailurePictures(drawn, firstWrongStep(example, file.solver(Run.LIMIT)), call);
    }

    /** The first step that the file's own methods take differently, if it has the starter's. */
    private static Optional<Mismatch> firstWrongStep(Counterexample example, Solver file) {
        Kata kata = example.kata();
        Solver reference = kata.reference();
        Solver stepsAlone = new Solver() {
            @Override
            public @Nullable Object call(Method method, Object[] arguments) {
                return (method.equals(kata.solution()) ? reference : file).call(method, arguments);
            }
        };
        try {
            Object[] arguments = example.trial().input().arguments();
            return firstDifference(pages(kata, reference, arguments), pages(kata, stepsAlone, arguments));
        } catch (NotCalled | Fault | Mismatch noSteps) {
            return Optional.empty();
        }
    }

    private static Optional<Mismatch> firstDifference(List<Page> right, List<Page> theirs) {
        for (int p = 0; p < Math.min(right.size(), theirs.size()); p++) {
            int panels =
                    Math.min(right.get(p).panels.size(), theirs.get(p).panels.size());
            for (int i = 0; i < panels; i++) {
                Panel expected = right.get(p).panels.get(i);
                Panel actual = theirs.get(p).panels.get(i);
                if (!expected.equals(actual)) {
                    return Optional.of(Mismatch.drawn(
                            message("check.firstWrongStep", right.get(p).heading),
                            labels ->
                                    List.of(labelled(expected, labels.expected()), labelled(actual, labels.actual()))));
                }
            }
        }
        return Optional.empty();
    }

    private static Panel labelled(Panel panel, String whose) {
        return new Panel(whose, panel.title() + "\n" + panel.picture());
    }

    private static List<Page> pages(Kata kata, Solver solver, Object[] arguments) {
        List<Page> pages = new ArrayList<>();
        kata.pictures().drawSteps(solver, arguments, (heading, panels) -> pages.add(new Page(heading, panels)));
        return pages;
    }
}
