package workbook.contract;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a kata's inputs are made, made simpler and written down. An input is the arguments of {@code solution}. */
public interface Cases {

    /** From the smallest to the largest. The first holds only inputs that a person can follow. */
    List<Family> families();

    /**
     * Variations on an input, the boldest first. One that is illegal, or no simpler, is passed over: simpler means
     * fewer values, or else a lower one at the first difference.
     */
    Stream<Supplier<Object[]>> simpler(Object[] input);

    /** Such as "3 commands on a wall of size 5". */
    String summary(Object[] input);

    /** Gherkin steps that hold by the rules and refute {@code wrongAnswer}; empty if the input is too large to draw. */
    Optional<String> steps(Object[] input, @Nullable Object wrongAnswer);

    /** Whether an input of few values may still take a plain solver long. */
    default boolean isHeavy(Object[] input) {
        return false;
    }

    /** How long a solver may take on a large input. */
    default Duration limit() {
        return Duration.ofSeconds(10);
    }
}
