package workbook.code.sandbox;

import workbook.code.Fault;
import workbook.code.source.Source;
import workbook.code.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.kata.Kata;
import workbook.text.Tolerance;
import workbook.code.sandbox.Wire.Ending;
import workbook.code.sandbox.Wire.Reply;

/** What one call of {@code solution} came to: a value, or else a fault. {@code time} is that of the method alone, and {@code steps} is 0 where they were not counted. */
public record Answer(@Nullable Object value, Optional<Fault> fault, Duration time, long steps) {
    public Answer(@Nullable Object value, Optional<Fault> fault, Duration time) {
        this(value, fault, time, 0);
    }

    /** The answer of a reference, or of a mistake in one. They are trusted to run in this JVM. */
    public static Answer of(Solver trusted, Kata<?> kata, Object[] input) {
        try {
            return new Answer(trusted.call(kata.solution(), input), Optional.empty(), Duration.ZERO);
        } catch (Fault crash) {
            return new Answer(null, Optional.of(crash), Duration.ZERO);
        }
    }

    static Answer of(Reply reply, List<Source> sources, Duration limit) {
        Optional<Fault> fault = reply.ending() == Ending.RETURNED
                ? Optional.empty()
                : Optional.of(Crash.explain(reply, sources, limit, false));
        return new Answer(
                fault.isEmpty() ? reply.result() : null, fault, Duration.ofNanos(reply.nanos()), reply.steps());
    }

    public Verdict against(Answer right) {
        return fault.map(Fault::verdict).orElse(isLike(right) ? Verdict.PASSED : Verdict.WRONG);
    }

    public boolean ranOutOfSteps() {
        return fault.filter(Fault::ranOutOfSteps).isPresent();
    }

    /** One crash is like another. */
    public boolean isLike(Answer other) {
        return Tolerance.same(other.value, value) && fault.map(Fault::verdict).equals(other.fault.map(Fault::verdict));
    }
}
