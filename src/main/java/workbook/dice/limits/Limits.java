package workbook.dice.limits;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.dice.limits.Term.Measure;

/** The limits of one puzzle. They can tell a legal input from another, and say what they leave open. */
public final class Limits {
    /** An array of up to this fixed length may have limits for each of its items. */
    public static final int MOST_COLUMNS = 12;

    private final List<Part> parameters;
    private final List<Limit> all;
    final Plan plan;
    final Ranges ranges;

    /** Something that no limit settles: the range of a measure, or else the characters of a part. */
    public record Gap(Part part, boolean isOfLetters) {}

    public Limits(List<Part> parameters, List<? extends Limit> limits) {
        this.parameters = parameters;
        this.all = List.copyOf(new LinkedHashSet<>(limits));
        this.plan = new Plan(parameters, all);
        this.ranges = new Ranges(plan);
    }

    public List<Part> parameters() {
        return parameters;
    }

    public List<Limit> all() {
        return all;
    }

    public Limits and(List<? extends Limit> more) {
        return new Limits(parameters, Stream.concat(all.stream(), more.stream()).toList());
    }

    public Range range(Measure measure) {
        return ranges.of(measure);
    }

    /** Whether a limit gives the options for this part, or its format. */
    public boolean givesTheFormOf(Part part) {
        return plan.rulesOf(part).isChoice() || plan.rulesOf(part).format().isPresent();
    }

    /** Whether a limit compares the two with each other. */
    public boolean ties(Measure one, Measure other) {
        return plan.partners(one).anyMatch(measure -> measure.covers(other))
                || plan.partners(other).anyMatch(measure -> measure.covers(one));
    }

    public boolean contradict() {
        return ranges.contradict();
    }

    public Optional<Limit> brokenBy(Object[] input) {
        return all.stream().filter(limit -> !limit.holds(input)).findFirst();
    }

    /** Inputs can be made only if there is none. */
    public List<Gap> gaps() {
        return parameters.stream().flatMap(this::gapsIn).toList();
    }

    /** The items of an array: one part for all of them, or one for each if limits tell them apart. */
    public List<Part> itemsOf(Part array) {
        Range length = range(Measure.length(array));
        return !array.item().type().isArray()
                        && length.isOneValue()
                        && length.most() <= MOST_COLUMNS
                        && !plan.indexesNamedIn(array).isEmpty()
                ? IntStream.range(0, (int) length.most()).mapToObj(array::at).toList()
                : List.of(array.item());
    }

    private Stream<Gap> gapsIn(Part part) {
        if (givesTheFormOf(part) || part.type() == boolean.class) {
            return Stream.empty();
        }
        Stream<Gap> ofRange = Stream.of(new Gap(part, false))
                .filter(any ->
                        part.type() != char.class && !range(Measure.of(part)).isClosed());
        return Stream.concat(
                ofRange,
                part.type().isArray()
                        ? itemsOf(part).stream().flatMap(this::gapsIn)
                        : Stream.of(new Gap(part, true))
                                .filter(any -> !part.isNumber()
                                        && plan.rulesOf(part).alphabet().isEmpty()));
    }
}
