package workbook.check;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.kata.Kata;
import workbook.picture.Mismatch;
import workbook.picture.Panel;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.code.Fault;
import workbook.code.sandbox.NotCalled;
import workbook.code.sandbox.Solver;

/** Draws how a file goes wrong on a counterexample, by calling it again. */
final class Pictures {
    private Pictures() {}

    private record Page(String heading, List<Panel> panels) {}

    /** What the scenario's own failure draws. */
    static Optional<Outcome.Failed> ofTheAnswer(Counterexample example, Solver file) {
        return example.feature()
                .flatMap(text -> Run.on(example.kata(), List.of(FeatureFile.of(example.name(), text)), file)
                        .firstFailure());
    }

    /** The first step that the file's own methods take differently, if it has the starter's. */
    static Optional<Mismatch> ofTheStep(Counterexample example, Solver file) {
        Kata<?> kata = example.kata();
        Solver reference = Solver.reference(kata);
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
            for (int i = 0; i < right.get(p).panels.size(); i++) {
                Panel expected = right.get(p).panels.get(i);
                Panel actual = theirs.get(p).panels.get(i);
                if (!expected.equals(actual)) {
                    return Optional.of(Mismatch.drawn(
                            "Your methods first go wrong at \"" + right.get(p).heading + "\".",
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

    private static <M> List<Page> pages(Kata<M> kata, Solver solver, Object[] arguments) {
        List<Page> pages = new ArrayList<>();
        kata.drawSteps(solver.as(kata.methods()), arguments, (heading, panels) -> pages.add(new Page(heading, panels)));
        return pages;
    }
}
