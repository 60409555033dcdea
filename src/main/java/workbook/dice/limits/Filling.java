package workbook.dice.limits;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.dice.Dice;
import workbook.dice.limits.Term.Measure;
import workbook.text.PlainTypes;

/** One input while it is being made. Each number is rolled from what the limits allow, given all that is there already. */
final class Filling {
    /** A larger input would not fit in memory together with its copies. */
    private static final long MOST_VALUES = 4_000_000;

    private static final long MOST_CHARACTERS = 10_000_000;

    /** A text with a format and no stated length may be this much longer than the shortest one. */
    private static final int FREE_LENGTH = 30;

    private static final int MANY_ITEMS = 50_000;
    private static final Range INTS = new Range(Integer.MIN_VALUE, Integer.MAX_VALUE);

    final Plan plan;
    final Dice dice;
    final @Nullable Object[] input;
    private final Ranges ranges;
    private final Texts texts;
    private final Map<Measure, Range> settled = new HashMap<>();
    private final Map<Part, List<Object>> sources = new HashMap<>();
    private int parameter = -1;
    private long items;

    /** The place that is being filled. The column is -1 while a row is begun. */
    int row;

    int column = -1;

    Filling(Limits limits, Dice dice, List<String> words) {
        this.plan = limits.plan;
        this.dice = dice;
        this.ranges = new Ranges(limits.ranges);
        this.input = new Object[limits.parameters().size()];
        this.texts = new Texts(dice, words);
    }

    void choose(Measure size, boolean isCount) {
        Rules rules = plan.rulesOf(size.part());
        Range range = ranges.of(size);
        if (size.kind() == Term.Kind.VALUE && !rules.options().isEmpty()) {
            ranges.choose(size, ((Number) pick(size.part(), rules.options())).longValue());
        } else if (range.isClosed() && !rules.isChoice()) {
            ranges.choose(size, roll(rules, range, isCount));
        }
    }

    Object[] fill(List<Part> order) {
        for (Part part : order) {
            parameter = part.parameter();
            row = 0;
            column = -1;
            input[parameter] = value(part, Range.ANY);
        }
        return Stream.of(input).map(Objects::requireNonNull).toArray();
    }

    boolean isLarge() {
        return items > MANY_ITEMS;
    }

    /** The value of a number, or the length of anything else, stays in {@code room}. */
    Object value(Part part, Range room) {
        Rules rules = plan.rulesOf(part);
        Class<?> type = part.type();
        if (rules.isChoice()
                && !(part.indexes().isEmpty()
                        && PlainTypes.isWhole(type)
                        && rules.source().isEmpty())) {
            return pick(part, rules.source().map(this::valuesOf).orElse(rules.options()));
        }
        if (type == boolean.class) {
            return dice.named(part.text()).flip();
        }
        if (type == char.class) {
            return dice.named(part.text()).letter(rules.alphabet().orElseThrow().letters());
        }
        Range range = range(rules).within(room);
        if (type == double.class) {
            return dice.named(part.text()).decimal((double) range.least(), (double) range.most());
        }
        if (part.isNumber()) {
            long number = roll(rules, range, false);
            return type == int.class ? (Object) (int) number : (Object) number;
        }
        Object made =
                part.isText() ? text(rules, range) : new ListFilling(this, part).make((int) roll(rules, range, true));
        items += Part.lengthOf(made);
        return rules.pieces().isEmpty() ? made : texts.withPieces(made, rules);
    }

    /** Fills a whole array at once, if its numbers depend on nothing but the sizes. That is many times quicker. */
    Optional<int[]> freeNumbers(Part item, int count) {
        Rules rules = plan.rulesOf(item);
        Range range = settled(rules.measure()).within(INTS);
        if (!rules.isPlain() || !rules.moving().isEmpty() || range.isEmpty()) {
            return Optional.empty();
        }
        Dice named = dice.named(item.text());
        int least = (int) range.least();
        int most = (int) range.most();
        return Optional.of(least == most ? named.numbers(count, () -> least) : named.numbers(count, least, most));
    }

