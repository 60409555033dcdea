package workbook.check.why;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import workbook.code.edit.Expectation;
import workbook.code.trace.Site;
import workbook.code.trace.Step;
import workbook.code.trace.Trace;
import workbook.code.trace.Value;

/**
 * The part of a trace that matters: the steps from one index to another, both included.
 *
 * @param moments the indexes of the steps at which the learner's arrays are worth drawing, apart from the last
 */
public record Stretch(Trace trace, int from, int to, Focus focus, List<Integer> moments) {
    /** Why this part was chosen. */
    public sealed interface Focus {}

    /** Nothing tells where the run goes wrong. */
    public record WholeRun() implements Focus {}

    /** The reference's method of the same name gives another result for the same arguments. */
    public record DifferentCall(Expectation right, Step.ExactCall theirs) implements Focus {}

    /** The input goes wrong at its last command, and this loop takes one turn for each command. */
    public record LastTurn(Site loop, int turn) implements Focus {}

    /** {@code unchanged} has the variables of the loop that kept their values through its last {@code turnsSeen} turns. */
    public record EndlessLoop(Site loop, long turns, int turnsSeen, Map<String, Value> unchanged) implements Focus {}

    /** A call of one of the learner's methods. {@code end} is the last step that was seen of it. */
    public record MethodCall(Step start, Step end, int level) {
        public boolean returned() {
            return end.kind() == Step.Kind.RETURN && end.depth() == start.depth();
        }
    }

    public Step first() {
        return trace.steps().get(from);
    }

    public Step last() {
        return trace.steps().get(to);
    }

    public List<Step> steps() {
        return trace.steps().subList(from, to + 1);
    }

    /** In the order in which they were made. {@code level} counts the listed calls around each. */
    public List<MethodCall> calls() {
        List<MethodCall> calls = new ArrayList<>();
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = from; i <= to; i++) {
            Step step = trace.steps().get(i);
            if (focus instanceof LastTurn turn
                    && step.depth() == first().depth()
                    && !turn.loop.encloses(step.site())
                    && !calls.isEmpty()) {
                break; // putting the answer together takes many calls, which would crowd out those of the command
            }
            if (step.kind() == Step.Kind.CALL && step.site().isInNamedMethod()) {
                int index = i;
                open.removeIf(end -> end < index);
                int end = trace.endOfCall(i);
                calls.add(new MethodCall(step, trace.steps().get(end), open.size()));
                open.push(end);
            }
        }
        return calls;
    }

    /** The first variables that get a value inside the stretch. In a loop over commands, they hold the command. */
    public Map<String, Value> firstNewVariables() {
        for (Step step : steps()) {
            Map<String, Value> added = new LinkedHashMap<>(step.variables());
            added.keySet().removeAll(first().variables().keySet());
            if (step.depth() == first().depth() && first().site().encloses(step.site()) && !added.isEmpty()) {
                return added;
            }
        }
        return Map.of();
    }

    /** The value that a variable had when it was last seen. A namesake in another call is another variable. */
    public Value lastValue(String name) {
        Step start = trace.steps().get(moments.get(0));
        return steps().stream()
                .filter(step -> step.variables().containsKey(name))
                .filter(step ->
                        !start.variables().containsKey(name) || home(step, name).equals(home(start, name)))
                .map(step -> requireNonNull(step.variables().get(name)))
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }

    /** The call that a local variable belongs to. It is empty for a field. */
    private static List<Object> home(Step step, String name) {
        return step.site().locals().contains(name.replaceFirst("\\..*", ""))
                ? List.of(step.site().method(), step.depth())
                : List.of();
    }
}
