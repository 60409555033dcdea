package workbook.scenarios.own;

import java.util.List;
import java.util.stream.Stream;

/**
 * What one test did on a {@link StandIn}. A text is empty where there is nothing to say.
 *
 * @param own the classes, methods and fields that it used and that only the learner has, in order
 * @param calledThrough a method of the learner's own that called one of the kata's
 * @param outsideLimits why the reference refused an input
 */
record Usage(boolean calledKata, boolean asserted, List<String> own, String calledThrough, String outsideLimits) {
    static final Usage NONE = new Usage(false, false, List.of(), "", "");

    Usage and(Usage later) {
        return new Usage(
                calledKata || later.calledKata,
                asserted || later.asserted,
                Stream.concat(own.stream(), later.own.stream()).distinct().toList(),
                calledThrough.isEmpty() ? later.calledThrough : calledThrough,
                outsideLimits.isEmpty() ? later.outsideLimits : outsideLimits);
    }
}
