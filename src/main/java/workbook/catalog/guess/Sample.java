package workbook.catalog.guess;

import java.lang.reflect.Array;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import workbook.text.Literal;
import workbook.text.PlainTypes;

/** One value of the examples, and where it stands. {@code row} is 0 unless it comes from a table. */
record Sample(int example, int row, Object value) {
    /** The value of each example. */
    static List<Sample> of(List<Object> values) {
        return IntStream.range(0, values.size())
                .mapToObj(i -> new Sample(i, 0, values.get(i)))
                .toList();
    }

    /** The items of samples that are arrays. */
    static List<Sample> items(List<Sample> arrays) {
        return arrays.stream()
                .flatMap(array -> IntStream.range(0, array.length())
                        .mapToObj(i -> new Sample(array.example, i, Array.get(array.value, i))))
                .toList();
    }

    static List<Sample> map(List<Sample> samples, Function<Sample, Object> change) {
        return samples.stream()
                .map(each -> new Sample(each.example, each.row, change.apply(each)))
                .toList();
    }

    long number() {
        return ((Number) value).longValue();
    }

    int length() {
        return value instanceof String text ? text.length() : Array.getLength(value);
    }

    List<Object> list() {
        return PlainTypes.items(value);
    }

    boolean hasDistinctItems() {
        return list().stream().map(Literal::of).distinct().count() == length();
    }
}
