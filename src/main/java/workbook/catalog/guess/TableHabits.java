package workbook.catalog.guess;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.dice.limits.Chain;
import workbook.dice.limits.Chain.Sign;
import workbook.dice.limits.Graph;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Part;
import workbook.dice.limits.Term;
import workbook.dice.limits.Term.Constant;
import workbook.dice.limits.Term.Measure;

/** Finds the habits of a table, whose columns each have a meaning: their order, and whether its rows are the edges of a graph. */
record TableHabits(Guess guess, ItemHabits items) {
    private static final Pattern GRAPH =
            Pattern.compile("그래프|간선|노드|정점|도로|연결|트리|전선|(?i)graph|edge|node|road|connect|tree");
    private static final Pattern CONNECTED =
            Pattern.compile("트리|(모든|임의의|항상|어느)[^.]*(연결|경로|도달|이동|갈 수)|연결할 수 없는|경로가 존재|(?i)tree|connected|reach");
    private static final Pattern WITHOUT_CYCLES = Pattern.compile("모순|사이클|순환|(?i)cycl|consistent");

    void find(Part table, List<Part> columns) {
        int rows = guess.valuesOf(table.item()).size();
        boolean isGraph = table.type() == int[][].class && columns.size() > 1 && isGraph(table, columns);
        for (Part column : columns) {
            if (column.isNumber()) {
                items.boundBySizes(column);
                items.inOwnRange(column);
            }
        }
        for (int later = 1; later < columns.size() && rows > ItemHabits.FEWEST_ITEMS && !isGraph; later++) {
            for (int earlier = Math.max(0, later - 2); earlier < later; earlier++) {
                keepOrder(columns.get(earlier), columns.get(later), table);
            }
        }
        if (rows > guess.examples().size() && !isGraph) {
            guess.keepIfPromised(new Limit.Distinct(table.item()), ItemHabits.DISTINCT);
            if (guess.hasStatement() && rows > ItemHabits.FEWEST_ITEMS) {
                guess.keepIfPromised(new Limit.Distinct(columns.get(0)), ItemHabits.DISTINCT);
                guess.keepIfPromised(new Limit.Sorted(columns.get(0), false), ItemHabits.SORTED);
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
                : isConnected && guess.seen(Measure.length(table)).getMax() >= ItemHabits.FEWEST_ITEMS;
        long first =
                Math.min(1, Math.min(guess.seen(from).getMin(), guess.seen(to).getMin()));
        Optional<Term> last = items.sizes()
                .filter(size -> !size.part().equals(table))
                .map(size -> size.plus(first - 1))
                .filter(bound -> guess.holds(Chain.of(from, Sign.AT_MOST, bound))
                        && guess.holds(Chain.of(to, Sign.AT_MOST, bound)))
                .min(Comparator.comparingLong(items::total))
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
}
