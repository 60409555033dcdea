package workbook.catalog.guess;

import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.dice.limits.Chain;
import workbook.dice.limits.Chain.Sign;
import workbook.dice.limits.Graph;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Limits;
import workbook.dice.limits.Part;
import workbook.dice.limits.Range;
import workbook.dice.limits.Term;
import workbook.dice.limits.Term.Constant;
import workbook.dice.limits.Term.Measure;
import workbook.text.PlainTypes;

/** Finds the habits of numbers and of the items of arrays: bounds, order, duplicates, graphs and fixed cells. */
record ItemHabits(Guess guess) {
    /** Fewer items are in order, or look like a graph, by chance. */
    private static final int FEWEST_ITEMS = 3;

    private static final Pattern DISTINCT = Pattern.compile(
            "중복|서로 다|모두 다|유일|고유|겹치|순열|한 번씩|같은 \\S+ [^.]*(없|않)|(?i)unique|distinct|duplicate|permutation");
    private static final Pattern SORTED = Pattern.compile("정렬|오름차순|[는은] 순서?(대로|으로)|(?i)sorted|creasing|scending");
    private static final Pattern PART_OF = Pattern.compile("중 (하나|일부)|에 (있는|포함)|subset|permutation|appear");
    private static final Pattern GRAPH =
            Pattern.compile("그래프|간선|노드|정점|도로|연결|트리|전선|(?i)graph|edge|node|road|connect|tree");
    private static final Pattern CONNECTED =
            Pattern.compile("트리|(모든|임의의|항상|어느)[^.]*(연결|경로|도달|이동|갈 수)|연결할 수 없는|(?i)tree|connected|reach");
    private static final Pattern WITHOUT_CYCLES = Pattern.compile("모순|사이클|순환|(?i)cycl|consistent");
    private static final Pattern PAIRS = Pattern.compile("연결|인접|대칭|그래프|사이의 거리|(?i)connect|adjacency|symmetric|graph");
    private static final int FEW_KINDS = 3;
    private static final Pattern AT_LEAST_ONE = Pattern.compile("적어도|반드시|(하나|한 ?개|1개) 이상|at least one");
    private static final Pattern COMPARES = Pattern.compile("보다 [크큰큽작]");
    private static final Pattern CORNERS = Pattern.compile("시작|출발|도착|상단|하단|(?i)start|top.left");

    void find() {
        for (Part part : guess.limits().parameters()) {
            if (PlainTypes.isWhole(part.type())) {
                boundBySizes(part);
                keepAboveItems(part);
            } else if (part.type().isArray() && !guess.valuesOf(part.leaf()).isEmpty()) {
                inArray(part);
                keepEachKind(part);
            }
        }
    }

