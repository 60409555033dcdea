package workbook.scenarios;

import workbook.cli.Workbook;
import workbook.solution.Solver;

/** Binds each kata's steps to its reference when JUnit runs the features. Cucumber finds it as a service. */
public final class ReferenceSteps extends StepsFactory {
    public ReferenceSteps() {
        super((type, others) -> Workbook.katas().stream()
                .filter(kata -> kata.steps() == type)
                .map(kata -> stepsFor(kata, Solver.reference(kata)))
                .findFirst()
                .orElseThrow());
    }
}
