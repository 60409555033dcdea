package workbook.catalog.guess;

import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.dice.limits.Chain;
import workbook.dice.limits.Chain.Sign;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Limits;
import workbook.dice.limits.Part;
import workbook.dice.limits.Range;
import workbook.dice.limits.Term;
import workbook.dice.limits.Term.Constant;
import workbook.dice.limits.Term.Measure;
import workbook.text.PlainTypes;

/** Finds the habits of numbers and of the items of arrays: bounds, order, duplicates and fixed cells. */
record ItemHabits(Guess guess) {
    /** Fewer items are in order, or look like a graph, by chance. */
    static final int FEWEST_ITEMS = 3;

    static final Pattern DISTINCT = Pattern.compile(
            "중복|서로 다|모두 다|유일|고유|겹치|순열|한 번씩|같은 \\S+ [^.]*(없|않)|(?i)unique|distinct|duplicate|permutation");
    static final Pattern SORTED = Pattern.compile("정렬|오름차순|[는은] 순서?(대로|으로)|(?i)sorted|creasing|scending");
    private static final Pattern PART_OF = Pattern.compile("중 (하나|일부)|에 (있는|포함)|subset|permutation|appear");
    private static final Pattern PAIRS = Pattern.compile("연결|인접|대칭|그래프|사이의 거리|(?i)connect|adjacency|symmetric|graph");
    private static final int FEW_KINDS = 3;
    private static final Pattern AT_LEAST_ONE = Pattern.compile("적어도|반드시|(하나|한 ?개|1개) 이상|at least one");
    private static final Pattern COMPARES = Pattern.compile("보다 [크큰큽작]");
    private static final Pattern APART = Pattern.compile("서로 다|겹치|같지 않");
    private static final Pattern CORNERS = Pattern.compile("시작|출발|도착|상단|하단|(?i)start|top.left");

    void find() {
        for (Part part : guess.limits().parameters()) {
            if (PlainTypes.isWhole(part.type())) {
                boundBySizes(part);
                keepAboveItems(part);
                keepApart(part);
            } else if (part.type().isArray() && !guess.valuesOf(part.leaf()).isEmpty()) {
                inArray(part);
                keepEachKind(part);
            }
        }
    }

    private void inArray(Part array) {
        Range width = array.item().type().isArray() ? guess.limits().range(Measure.length(array.item())) : Range.ANY;
        if (width.isOneValue() && width.most() <= Limits.MOST_COLUMNS && !PlainTypes.isBoard(array.text())) {
            new TableHabits(guess, this)
                    .find(
                            array,
                            IntStream.range(0, (int) width.most())
                                    .mapToObj(array.item()::at)
                                    .toList());
        } else if (array.item().type().isArray()) {
            boundBySizes(array.leaf());
            inGrid(array);
        } else {
            guess.limits().itemsOf(array).forEach(this::boundBySizes);
            inList(array);
        }
    }

    /** A line that compares things by their nouns often says that each item fits a capacity. */
    private void keepAboveItems(Part number) {
        guess.limits().parameters().stream()
                .filter(list -> list.type() == int[].class
                        && guess.hasUnread(COMPARES)
                        && !guess.limits().ties(Measure.value(list.item()), Measure.value(number)))
                .forEach(list -> guess.keep(Chain.of(Measure.value(list.item()), Sign.AT_MOST, Measure.value(number))));
    }

    /** Numbers with one range, such as a start and a goal, are often promised to differ. */
    private void keepApart(Part number) {
        Measure one = Measure.value(number);
        guess.limits().parameters().stream()
                .limit(number.parameter())
                .filter(other -> other.type() == number.type() && guess.hasUnread(APART))
                .map(Measure::value)
                .filter(other ->
                        guess.limits().range(other).equals(guess.limits().range(one)))
                .forEach(other -> guess.keep(Chain.of(other, Sign.DIFFERENT, one)));
    }

    /** "There is at least one file" is about a kind of cell, but does not say which. */
    private void keepEachKind(Part array) {
        Part cell = array.leaf().isText() ? array.leaf().item() : array.leaf();
        List<Object> kinds = guess.valuesOf(cell).stream().distinct().sorted().toList();
        List<Object> everywhere = kinds.stream()
                .filter(kind -> kind instanceof Character || kind instanceof Integer)
                .filter(kind -> guess.holds(new Limit.Has(array, List.of(kind), false)))
                .toList();
        if (array.hasRows()
                && kinds.size() <= FEW_KINDS
                && !everywhere.isEmpty()
                && guess.hasUnread(AT_LEAST_ONE)
                && guess.limits().all().stream().noneMatch(Limit.Has.class::isInstance)) {
            guess.keep(new Limit.Has(array, everywhere, false));
        }
    }