    private void inArray(Part array) {
        Range width = array.item().type().isArray() ? guess.limits().range(Measure.length(array.item())) : Range.ANY;
        if (width.isOneValue() && width.most() <= Limits.MOST_COLUMNS && !PlainTypes.isBoard(array.text())) {
            inTable(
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

    private void inTable(Part table, List<Part> columns) {
        int rows = guess.valuesOf(table.item()).size();
        boolean isGraph = table.type() == int[][].class && columns.size() > 1 && isGraph(table, columns);
        for (Part column : columns) {
            if (column.isNumber()) {
                boundBySizes(column);
                inOwnRange(column);
            }
        }
        for (int later = 1; later < columns.size() && rows > FEWEST_ITEMS && !isGraph; later++) {
            for (int earlier = Math.max(0, later - 2); earlier < later; earlier++) {
                keepOrder(columns.get(earlier), columns.get(later), table);
            }
        }
        if (rows > guess.examples().size() && !isGraph) {
            guess.keepIfPromised(new Limit.Distinct(table.item()), DISTINCT);
            if (guess.hasStatement() && rows > FEWEST_ITEMS) {
                guess.keepIfPromised(new Limit.Distinct(columns.get(0)), DISTINCT);
                guess.keepIfPromised(new Limit.Sorted(columns.get(0), false), SORTED);
            }
        }
    }

    /** A start comes before its end, and statements often leave that unsaid. */
    private void keepOrder(Part one, Part other, Part table) {
        if (one.isNumber()) {
            Measure a = Measure.value(one);
            Measure b = Measure.value(other);
            boolean areAlike = guess.added().stream()
                            .anyMatch(limit ->
                                    limit.part().equals(one) || limit.part().equals(other))
                    || guess.limits().range(a).equals(guess.limits().range(b));
            if (areAlike && !guess.limits().ties(a, b)) {
                Stream.of(Chain.of(a, Sign.LESS, b), Chain.of(a, Sign.AT_MOST, b), Chain.of(b, Sign.AT_MOST, a))
                        .filter(guess::holds)
                        .findFirst()
                        .filter(any -> guess.seen(a).getMax() > guess.seen(b).getMin()
                                && guess.seen(b).getMax() > guess.seen(a).getMin())
                        .ifPresent(guess::keep);
            }
        } else if (guess.seen(Measure.length(table.item())).getMax() == 2
                && guess.valuesOf(table.leaf()).stream()
                        .allMatch(cell -> cell.toString().matches("[\\d:]+"))) {
            guess.keep(new Limit.Sorted(table.leaf(), false));
            guess.keep(new Limit.Distinct(table.leaf()));
        }
    }

    /** Both ends of an edge have the range of the nodes, even if the examples use only a part of it in one column. */
    private boolean isGraph(Part table, List<Part> columns) {
        Measure from = Measure.value(columns.get(0));
        Measure to = Measure.value(columns.get(1));
        boolean isStated = guess.limits().all().stream()
                .anyMatch(limit -> limit instanceof Graph graph
                        && graph.form() != Graph.Form.ANY
                        && limit.part().equals(table));
        boolean isConnected = guess.holds(new Graph(table, Graph.Form.CONNECTED));
        boolean isLikely = guess.hasStatement()
                ? guess.mentions(GRAPH) || guess.mentions(WITHOUT_CYCLES)
                : isConnected && guess.seen(Measure.length(table)).getMax() >= FEWEST_ITEMS;
        long first =
                Math.min(1, Math.min(guess.seen(from).getMin(), guess.seen(to).getMin()));
        Optional<Term> last = sizes().filter(size -> !size.part().equals(table))
                .map(size -> size.plus(first - 1))
                .filter(bound -> guess.holds(Chain.of(from, Sign.AT_MOST, bound))
                        && guess.holds(Chain.of(to, Sign.AT_MOST, bound)))
                .min(Comparator.comparingLong(this::total))
                .or(() -> Optional.of(Measure.length(table).plus(first))
                        .filter(any -> guess.holds(new Graph(table, Graph.Form.TREE))));
        if (!(isStated || isLikely) || first < 0 || last.isEmpty() || !guess.holds(new Graph(table, Graph.Form.ANY))) {
            return false;
        }
        Stream.of(from, to)
                .filter(end ->
                        last.get().measures().noneMatch(size -> guess.limits().ties(end, size)))
                .toList()
                .forEach(end -> guess.keep(Chain.between(new Constant(first), end, last.get())));
        boolean hasForm = isStated
                || (last.get()
                                .measures()
                                .anyMatch(size -> size.part().equals(table)
                                        || guess.limits().ties(size, Measure.length(table)))
                        && guess.keepIfPromised(new Graph(table, Graph.Form.TREE), CONNECTED))
                || (guess.mentions(WITHOUT_CYCLES) && guess.keep(new Graph(table, Graph.Form.WITHOUT_CYCLES)))
                || guess.keepIfPromised(new Graph(table, Graph.Form.CONNECTED), CONNECTED);
        return hasForm || guess.keep(new Graph(table, Graph.Form.ANY));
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
    private void boundBySizes(Part part) {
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

    private void inOwnRange(Part part) {
        Measure number = Measure.value(part);
        LongSummaryStatistics seen = guess.seen(number);
        if (guess.isOpen(number)) {
            long least = Math.max(
                    guess.limits().range(number).least(), Math.min(seen.getMin(), number.isSize() ? 2 : seen.getMin()));
            guess.keep(Chain.between(new Constant(least), number, new Constant(seen.getMax())));
        }
    }

    private Stream<Measure> sizes() {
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

    private long total(Term size) {
        return size.range(measure -> {
                    long sum = guess.seen(measure).getSum() / 2;
                    return new Range(sum, sum);
                })
                .most();
    }
}
