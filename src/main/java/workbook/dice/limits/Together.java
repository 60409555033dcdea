package workbook.dice.limits;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import workbook.dice.limits.Term.Measure;

/**
 * The limits that concern several items of one array at once.
 *
 * @param keys each takes from an item what no two items may share
 * @param graph the graph of which the array is the edges, or one edge
 * @param isMirrored whether the array is a symmetric grid, or a row of one
 */
record Together(
        List<UnaryOperator<Object>> keys,
        Optional<Comparator<Object>> order,
        Optional<Measure> sum,
        Optional<Graph> graph,
        boolean isMirrored) {

    static Together in(Part list, Plan plan) {
        List<UnaryOperator<Object>> keys = new ArrayList<>();
        plan.all(Limit.Distinct.class)
                .flatMap(distinct -> reader(distinct.part(), list).stream())
                .forEach(reader -> keys.add(item -> Limit.Distinct.key(reader.apply(item))));
        Optional<Graph> graph = plan.all(Graph.class)
                .filter(edges -> edges.part().leadsTo(list))
                .findFirst();
        if (graph.isPresent() && list.indexes().isEmpty()) {
            keys.add(edge -> Graph.key((int[]) edge));
        }
        return new Together(
                keys,
                plan.all(Limit.Sorted.class)
                        .flatMap(sorted -> reader(sorted.part(), list).stream()
                                .<Comparator<Object>>map(reader ->
                                        (one, other) -> sorted.compare(reader.apply(one), reader.apply(other))))
                        .findFirst(),
                Optional.of(Measure.of(list.item()).sum())
                        .filter(sum ->
                                list.indexes().isEmpty() && plan.measures().contains(sum)),
                graph,
                plan.all(Limit.Symmetric.class).anyMatch(grid -> grid.part().leadsTo(list)));
    }

    /** How to get the values of a limit from an item of the list: the item itself, or one of its columns. */
    private static Optional<UnaryOperator<Object>> reader(Part values, Part list) {
        if (values.covers(list.item())) {
            return Optional.of(item -> item);
        }
        int column = values.indexes().size() == 2 && list.indexes().isEmpty() && values.leadsTo(list)
                ? values.indexes().get(1)
                : -1;
        return column < 0
                ? Optional.empty()
                : Optional.of(row -> column < Array.getLength(row) ? Array.get(row, column) : "");
    }
}
