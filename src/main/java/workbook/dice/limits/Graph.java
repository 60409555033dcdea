package workbook.dice.limits;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Each row of the part starts with the two ends of an edge. No edge joins a node to itself, and none comes twice, in either direction. */
public record Graph(Part part, Graph.Form form) implements Limit {
    public enum Form {
        ANY,
        /** Its edges lead from the first column to the second. */
        WITHOUT_CYCLES,
        CONNECTED,
        TREE
    }

    boolean isConnected() {
        return form == Form.CONNECTED || form == Form.TREE;
    }

    Term.Measure end(int column) {
        return Term.Measure.value(part.item().at(column));
    }

    /** The same number for both directions of an edge. The multiplier spreads its hash codes. */
    static long key(int[] edge) {
        return Math.min(edge[0], edge[1]) * 4_294_967_311L * 31 + Math.max(edge[0], edge[1]);
    }

    @Override
    public boolean holds(Object[] input) {
        int[][] edges = (int[][]) input[part.parameter()];
        Set<Long> seen = new HashSet<>();
        if (!Stream.of(edges).allMatch(edge -> edge.length > 1 && edge[0] != edge[1] && seen.add(key(edge)))) {
            return false;
        }
        if (form == Form.ANY || edges.length == 0) {
            return true;
        }
        Map<Integer, List<Integer>> next = new HashMap<>();
        Map<Integer, Integer> waiting = new HashMap<>();
        for (int[] edge : edges) {
            next.computeIfAbsent(edge[0], node -> new ArrayList<>()).add(edge[1]);
            next.computeIfAbsent(edge[1], node -> new ArrayList<>())
                    .addAll(isConnected() ? List.of(edge[0]) : List.of());
            waiting.merge(edge[1], 1, Integer::sum);
        }
        // A node of a connected graph is reached by its first edge. Without cycles, it is reached by its last.
        if (isConnected()) {
            next.keySet().forEach(node -> waiting.put(node, 1));
            waiting.remove(edges[0][0]);
        }
        List<Integer> reached = new ArrayList<>(next.keySet().stream()
                .filter(node -> !waiting.containsKey(node))
                .toList());
        for (int i = 0; i < reached.size(); i++) {
            for (int node : next.getOrDefault(reached.get(i), List.of())) {
                if (waiting.merge(node, -1, Integer::sum) == 0) {
                    reached.add(node);
                }
            }
        }
        return reached.size() == next.size() && (form != Form.TREE || edges.length == next.size() - 1);
    }

    @Override
    public String toString() {
        return message(
                switch (form) {
                    case ANY -> "limits.graph";
                    case WITHOUT_CYCLES -> "limits.withoutCycles";
                    case CONNECTED -> "limits.connected";
                    case TREE -> "limits.tree";
                },
                part);
    }
}
