package workbook.grade;

import java.util.Comparator;
import java.util.List;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.contract.Mistake;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.solution.Solver;

/** Describes a mistake that a learner's scenarios miss, without showing its code. */
public record Riddle(Kata<?> kata, Mistake mistake, List<FeatureFile> ours) {

    public Scenario.Rule rule() {
        return FeatureFile.rule(ours, mistake.rule());
    }

    public String sentence() {
        return "Your scenarios all pass on a solver that " + mistake.habit() + ".";
    }

    /** The shortest of ours under its rule that catches it. */
    public Scenario answer() {
        List<FeatureFile> underRule = FeatureFile.underRule(ours, mistake.rule());
        return Run.on(kata, underRule, Solver.making(mistake)).all(Outcome.Failed.class).stream()
                .map(Outcome::scenario)
                .min(Comparator.comparingInt(scenario -> scenario.gherkin().length()))
                .orElseThrow(() -> new BadInput("No scenario of the kata catches the mistake " + mistake.name()
                        + " under its rule. To see where, run kata verify " + kata.calledAs()));
    }
}
