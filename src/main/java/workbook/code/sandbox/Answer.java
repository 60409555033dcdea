package workbook.code.sandbox;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.code.Fault;
import workbook.code.Reason;
import workbook.code.SourceLine;
import workbook.code.Verdict;
import workbook.code.source.Source;
import workbook.text.Tolerance;

/**
 * What one call came to: a value, or else a fault. {@code time} is that of the method alone, and {@code steps} is 0
 * where they were not counted. Only a call with an {@link Observer} has {@code branches} and {@code overflows}.
 */
@SuppressWarnings("ArrayRecordComponent") // the branches only feed a set
public record Answer(
        @Nullable Object value,
        Optional<Fault> fault,
        Duration time,
        long steps,
        int[] branches,
        List<SourceLine> overflows) {
    Answer(@Nullable Object value, Optional<Fault> fault, Duration time, long steps) {
        this(value, fault, time, steps, new int[0], List.of());
    }

    Answer with(Observer.Seen seen, List<Source> sources) {
        return new Answer(
                value,
                fault,
                time,
                steps,
                seen.branches(),
                seen.overflows().stream().map(line -> line.in(sources)).toList());
    }

    public static Answer of(@Nullable Object value) {
        return new Answer(value, Optional.empty(), Duration.ZERO, 0);
    }

    public static Answer failing(Fault fault) {
        return new Answer(null, Optional.of(fault), Duration.ZERO, 0);
    }

    /** Where the right answer is an exception, one of the same class or a subclass passes, whatever its message. */
    public Verdict against(Answer right) {
        Optional<String> expected = right.fault.flatMap(Fault::exception);
        if (expected.isPresent() && fault.isPresent() && fault.get().isA(expected.get())) {
            return Verdict.PASSED;
        }
        return fault.map(Fault::verdict).orElse(isLike(right) ? Verdict.PASSED : Verdict.WRONG);
    }

    public boolean failsWith(Reason reason) {
        return fault.filter(found -> found.reason() == reason).isPresent();
    }

    public boolean timedOut() {
        return fault.filter(found -> found.verdict() == Verdict.TIMEOUT).isPresent();
    }

    /** One crash is like another. */
    public boolean isLike(Answer other) {
        return Tolerance.same(other.value, value) && fault.map(Fault::verdict).equals(other.fault.map(Fault::verdict));
    }
}
