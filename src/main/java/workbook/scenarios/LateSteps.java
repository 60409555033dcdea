package workbook.scenarios;

import java.lang.reflect.Type;
import java.util.List;
import java.util.function.BiConsumer;
import workbook.kata.Kata;
import workbook.code.sandbox.Solver;

/** A kata whose step definitions are known only at run time, and so cannot be annotated methods of one class. */
public interface LateSteps {
    /**
     * One step definition.
     *
     * @param sample words that match it, to show where no feature uses it
     * @param action takes the scenario's own object from {@link #newSteps}, and the step's arguments
     */
    record Definition(
            String keyword,
            String pattern,
            String sample,
            List<Type> parameters,
            BiConsumer<Object, Object[]> action) {}

    List<Definition> definitions();

    /** The state of one scenario. Its class is {@link workbook.kata.Kata#steps}. */
    Object newSteps(Solver solver);

    static List<Definition> of(Kata<?> kata) {
        return kata instanceof LateSteps late ? late.definitions() : List.of();
    }
}
