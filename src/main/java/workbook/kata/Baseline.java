package workbook.kata;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import workbook.code.SourceLine;
import workbook.code.sandbox.Answer;

/** What a solver does on the known inputs. Its steps there are no sign of slowness, and its overflows there do no harm. */
public record Baseline(long steps, Set<SourceLine> overflows) {
    private static final int MOST_INPUTS = 8;
    private static final long LEAST_STEPS = 300_000;
    private static final long STEPS_FOR_EACH_VALUE = 5_000;
    private static final long MOST_STEPS = 50_000_000;

    /** {@code call} gets an input, and the most steps that it may take. */
    public static Baseline of(List<Object[]> known, BiFunction<Object[], Long, Answer> call) {
        List<Answer> answers = known.stream()
                .limit(MOST_INPUTS)
                .map(input -> call.apply(input, MOST_STEPS))
                .toList();
        return new Baseline(
                answers.stream()
                        .mapToLong(answer -> answer.timedOut() ? MOST_STEPS : answer.steps())
                        .min()
                        .orElse(MOST_STEPS / 10),
                answers.stream().flatMap(answer -> answer.overflows().stream()).collect(Collectors.toSet()));
    }

    /** The steps that one of thousands of inputs gets. A call that needs more is not worth the wait. */
    public long stepsFor(Input input) {
        return 4 * steps + Math.min(MOST_STEPS, LEAST_STEPS + STEPS_FOR_EACH_VALUE * input.size());
    }

    /** The first line that overflows in this call, and not on the known inputs. */
    public Optional<SourceLine> overflowIn(Answer answer) {
        return answer.overflows().stream()
                .filter(line -> !overflows.contains(line))
                .findFirst();
    }
}
