package workbook.dice.limits;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.dice.limits.Chain.Sign;
import workbook.dice.limits.Term.Measure;
import workbook.dice.limits.Term.Operation;
import workbook.dice.limits.Term.Operator;
import workbook.text.PlainTypes;

/** Sorts some limits by what they are about, once, so that each input is quick to make. */
final class Plan {
    private final List<Part> parameters;
    private final List<Limit> limits;
    private final List<Chain> links = new ArrayList<>();
    private final List<Bound> bounds = new ArrayList<>();
    private final Set<Measure> measures = new LinkedHashSet<>();
    private final Map<Measure, List<Bound>> boundsByMeasure = new HashMap<>();
    private final Map<Part, Rules> rules = new HashMap<>();
    private final Map<Part, Together> together = new HashMap<>();

    Plan(List<Part> parameters, List<Limit> limits) {
        this.parameters = parameters;
        this.limits = limits;
        all(Chain.class).flatMap(chain -> chain.links().stream()).forEach(this::add);
        all(Limit.OneOf.class)
                .filter(choice -> PlainTypes.isWhole(choice.part().type()))
                .forEach(this::addEnds);
        all(Graph.class).forEach(this::addEdges);
        all(Limit.Symmetric.class)
                .map(Limit::part)
                .forEach(grid -> add(Chain.equal(Measure.length(grid.item()), Measure.length(grid))));
        parameters.stream().filter(part -> part.type().isArray()).forEach(this::addRoomForDistinctItems);
        List.copyOf(measures).stream()
                .filter(measure -> measure.kind() == Term.Kind.ROW)
                .forEach(row -> {
                    measures.add(Measure.length(row.part()));
                    bounds.add(new Bound(row, true, Measure.length(row.part()).plus(-1)));
                });
    }

    <L extends Limit> Stream<L> all(Class<L> kind) {
        return limits.stream().filter(kind::isInstance).map(kind::cast);
    }

    List<Chain> links() {
        return links;
    }

    Set<Measure> measures() {
        return measures;
    }

    List<Bound> boundsOf(Measure measure) {
        return boundsByMeasure.computeIfAbsent(
                measure,
                any -> bounds.stream()
                        .filter(bound -> bound.measure().covers(measure))
                        .toList());
    }

    Together togetherIn(Part list) {
        return together.computeIfAbsent(list, any -> Together.in(list, this));
    }

    Part parameter(Part inside) {
        return parameters.get(inside.parameter());
    }

    Rules rulesOf(Part part) {
        return rules.computeIfAbsent(part, any -> Rules.of(part, this));
    }

    /** The fixed indexes that a limit names inside this array, as it does for the columns of a table. */
    Set<Integer> indexesNamedIn(Part array) {
        int depth = array.indexes().size();
        return Stream.concat(
                        measures.stream().map(Measure::part), limits.stream().map(Limit::part))
                .filter(part -> part.indexes().size() > depth && part.leadsTo(array))
                .map(part -> part.indexes().get(depth))
                .filter(index -> index != Part.EACH)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The single numbers, and the lengths on which something depends. Lengths come first, so that a small input is short. */
    List<Measure> sizes() {
        Stream<Measure> lengths = measures.stream()
                .filter(measure -> measure.isSize() && measure.kind() == Term.Kind.LENGTH)
                .filter(length -> !length.part().indexes().isEmpty()
                        || partners(length).findAny().isPresent())
                .sorted(Comparator.comparingInt(
                        length -> length.part().indexes().size()));
        Stream<Measure> numbers = parameters.stream()
                .filter(part -> PlainTypes.isWhole(part.type()))
                .map(Measure::value)
                .filter(number -> rulesOf(number.part()).source().isEmpty())
                .sorted(Comparator.comparing(number -> !countsSomething(number)));
        return Stream.concat(lengths, numbers).toList();
    }

    /** Whether a single number is an upper bound for items or lengths, as the count of a graph's nodes is. */
    boolean countsSomething(Measure number) {
        return bounds.stream()
                .anyMatch(bound -> bound.isUpper()
                        && !(bound.measure().isSize() && bound.measure().kind() == Term.Kind.VALUE)
                        && bound.term().measures().anyMatch(number::equals));
    }

    /** A list comes before those that take their items from it. */
    List<Part> inOrderOfFilling() {
        Set<Integer> sources = Stream.concat(
                        all(Limit.From.class).map(Limit.From::source),
                        all(Format.class).flatMap(format -> format.sources().stream()))
                .map(Part::parameter)
                .collect(Collectors.toSet());
        return parameters.stream()
                .sorted(Comparator.comparing(part -> !sources.contains(part.parameter())))
                .toList();
    }

    /** The measures that its bounds depend on. */
    Stream<Measure> partners(Measure measure) {
        return boundsOf(measure).stream().flatMap(bound -> bound.term().measures());
    }

    private void add(Chain link) {
        links.add(link);
        link.measures().forEach(measures::add);
        Bound.of(link).forEach(bounds::add);
    }

    private void addEnds(Limit.OneOf choice) {
        LongSummaryStatistics ends = choice.options().stream()
                .mapToLong(option -> ((Number) option).longValue())
                .summaryStatistics();
        Chain.between(new Term.Constant(ends.getMin()), Measure.value(choice.part()), new Term.Constant(ends.getMax()))
                .links()
                .forEach(this::add);
    }

    private void addEdges(Graph graph) {
        Measure edges = Measure.length(graph.part());
        add(Chain.of(
                graph.end(0), graph.form() == Graph.Form.WITHOUT_CYCLES ? Sign.LESS : Sign.DIFFERENT, graph.end(1)));
        if (graph.isConnected()) {
            // The first node may have its bound from the first column, and the last from the second.
            counts(graph.end(0), graph.end(1)).stream()
                    .filter(nodes -> !nodes.isConstant())
                    .findFirst()
                    .ifPresent(nodes -> add(Chain.of(
                            nodes.plus(-1), graph.form() == Graph.Form.TREE ? Sign.EQUAL : Sign.AT_MOST, edges)));
        }
    }

    private void addRoomForDistinctItems(Part list) {
        if (all(Limit.Distinct.class).anyMatch(distinct -> distinct.part().equals(list.item()))) {
            List<Term> rooms = new ArrayList<>(counts(Measure.value(list.item()), Measure.value(list.item())));
            all(Limit.From.class)
                    .filter(from -> from.part().equals(list.item()))
                    .forEach(from -> rooms.add(Measure.length(parameter(from.source()))));
            rooms.forEach(room -> add(Chain.of(Measure.length(list), Sign.AT_MOST, room)));
        }
    }

    /** How many whole numbers lie between a lower bound of {@code first} and an upper bound of {@code last}. */
    private List<Term> counts(Measure first, Measure last) {
        BiFunction<Measure, Boolean, List<Term>> ends = (measure, upper) -> bounds.stream()
                .filter(bound -> bound.measure().covers(measure) && bound.isUpper() == upper)
                .map(Bound::term)
                .filter(term -> term.measures().allMatch(Measure::isSize))
                .toList();
        return ends.apply(last, true).stream()
                .flatMap(most -> ends.apply(first, false).stream()
                        .map(least -> new Operation(most, Operator.MINUS, least).plus(1)))
                .toList();
    }
}
