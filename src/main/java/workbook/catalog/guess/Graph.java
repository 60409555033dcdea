package workbook.catalog.guess;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table whose rows start with the two ends of an edge, and which is a connected graph in every example. */
record Graph(Variable table, int first, Numbers.Known last) {
    /** Fewer rows look like a graph by chance. */
    private static final int FEWEST_EDGES = 3;

    static Optional<Graph> in(Variable table, Numbers numbers) {
        if (table.type() != int[][].class
                || table.items().get(0).length() < 2
                || table.samples().stream().allMatch(sample -> sample.length() < FEWEST_EDGES)
                || !table.samples().stream().map(Graph::rows).allMatch(Graph::isSimpleAndConnected)) {
            return Optional.empty();
        }
        List<Sample> lasts =
                Sample.map(table.samples(), sample -> nodes(rows(sample)).max().orElseThrow());
        return Stream.of(0, 1)
                .filter(first -> table.samples().stream().allMatch(sample -> isNumberedFrom(first, rows(sample))))
                .findFirst()
                .flatMap(first -> numbers.equalTo(lasts, 0, -1, 1).map(last -> new Graph(table, first, last)));
    }

    /** Any further columns, such as a cost, keep their own ranges. */
    void declare(Code code) {
        List<Sample> rows = table.items();
        StringBuilder statements = new StringBuilder(
                "%sdice.edges(%sLength, %s, %s);".formatted(table.declaration(), table.name(), first, last.code()));
        StringBuilder words =
                new StringBuilder("the rows of %s are the edges of a connected graph on the nodes %s to %s"
                        .formatted(table.parameter(), first, last.words()));
        StringBuilder more = new StringBuilder();
        for (int c = 2; c < rows.get(0).length(); c++) {
            int column = c;
            Numbers.Range range = new Numbers(List.of())
                    .range(Sample.map(rows, row -> row.list().get(column)));
            more.append(", dice.number(" + range.arguments() + ")");
            words.append(", and column " + column + " is " + range.words());
        }
        if (!more.isEmpty()) {
            statements.append("\njava.util.Arrays.setAll(%1$s, i -> new int[] {%1$s[i][0], %1$s[i][1]%2$s});"
                    .formatted(table.name(), more));
        }
        code.declare(statements.toString(), words.toString());
    }

    private static boolean isSimpleAndConnected(int[][] edges) {
        Set<Set<Integer>> pairs = new HashSet<>();
        if (edges.length == 0
                || !Stream.of(edges).allMatch(edge -> edge[0] != edge[1] && pairs.add(Set.of(edge[0], edge[1])))) {
            return false;
        }
        Set<Integer> reached = new HashSet<>(Set.of(edges[0][0]));
        for (int before = 0; before < reached.size(); ) {
            before = reached.size();
            pairs.stream()
                    .filter(pair -> pair.stream().anyMatch(reached::contains))
                    .forEach(reached::addAll);
        }
        return reached.size() == nodes(edges).count();
    }

    private static boolean isNumberedFrom(int first, int[][] edges) {
        long count = nodes(edges).count();
        return nodes(edges).allMatch(node -> first <= node && node < first + count);
    }

    private static IntStream nodes(int[][] edges) {
        return Stream.of(edges)
                .flatMapToInt(edge -> IntStream.of(edge[0], edge[1]))
                .distinct();
    }

    private static int[][] rows(Sample sample) {
        return (int[][]) sample.value();
    }
}