    private void inList(Part list) {
        Part item = list.item();
        boolean isBoard = list.hasRows() && new Samples(guess, item).looksLikeBoard();
        if (list.type() == int[].class && !guess.limits().givesTheFormOf(item)) {
            guess.limits().parameters().stream()
                    .filter(other -> other.type() == int[].class
                            && guess.seen(Measure.length(other)).getSum()
                                    > guess.seen(Measure.length(list)).getSum())
                    .findFirst()
                    .filter(any -> guess.isOpen(Measure.value(item)) || guess.mentions(PART_OF))
                    .ifPresent(other -> guess.keepIfPromised(new Limit.From(item, other.item()), PART_OF));
        }
        long longest = guess.seen(Measure.length(list)).getMax();
        if (longest > 1 && !isBoard && item.type() != boolean.class) {
            guess.keepIfPromised(new Limit.Distinct(item), DISTINCT);
        }
        if (longest >= FEWEST_ITEMS && item.isNumber()) {
            guess.keepIfPromised(new Limit.Sorted(item, false), SORTED);
        }
    }

    private void inGrid(Part grid) {
        if (grid.type() != int[][].class
                || guess.examples().size() < 2
                || guess.seen(Measure.length(grid.item())).getMin() == 0) {
            return;
        }
        if (guess.seen(Measure.length(grid)).getMax() > 2 && guess.keepIfPromised(new Limit.Symmetric(grid), PAIRS)) {
            Measure diagonal = Measure.value(grid.item().at(Part.DIAGONAL));
            guess.keep(Chain.equal(
                    diagonal, guess.seen(Measure.value(grid.at(0).at(0))).getMin()));
            return;
        }
        for (int corner : List.of(0, Part.LAST)) {
            Measure cell = Measure.value(grid.at(corner).at(corner));
            Chain fixed = Chain.equal(cell, guess.seen(cell).getMin());
            if (!guess.hasStatement()
                    || (guess.mentions(CORNERS)
                            && guess.seen(Measure.value(grid.leaf())).getMax() <= 1)) {
                guess.keep(fixed);
            }
        }
    }

    /** A number without a stated end is often an index, or a count of some items. */
    void boundBySizes(Part part) {
        Measure number = Measure.value(part);
        if (!PlainTypes.isWhole(part.type())
                || !guess.isOpen(number)
                || guess.valuesOf(part).isEmpty()
                || (part.indexes().size() == 2
                        && !part.isSingle()
                        && part.indexes().get(1) == Part.EACH
                        && guess.seen(number).getMax() <= 1)) {
            return;
        }
        List<Term> bounds = sizes().filter(size -> !size.equals(number)
                        && !guess.limits().ties(number, size)
                        && !(size.part().parameter() == part.parameter()
                                && !size.part().indexes().isEmpty()))
                .flatMap(size -> Stream.of(size.plus(-1), size)
                        .filter(bound -> guess.holds(Chain.of(number, Sign.AT_MOST, bound)))
                        .limit(1))
                .sorted(Comparator.comparingLong(this::total))
                // A column may be x or y, and few examples cannot say which.
                .limit(part.indexes().size() == 2 && part.indexes().get(1) >= 0 ? 2 : 1)
                .toList();
        // A bound that no example comes near to may be chance. Then the numbers stay as small as they were.
        if (!bounds.isEmpty() && (guess.holds(Chain.of(number, Sign.LESS, bounds.get(0))) || !guess.hasStatement())) {
            inOwnRange(part);
        }
        bounds.forEach(bound -> guess.keep(Chain.of(number, Sign.AT_MOST, bound)));
    }

    void inOwnRange(Part part) {
        Measure number = Measure.value(part);
        LongSummaryStatistics seen = guess.seen(number);
        if (guess.isOpen(number)) {
            long least = Math.max(
                    guess.limits().range(number).least(), Math.min(seen.getMin(), number.isSize() ? 2 : seen.getMin()));
            guess.keep(Chain.between(new Constant(least), number, new Constant(seen.getMax())));
        }
    }

    Stream<Measure> sizes() {
        return guess.limits().parameters().stream()
                .flatMap(part ->
                        part.hasRows() && guess.limits().ties(Measure.length(part.item()), Measure.length(part.at(0)))
                                ? Stream.of(part, part.at(0))
                                : Stream.of(part))
                .filter(part -> PlainTypes.isWhole(part.type())
                        || (part.hasLength()
                                && (!guess.limits().givesTheFormOf(part)
                                        || (part.isText() && new Samples(guess, part).isFreeText()))))
                .map(Measure::of);
    }

    long total(Term size) {
        return size.range(measure -> {
                    long sum = guess.seen(measure).getSum() / 2;
                    return new Range(sum, sum);
                })
                .most();
    }
}
