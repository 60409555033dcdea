package workbook.scenarios.grade;

import java.util.List;
import workbook.kata.Kata;
import workbook.scenarios.own.StandIn;

/** The grade of all that a learner wrote: scenarios, their own steps and JUnit tests. */
public record Grading(Grade grade, List<StandIn.Ungraded> ungraded) {
    public static Grading of(Kata kata, StandIn standIn) {
        return new Grading(Grade.of(kata, Grade.scored(kata), standIn::graded), standIn.ungraded());
    }

    public boolean isEmpty() {
        return grade.valid().isEmpty() && grade.invalid().isEmpty() && ungraded.isEmpty();
    }
}
