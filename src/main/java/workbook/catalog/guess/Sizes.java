package workbook.catalog.guess;

import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.stream.Stream;
import workbook.text.PlainTypes;

/** Declares the lengths of the arguments, and the arguments that are whole numbers. The largest come first, to bound the others. */
record Sizes(Code code, Numbers numbers) {
    private record Size(String name, String words, String type, boolean isLength, List<Sample> samples) {
        long total() {
            return samples.stream()
                    .mapToLong(sample -> Math.min(sample.number(), Integer.MAX_VALUE))
                    .sum();
        }
    }

    void declare(List<Variable> variables) {
        List<Size> sizes = variables.stream()
                .flatMap(Sizes::of)
                .sorted(Comparator.comparingLong(Size::total).reversed().thenComparing(size -> size.isLength))
                .toList();
        for (Size size : sizes) {
            boolean counts = sizes.stream()
                    .anyMatch(other -> other.isLength
                            && other.samples.stream()
                                    .allMatch(sample -> sample.number()
                                            == size.samples
                                                    .get(sample.example())
                                                    .number()));
            declare(size, counts);
        }
    }

    private static Stream<Size> of(Variable variable) {
        String name = variable.name();
        if (PlainTypes.isWhole(variable.type())) {
            return Stream.of(
                    new Size(name, variable.parameter(), variable.type().getName(), false, variable.samples()));
        }
        if (!variable.type().isArray() && !variable.isFreeText()) {
            return Stream.empty();
        }
        Size length =
                new Size(name + "Length", "the length of " + variable.parameter(), "int", true, variable.lengths());
        return variable.isRectangle() && !variable.isTable()
                ? Stream.of(
                        length,
                        new Size(
                                name + "Width", "the width of " + variable.parameter(), "int", true, variable.widths()))
                : Stream.of(length);
    }

    private void declare(Size size, boolean counts) {
        LongSummaryStatistics seen =
                size.samples.stream().mapToLong(Sample::number).summaryStatistics();
        Optional<Numbers.Known> same = size.isLength
                ? numbers.equalTo(size.samples, 0, -1, 1)
                : counts ? numbers.equalTo(size.samples, 0) : Optional.empty();
        boolean isFixed = seen.getMin() == seen.getMax() && seen.getCount() > 1;
        long least = isFixed ? seen.getMin() : Math.min(seen.getMin(), counts ? Guess.SHORTEST : Guess.SMALLEST);
        if (same.isPresent()) {
            code.declare(
                    size.type + " " + size.name + " = " + same.get().code() + ";",
                    size.words + " is " + same.get().words());
            return;
        }
        Numbers.Range range = numbers.range(size.samples, least, seen.getMax());
        code.declare(
                size.type + " " + size.name + " = dice." + (counts && size.type.equals("int") ? "length(" : "number(")
                        + range.arguments() + ");",
                size.words + " is " + range.words());
        if (size.type.equals("int")) {
            numbers.add(new Numbers.Known(
                    size.name,
                    size.words,
                    least,
                    sample -> size.samples.get(sample.example()).number()));
        }
    }
}
