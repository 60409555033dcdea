package workbook.solution;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.contract.Kata;

/** What one call of {@code solution} came to: a value, or else a fault. {@code time} is that of the method alone. */
public record Answer(@Nullable Object value, Optional<Fault> fault, Duration time) {

    /** The answer of a reference, or of a mistake in one. They are trusted to run in this JVM. */
    public static Answer of(Solver trusted, Kata<?> kata, Object[] input) {
        try {
            return new Answer(trusted.call(kata.solution(), input), Optional.empty(), Duration.ZERO);
        } catch (Fault crash) {
            return new Answer(null, Optional.of(crash), Duration.ZERO);
        }
    }

    public Verdict against(Answer right) {
        return fault.map(Fault::verdict).orElse(isLike(right) ? Verdict.PASSED : Verdict.WRONG);
    }

    /** One crash is like another. */
    public boolean isLike(Answer other) {
        return Objects.deepEquals(value, other.value)
                && fault.map(Fault::verdict).equals(other.fault.map(Fault::verdict));
    }
}
