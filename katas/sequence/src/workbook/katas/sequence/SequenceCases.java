package workbook.katas.sequence;

import static workbook.kata.parts.Family.between;
import static workbook.kata.parts.Family.oftenAnEnd;
import static workbook.katas.sequence.Values.LARGEST;
import static workbook.katas.sequence.Values.LONGEST;
import static workbook.text.Translations.say;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.kata.parts.Cases;
import workbook.kata.parts.Cuts;
import workbook.kata.parts.Family;
import workbook.kata.parts.ScenarioWriter;
import workbook.kata.parts.SlowProbe;
import workbook.picture.Span;
import workbook.text.Prose;

/** The inputs with which {@code kata check} hunts. */
final class SequenceCases implements Cases, ScenarioWriter {
    private static final int VALUES_DRAWN = 24;

    @Override
    public void checkLimits(Object[] arguments) {
        Values.answer(Values.check((int[]) arguments[0]), (int) arguments[1]);
    }

    @Override
    public String exampleInput() {
        return "[1,1,2,3,4], 7";
    }

    @Override
    public List<Family> families() {
        return List.of(
                Family.of(
                        2_000,
                        "short sequences",
                        random -> anyRun(random, values(random, between(random, 5, 12), oftenAnEnd(random, 2, 12)))),
                Family.of(
                        300,
                        "values of every size",
                        random -> anyRun(random, values(random, between(random, 5, 200), LARGEST))),
                Family.of(
                        30,
                        "long sequences",
                        random -> anyRun(
                                random,
                                values(random, between(random, 1_000, 20_000), oftenAnEnd(random, 1, LARGEST)))),
                Family.of(1, "the largest sum", random -> new Object[] {all(LARGEST), LONGEST * LARGEST}),
                Family.of(1, "only the last value", random -> lastValueAlone()),
                Family.atFullSize(
                        "a long run at the far end",
                        random -> withRun(
                                values(random, LONGEST, LARGEST),
                                new Span(between(random, 1, LONGEST / 2), LONGEST - 1))),
                Family.atFullSize("the most ties", random -> new Object[] {all(1), LONGEST / 2}));
    }

    /** Low values repeat, which makes ties and several runs with one sum. */
    private static int[] values(Random random, int length, int most) {
        int[] counts = new int[most + 1];
        int least = oftenAnEnd(random, 1, (most + 1) / 2);
        for (int i = 0; i < length; i++) {
            counts[between(random, least, most)]++;
        }
        int[] values = new int[length];
        for (int value = 1, filled = 0; value <= most; filled += counts[value++]) {
            Arrays.fill(values, filled, filled + counts[value], value);
        }
        return values;
    }

    private static Object[] anyRun(Random random, int[] values) {
        int one = oftenAnEnd(random, 0, values.length - 1);
        int other = random.nextBoolean() ? between(random, 0, values.length - 1) : Math.max(0, one - random.nextInt(3));
        Span run = new Span(Math.min(one, other), Math.max(one, other));
        return withRun(values, Values.sum(values, run) >= Values.LEAST_TARGET ? run : new Span(0, Values.SHORTEST - 1));
    }

    private static Object[] withRun(int[] values, Span run) {
        return new Object[] {values, Values.sum(values, run)};
    }

    private static int[] all(int value) {
        int[] values = new int[LONGEST];
        Arrays.fill(values, value);
        return values;
    }

    private static Object[] lastValueAlone() {
        int[] values = all(1);
        values[LONGEST - 1] = LARGEST;
        return new Object[] {values, LARGEST};
    }

    @Override
    public Stream<Supplier<Object[]>> simpler(Object[] input) {
        int[] values = (int[]) input[0];
        int k = (int) input[1];
        Span run = Values.answer(values, k);
        int most = values[values.length - 1];
        return Cuts.inOrder(
                Cuts.inTurn(
                        Cuts.pieces(
                                values.length,
                                gap -> withRun(
                                        Cuts.without(values, gap),
                                        new Span(gap.closed(run.first()), gap.closed(run.last() + 1) - 1))),
                        Cuts.pieces(values.length, gap -> new Object[] {Cuts.without(values, gap), k})),
                Cuts.amounts(
                        most - 1,
                        less -> withRun(
                                IntStream.of(values)
                                        .map(value -> Math.min(value, most - less))
                                        .toArray(),
                                run)),
                Cuts.amounts(
                        most - 1,
                        less -> withRun(
                                IntStream.of(values)
                                        .map(value -> Math.max(1, value - less))
                                        .toArray(),
                                run)),
                Cuts.amounts(k - Values.LEAST_TARGET, less -> new Object[] {values, k - less}),
                Cuts.each(
                        values.length,
                        i -> Cuts.amounts(values[i] - (i == 0 ? 1 : values[i - 1]), less -> {
                            int[] lowered = values.clone();
                            lowered[i] -= less;
                            return withRun(lowered, run);
                        })));
    }

    @Override
    public Optional<String> brokenRule(Object[] input, @Nullable Object wrongAnswer, Optional<String> ofMistake) {
        int[] values = (int[]) input[0];
        int k = (int) input[1];
        if (ofMistake.isPresent()) {
            return ofMistake;
        }
        if (!(wrongAnswer instanceof int[] run
                && run.length == 2
                && 0 <= run[0]
                && run[0] <= run[1]
                && run[1] < values.length)) {
            return Optional.of("@both-ends");
        }
        Span given = new Span(run[0], run[1]);
        if (Values.sum(values, given) != k) {
            return Optional.of("@exact-sum");
        }
        return Optional.of(given.length() > Values.answer(values, k).length() ? "@shortest" : "@earliest");
    }

    @Override
    public List<SlowProbe> slowProbes() {
        return List.of(
                // Starting from the left costs nothing while the whole sequence fits.
                new SlowProbe(Mistakes.FIRST_GOES_BACK, () -> twosAndThen(3, 2 * LONGEST + 1), () -> twosAndThen(5, 5)),
                new SlowProbe(OtherMistakes.ADDS_UP_AGAIN, () -> twosAndThen(3, 5), () -> twosAndThen(3, LONGEST + 1)));
    }

    /** With an odd k, only a run that ends with the last value fits, so no solution can stop early. */
    private static Object[] twosAndThen(int last, int k) {
        int[] values = all(2);
        values[LONGEST - 1] = last;
        return new Object[] {values, k};
    }

    @Override
    public String summary(Object[] input) {
        return say("%s and a sum of %,d", Prose.count(((int[]) input[0]).length, "value"), (int) input[1]);
    }

    @Override
    public Optional<String> steps(Object[] input, @Nullable Object wrongAnswer) {
        int[] values = (int[]) input[0];
        boolean drawn = values.length <= VALUES_DRAWN;
        if (!drawn && values[0] != values[values.length - 1]) {
            return Optional.empty();
        }
        String given = drawn
                ? "Given the sequence "
                        + IntStream.of(values).mapToObj(Integer::toString).collect(Collectors.joining(" "))
                : String.format(Locale.ROOT, "Given a sequence of %d values, all %d", values.length, values[0]);
        Span answer = Values.answer(values, (int) input[1]);
        return Optional.of(String.join(
                "\n",
                given,
                "When I look for a run that sums to " + input[1],
                "Then the answer is the run from " + answer.first() + " to " + answer.last() + "\n"));
    }
}
