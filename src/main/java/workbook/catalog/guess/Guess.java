package workbook.catalog.guess;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import workbook.dice.limits.Alphabet;
import workbook.dice.limits.Chain;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Limits;
import workbook.dice.limits.Part;
import workbook.dice.limits.Range;
import workbook.dice.limits.Term;
import workbook.dice.limits.Term.Constant;
import workbook.dice.limits.Term.Measure;
import workbook.text.PlainTypes;

/**
 * Adds to the stated limits what they leave open. It also looks for habits: what all the examples have in common.
 * Hidden tests break a habit that the statement does not promise, so we do too. Where it may be promised in words that
 * we cannot read, or where there is no statement, we keep it, because right solutions differ on an illegal input.
 */
public final class Guess {
    /** Lengths and single numbers may go below those of the examples, down to this, so that a case can be small. */
    private static final int SMALLEST = 2;

    private static final Pattern CHARACTER = Pattern.compile("'([ -&(-\\[\\]-~])'");

    private static final Pattern RANGE = Pattern.compile(
            "(?<![\\w:])(-?\\d{1,9}) ?(?:[≤<]=? ?[^\\d≤<\\n]{1,20}[≤<]=?|이상,?|~) ?(-?\\d{1,9})(?![\\d:])");

    private final List<Object[]> examples;
    private final Optional<String> promises;
    private final String unread;
    private final List<Limit> added = new ArrayList<>();
    private final List<Limit> unpromised = new ArrayList<>();
    private Limits limits;

    /** {@code promises} has the words of the statement that were not read as limits. It is empty if there is no statement. {@code unread} has those of them that stand among its limits. */
    public Guess(Limits stated, List<Object[]> examples, Optional<String> promises, String unread, String code) {
        this.unread = unread;
        this.limits = stated;
        this.examples = examples;
        this.promises = promises;
        if (examples.isEmpty()) {
            fillFromTypes(code);
        } else {
            new ShapeHabits(this).find();
            new TextHabits(this).find();
            new ItemHabits(this).find();
            fillFromExamples(code);
            new ShapeHabits(this).keepNonEmpty();
        }
    }

    public Limits limits() {
        return limits;
    }

    /** The limits that were not stated. */
    public List<Limit> added() {
        return added;
    }

    /** The habits that inputs may break. */
    public List<Limit> unpromised() {
        return unpromised;
    }

    boolean hasStatement() {
        return promises.isPresent();
    }

    boolean mentions(Pattern words) {
        return promises.filter(text -> words.matcher(text).find()).isPresent();
    }

    boolean hasUnread(Pattern words) {
        return words.matcher(unread).find();
    }

    boolean holds(Limit habit) {
        return examples.stream().allMatch(habit::holds);
    }

    /** Returns whether the examples have this habit. */
    boolean keep(Limit habit) {
        boolean holds = holds(habit);
        if (holds && !isKnown(habit)) {
            add(habit);
        }
        return holds;
    }

    /** Keeps the habit only if there is no statement, or if these words of it may promise the habit. */
    boolean keepIfPromised(Limit habit, Pattern words) {
        if (!hasStatement() || mentions(words)) {
            return keep(habit);
        }
        if (holds(habit) && !isKnown(habit)) {
            unpromised.add(habit);
        }
        return false;
    }

    private boolean isKnown(Limit habit) {
        return limits.all().stream()
                .anyMatch(limit -> limit.equals(habit)
                        || (limit instanceof Chain chain && chain.links().contains(habit)));
    }

    /** The narrowest range that has these numbers, among those that the statement gives in words that were not read. */
    Range rangeAround(long least, long most) {
        return RANGE.matcher(promises.orElse("").replaceAll("(?<=\\d),(?=\\d{3})", ""))
                .results()
                .map(ends -> new Range(Long.parseLong(ends.group(1)), Long.parseLong(ends.group(2))))
                .filter(range -> range.least() <= least && most <= range.most())
                .min(Comparator.comparingLong(range -> range.most() - range.least()))
                .orElse(new Range(least, most));
    }

