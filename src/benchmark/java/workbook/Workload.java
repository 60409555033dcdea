package workbook;

import java.util.Random;
import workbook.kata.parts.KnownMistakes;
import workbook.kata.parts.Mistake;

/** What {@link SolverBenchmark} needs of a kata. Each has one, called {@code Work}, in its own package. */
public interface Workload {

    /** An input that takes the reference this many times the work of one at full size. It may break the limits. */
    Object[] input(Random random, double scale);

    /** A scale at which the plain approach ends within seconds. */
    double plainScale();

    /** Each has a method called solution. */
    Object reference();

    Object plain();

    static Object slowMistake(KnownMistakes known) {
        return known.graded().stream()
                .filter(mistake -> mistake.shows() == Mistake.Shows.AS_SLOWNESS)
                .findFirst()
                .orElseThrow()
                .solution();
    }
}
