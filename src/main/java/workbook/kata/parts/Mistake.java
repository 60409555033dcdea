package workbook.kata.parts;

import workbook.code.sandbox.DirectSolver;
import workbook.code.sandbox.Solver;
import workbook.text.Translations;

/**
 * A way in which solutions go wrong.
 *
 * @param name stable, since scripts see it
 * @param rule the tag of the rule that it breaks
 * @param habit what completes "a solution that ..."
 * @param solution the reference with a method overridden, or a {@link Solver}. It keeps no state, and always ends unless it is too slow
 */
public record Mistake(String name, String rule, String habit, Shows shows, Object solution) {

    public enum Shows {
        ON_A_SMALL_INPUT,
        ON_A_LARGE_INPUT,
        AS_SLOWNESS
    }

    public Mistake(String name, String rule, String habit, Object solution) {
        this(name, rule, habit, Shows.ON_A_SMALL_INPUT, solution);
    }

    /** In the learner's language. */
    @Override
    public String habit() {
        return Translations.lookUp(habit);
    }

    public Solver solver() {
        return solution instanceof Solver solver ? solver : DirectSolver.mistake(solution);
    }
}