    boolean hasLowerBound(Measure measure) {
        return limits.all().stream()
                .filter(Chain.class::isInstance)
                .flatMap(chain -> ((Chain) chain).links().stream())
                .anyMatch(link -> link.terms().get(1).measures().anyMatch(measure::equals)
                        || (link.signs().get(0) == Chain.Sign.EQUAL
                                && link.terms().get(0).equals(measure)
                                && link.terms().get(1) instanceof Term.Operation));
    }

    boolean isOpen(Measure measure) {
        return limits.range(measure).most() == Range.OPEN;
    }

    List<Object[]> examples() {
        return examples;
    }

    List<Object> valuesOf(Part part) {
        return examples.stream().flatMap(part::valuesIn).toList();
    }

    /** The least and the most that the examples have. A decimal counts as the whole numbers around it. */
    LongSummaryStatistics seen(Measure measure) {
        return valuesOf(measure.part()).stream()
                .map(Measure::measured)
                .flatMapToLong(range -> LongStream.of(range.least(), range.most()))
                .summaryStatistics();
    }

    private void add(Limit limit) {
        added.add(limit);
        limits = limits.and(List.of(limit));
    }

    private void fillFromExamples(String code) {
        fill(code, measure -> {
            LongSummaryStatistics seen = seen(measure);
            if (seen.getCount() == 0) {
                return typical(measure);
            }
            boolean isFixed =
                    seen.getMin() == seen.getMax() && examples.size() > 1 && isOpen(measure) && !hasStatement();
            long least = !isOpen(measure) ? 1 : measure.isSize() ? SMALLEST : seen.getMin();
            return new Range(isFixed ? seen.getMin() : Math.min(seen.getMin(), least), seen.getMax());
        });
    }

    private void fillFromTypes(String code) {
        limits.parameters().stream()
                .filter(part -> PlainTypes.dimensions(part.type()) == 2 && isOpen(Measure.length(part.item())))
                .forEach(grid -> add(Chain.rectangle(grid)));
        fill(code, this::typical);
    }

    /** A number by itself is mostly a count, so only those in arrays may be negative. */
    private Range typical(Measure measure) {
        Part part = measure.part();
        if (measure.kind() == Term.Kind.VALUE) {
            return new Range(part.indexes().isEmpty() ? 0 : -100, 100);
        }
        return new Range(
                1, part.isText() ? 10 : part.indexes().isEmpty() && PlainTypes.dimensions(part.type()) == 1 ? 20 : 8);
    }

    /** One limit may close several gaps, so they are looked for anew after each. */
    private void fill(String code, Function<Measure, Range> ranges) {
        for (List<Limits.Gap> gaps = limits.gaps(); !gaps.isEmpty(); gaps = limits.gaps()) {
            Limits.Gap gap = gaps.stream()
                    .min(Comparator.comparing(each -> !Measure.of(each.part()).isSize()))
                    .orElseThrow();
            add(
                    gap.isOfLetters()
                            ? new Limit.Letters(gap.part(), lettersIn(code))
                            : closing(Measure.of(gap.part()), ranges));
        }
    }

    private Limit closing(Measure measure, Function<Measure, Range> ranges) {
        Range stated = limits.range(measure);
        Range guessed = ranges.apply(measure);
        long least = Math.max(stated.least(), Math.max(1 - Range.OPEN, Math.min(guessed.least(), stated.most())));
        Term most = new Constant(Math.min(Range.OPEN - 1, Math.max(least, guessed.most())));
        return isOpen(measure)
                ? Chain.between(new Constant(least), measure, most)
                : Chain.of(new Constant(least), Chain.Sign.AT_MOST, measure);
    }

    /** Without examples, texts are made of a, b and c, and of the characters that the code looks for. */
    private static Alphabet lettersIn(String code) {
        return Alphabet.of("abc"
                + CHARACTER.matcher(code).results().map(found -> found.group(1)).collect(Collectors.joining()));
    }
}