    /** What the measure of a part can be at the place that is being filled. */
    Range range(Rules rules) {
        Range range = settled(rules.measure());
        for (Bound bound : rules.moving()) {
            range = range.within(bound.range(this::now));
        }
        return range;
    }

    /** What a measure can be once the sizes are chosen. */
    Range settled(Measure measure) {
        return settled.computeIfAbsent(measure, ranges::of);
    }

    private String text(Rules rules, Range lengths) {
        Part part = rules.measure().part();
        if (rules.language().isPresent()) {
            Regex language = rules.language().get();
            Range open = new Range(language.shortest(), (long) language.shortest() + FREE_LENGTH);
            Range range = lengths.within(lengths.isClosed() ? new Range(open.least(), Range.OPEN) : open);
            return language.make(dice.named(part.text() + "[]"), (int) roll(rules, range, true));
        }
        if (rules.format().isPresent()) {
            return texts.withHoles(rules.format().get(), FREE_LENGTH, source -> pick(part, valuesOf(source)));
        }
        return texts.free(rules, (int) roll(rules, lengths, true), lengths, plan);
    }

    private long roll(Rules rules, Range allowed, boolean isCount) {
        Measure measure = rules.measure();
        Range range = allowed.within(
                measure.kind() == Term.Kind.LENGTH
                        ? fittingInMemory(measure.part())
                        : measure.part().type() == int.class ? INTS : Range.ANY);
        long least = -Math.floorDiv(rules.remainder() - range.least(), rules.step());
        long most = Math.floorDiv(range.most() - rules.remainder(), rules.step());
        if (least == most) {
            return least * rules.step() + rules.remainder(); // a roll with one outcome would only disturb the shrinking
        }
        Dice named = dice.named(rules.name());
        long steps = isCount && least == (int) least && most == (int) most
                ? named.length((int) least, (int) most)
                : named.number(least, most);
        for (Term other : rules.excluded()) {
            if (other.range(this::now).equals(Range.of(steps))) {
                steps += steps < most ? 1 : -1;
            }
        }
        return steps * rules.step() + rules.remainder();
    }

    private Range fittingInMemory(Part list) {
        Object whole = input[list.parameter()];
        long rows = list.indexes().isEmpty()
                ? 1
                : whole != null
                        ? Part.lengthOf(whole)
                        : ranges.of(Measure.length(plan.parameter(list))).least();
        long cells = list.indexes().size() > 1 && whole != null ? rows * Part.lengthOf(((Object[]) whole)[row]) : rows;
        return new Range(0, (list.isText() ? MOST_CHARACTERS : MOST_VALUES) / Math.max(1, cells));
    }

    private Range now(Measure measure) {
        return measure.kind() == Term.Kind.ROW || (!measure.isSum() && isThere(measure))
                ? measure.in(input, row, Math.max(0, column)).within(ranges.of(measure))
                : ranges.of(measure);
    }

    private boolean isThere(Measure measure) {
        Part part = measure.part();
        if (part.parameter() != parameter || part.indexes().isEmpty()) {
            return input[part.parameter()] != null;
        }
        int ofRow = part.indexes().get(0) == Part.EACH ? row : part.indexes().get(0);
        int ofColumn = part.indexes().size() == 1
                ? -1
                : part.indexes().get(1) < 0 ? column : part.indexes().get(1);
        return ofRow >= 0 && (ofRow < row || (ofRow == row && ofColumn < column));
    }

    private List<Object> valuesOf(Part source) {
        dice.require(input[source.parameter()] != null);
        return sources.computeIfAbsent(source, any -> source.valuesIn(input).toList());
    }

    private Object pick(Part part, List<Object> options) {
        return options.get(dice.named(part.text()).number(0, options.size() - 1));
    }
}
