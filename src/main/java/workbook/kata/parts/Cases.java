package workbook.kata.parts;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a kata's inputs are made, made simpler and described. An input is the arguments of {@code solution}. Every method
 * is optional.
 */
public interface Cases {

    /**
     * The kinds of input, in place of {@code Inputs.java}. They go from the smallest to the largest. The first holds only
     * inputs that a person can follow, and the last is at full size.
     */
    default List<Family> families() {
        return List.of();
    }

    /** Throws {@link BadInput} unless the input keeps every limit and guarantee of the puzzle. */
    default void checkLimits(Object[] input) {}

    /** A small, legal input, as someone would type it. If this is empty, one is generated. */
    default String exampleInput() {
        return "";
    }

    /**
     * Variations on an input, the boldest first. One that is illegal, or no simpler, is passed over: simpler means
     * fewer values, or else a lower one at the first difference. {@link #checkLimits} decides what is illegal.
     */
    default Stream<Supplier<Object[]>> simpler(Object[] input) {
        return Stream.empty();
    }

    /** Such as "3 commands on a wall of size 5". If this is empty, the arguments are listed by name. */
    default String summary(Object[] input) {
        return "";
    }

    /**
     * For an input that is a list of steps: the same input cut off after each step but the last, the shortest first.
     * With these, a solution is compared with a known mistake only up to its first wrong step.
     */
    default List<Object[]> beginnings(Object[] input) {
        return List.of();
    }

    /**
     * The tag of a rule that {@code wrongAnswer} breaks on this very input, or empty if no single rule fits.
     *
     * @param ofMistake the rule of the known mistake that gives this answer, if one was named
     */
    default Optional<String> brokenRule(Object[] input, @Nullable Object wrongAnswer, Optional<String> ofMistake) {
        return ofMistake;
    }

    /** The inputs that tell why a solution is slow. */
    default List<SlowProbe> slowProbes() {
        return List.of();
    }

    /** Whether an input of few values may still take a plain solver long. */
    default boolean isHeavy(Object[] input) {
        return false;
    }
}
