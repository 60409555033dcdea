package workbook.code.trace;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One moment of a traced run. A line's variables are those before the line runs.
 *
 * @param depth 0 in the method that was called first
 * @param turn the number of the turn that a loop begins here, or else 0
 * @param result what a method returns, or the name of what was thrown
 * @param leftOut how many steps ran between the last recorded one and this one
 * @param leftOutSites where those steps were
 * @param printed what was printed since the last recorded step
 * @param exact at the return from one of the kata's methods, the whole call
 */
public record Step(
        Kind kind,
        Site site,
        int depth,
        long turn,
        Map<String, Value> variables,
        Optional<Value> result,
        long leftOut,
        List<Site> leftOutSites,
        String printed,
        Optional<ExactCall> exact) {
    Step movedTo(Site other) {
        return new Step(kind, other, depth, turn, Map.of(), result, leftOut, leftOutSites, printed, exact);
    }

    public enum Kind {
        CALL,
        LINE,
        RETURN,
        THROW,
        /** We stopped the run here, because it did not end in time. */
        STOP
    }

    /** The arguments before and after a call, and its result. */
    @SuppressWarnings("ArrayRecordComponent") // the arguments of a call, which are never compared as a whole record
    public record ExactCall(Object[] before, @Nullable Object result, Object[] after) {}
}
