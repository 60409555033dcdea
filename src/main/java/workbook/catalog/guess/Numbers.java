package workbook.catalog.guess;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The whole numbers that the generator has declared so far. A later number may equal one of them, or stay below it. */
final class Numbers {
    private final List<Known> known;

    /** {@code least} is the lowest that the variable can be. {@code value} gives it as it was beside a sample. */
    record Known(String code, String words, long least, ToLongFunction<Sample> value) {
        Known plus(int step) {
            String change = step == 0 ? "" : step < 0 ? " - " + -step : " + " + step;
            return new Known(code + change, words + change, least + step, sample -> value.applyAsLong(sample) + step);
        }
    }

    /** From {@code least} to {@code most}, which may be an expression. */
    record Range(long least, String most, String words) {
        String arguments() {
            return Recipe.number(least) + ", " + most;
        }
    }

    Numbers(List<Known> known) {
        this.known = new ArrayList<>(known);
    }

    /** A copy, to which the columns of one table can be added. */
    Numbers copy() {
        return new Numbers(known);
    }

    void add(Known number) {
        known.add(number);
    }

    /** A declared number that the samples always equal, or miss by one. */
    Optional<Known> equalTo(List<Sample> samples, int... steps) {
        return IntStream.of(steps)
                .boxed()
                .flatMap(step -> known.stream().map(number -> number.plus(step)))
                .filter(number ->
                        samples.stream().allMatch(sample -> sample.number() == number.value.applyAsLong(sample)))
                .findFirst();
    }

    /** The range from {@code least} to {@code most}, cut off at the declared numbers that the samples never pass. */
    Range range(List<Sample> samples, long least, long most) {
        List<Known> bounds = known.stream()
                .flatMap(number -> Stream.of(number.plus(-1), number)
                        .filter(bound -> slack(samples, bound).min().orElse(-1) >= 0)
                        .limit(1))
                .filter(bound -> bound.least < most)
                .sorted(Comparator.comparingLong(bound -> slack(samples, bound).sum()))
                .limit(2)
                .toList();
        String code = bounds.stream()
                .map(Known::code)
                .reduce(Recipe.number(most), (inner, bound) -> "Math.min(" + inner + ", " + bound + ")");
        String words = (least == most ? "" : least + " to ")
                + most
                + (bounds.isEmpty()
                        ? ""
                        : bounds.stream().map(Known::words).collect(Collectors.joining(" and ", " (at most ", ")")));
        return new Range(least, code, words);
    }

    /** For the values of an array. */
    Range range(List<Sample> samples) {
        LongSummaryStatistics seen = samples.stream().mapToLong(Sample::number).summaryStatistics();
        return samples.isEmpty() ? new Range(0, "9", "0 to 9") : range(samples, seen.getMin(), seen.getMax());
    }

    private static LongStream slack(List<Sample> samples, Known bound) {
        return samples.stream().mapToLong(sample -> bound.value.applyAsLong(sample) - sample.number());
    }
}
