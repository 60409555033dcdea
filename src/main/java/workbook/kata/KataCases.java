package workbook.kata;

import static workbook.text.Messages.message;

import java.lang.reflect.Array;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.kata.parts.Cases;
import workbook.kata.parts.Family;
import workbook.kata.parts.ScenarioWriter;
import workbook.kata.parts.SlowProbe;
import workbook.picture.Drawing;
import workbook.text.Language;
import workbook.text.Literal;
import workbook.text.Messages;
import workbook.text.PlainTypes;

/** Makes, shrinks and describes the inputs of one kata: with its own {@link Cases} where it has them, and otherwise with its dice. */
public final class KataCases {
    public static final int LONGEST_IN_SUMMARY = 36;
    private static final int LONGEST_IN_SCENARIO = 4_000;
    /** A number beyond this may be the count of a loop, so a slow answer is no sign of an endless one. */
    private static final int HEAVY = 10_000;

    private final Kata kata;
    private final Cases own;
    private final List<Family> ownFamilies;
    private final Optional<DiceInputs> dice;
    /** Arrays are keys by their identity. */
    private final Set<Object[]> guessed = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    /** {@code generator} is asked for only if the kata has no families of its own. */
    public KataCases(Kata kata, Supplier<Optional<Generator>> generator) {
        this.kata = kata;
        this.own = kata.parts().find(Cases.class).orElse(new Cases() {});
        this.ownFamilies = guarded(own::families).stream()
                .map(family -> new Family(
                        family.name(),
                        family.count(),
                        family.fullSize(),
                        random -> guarded(() -> family.generator().apply(random))))
                .toList();
        this.dice = ownFamilies.isEmpty() ? generator.get().map(DiceInputs::new) : Optional.empty();
    }

    /** From the smallest to the largest. A puzzle that has only examples has none. */
    public List<Family> families() {
        return dice.map(DiceInputs::families).orElse(ownFamilies);
    }

    public Optional<Generator> generator() {
        return dice.map(DiceInputs::generator);
    }

    /** The lines that the inputs follow, if they come from lines. The hunt is then steered, since nobody has chosen its inputs. */
    public Optional<LimitLines> limits() {
        return generator().flatMap(Generator::limits);
    }

    /** Whether the largest inputs are as large as the puzzle says, so that speed counts. */
    public boolean haveRealSizes() {
        return limits().map(LimitLines::hasSizes).orElse(!areGuessed());
    }

    /** An input that is much like this one. */
    public Optional<Object[]> varied(Object[] input, long seed) {
        return dice.flatMap(maker -> maker.varied(input, seed));
    }

    /** An input at full size whose items repeat those of this one. */
    public Optional<Object[]> stretched(Object[] input) {
        return dice.flatMap(maker -> maker.stretched(input));
    }

    /** Whether the limits of the families are guessed. */
    public boolean areGuessed() {
        return generator().filter(Generator::isGuessed).isPresent();
    }

    /** Whether this input comes from guessed limits, so that it may be illegal. */
    public boolean isGuessed(Object[] input) {
        return guessed.contains(input)
                || (dice.filter(maker -> maker.hasMade(input)).isPresent() && areGuessed());
    }

    public Object[] markAsGuessed(Object[] input) {
        guessed.add(input);
        return input;
    }

    /** Throws {@link BadInput} unless the input keeps the limits, as far as the kata checks them. */
    public void checkLimits(Object[] input) {
        guarded(() -> {
            own.checkLimits(input);
            return input;
        });
        generator().ifPresent(generator -> generator.checkLimits(input));
    }

    /** Small, legal arguments of {@code solution}, as someone would type them. */
    public String exampleInput() {
        String written = guarded(own::exampleInput);
        return !written.isEmpty()
                ? written
                : Stream.of(families().get(0).generator().apply(new Random(1)))
                        .map(Literal::of)
                        .collect(Collectors.joining(", "));
    }

    /** The kata's own moves come first. See {@link Cases#simpler}. */
    public List<Supplier<Object[]>> simpler(Object[] input) {
        UnaryOperator<Object[]> mark = isGuessed(input) ? this::markAsGuessed : UnaryOperator.identity();
        Stream<Supplier<Object[]>> moves =
                guarded(() -> own.simpler(input).toList()).stream().map(move -> () -> mark.apply(guarded(move::get)));
        return Stream.concat(moves, dice.stream().flatMap(maker -> maker.simpler(input)))
                .toList();
    }

    public String summary(Object[] input) {
        return ownSummary(input)
                .orElseGet(() -> IntStream.range(0, input.length)
                        .mapToObj(i -> summary(Drawing.name(kata.solution(), i), input[i]))
                        .collect(Collectors.joining(", ")));
    }

    /** It is empty if the summary lists the arguments by name. */
    public Optional<String> ownSummary(Object[] input) {
        return Optional.of(guarded(() -> own.summary(input))).filter(text -> !text.isEmpty());
    }

    /** English steps that hold by the rules and refute {@code wrongAnswer}. It is empty if the input is too large. */
    public Optional<String> steps(Object[] input, @Nullable Object wrongAnswer) {
        if (!kata.usesPlainSteps()) {
            return guarded(() -> Language.ENGLISH.during(
                    () -> kata.parts().find(ScenarioWriter.class).orElseThrow().steps(input, wrongAnswer)));
        }
        if (!Literal.fits(input, LONGEST_IN_SCENARIO)) {
            return Optional.empty();
        }
        return Optional.of(PlainScenario.steps(kata.solution(), input, kata.rightAnswer(input)))
                .filter(text -> text.length() <= 2 * LONGEST_IN_SCENARIO);
    }

    public List<Object[]> beginnings(Object[] input) {
        return guarded(() -> own.beginnings(input));
    }

    public Optional<String> brokenRule(Object[] input, @Nullable Object wrongAnswer, Optional<String> ofMistake) {
        return guarded(() -> own.brokenRule(input, wrongAnswer, ofMistake));
    }

    public List<SlowProbe> slowProbes() {
        return guarded(own::slowProbes).stream()
                .map(probe -> new SlowProbe(
                        probe.mistake(), () -> guarded(probe.light()::get), () -> guarded(probe.heavy()::get)))
                .toList();
    }

    /** Whether an input of few values may still take a plain solver long. */
    public boolean isHeavy(Object[] input) {
        return guarded(() -> own.isHeavy(input))
                || (ownFamilies.isEmpty()
                        && Stream.of(input)
                                .anyMatch(value ->
                                        value instanceof Number number && Math.abs(number.doubleValue()) > HEAVY));
    }

    private <T> T guarded(Callable<T> work) {
        return kata.parts().call(work);
    }

    private static String summary(String name, Object value) {
        if (Literal.fits(value, LONGEST_IN_SUMMARY)) {
            return name + " = " + Literal.of(value);
        }
        String size = value instanceof String text
                ? Messages.count(text.length(), "character")
                : Messages.count(Array.getLength(value), PlainTypes.dimensions(value.getClass()) == 2 ? "row" : "item");
        return message("kata.argumentWithSize", name, size);
    }
}
