package workbook.kata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import workbook.catalog.LimitsFile;
import workbook.dice.limits.Limit;
import workbook.text.Literal;

/** Each case has lines in the notation, and says in Java what they mean. */
class LimitsGeneratorTest {
    interface Puzzles {
        int list(int k, int[] a);

        int table(int n, int[][] a);

        int texts(String[] a, String[] b);
    }

    private static final String LIST = "1 <= k <= a.length <= 50; -9 <= a[i] <= 90; ";
    private static final String NAMES = "1 <= a.length <= 9; 2 <= a[i].length <= 5; 1 <= b.length <= 9; ";

    static Stream<Arguments> limits() {
        return Stream.of(
                meaning(
                        "list",
                        LIST + "a[i] % 3 == 0",
                        in -> (int) in[0] <= ints(in).count() && ints(in).allMatch(x -> x % 3 == 0)),
                meaning("list", LIST + "sum(a[i]) == k", in -> ints(in).sum() == (int) in[0]),
                meaning(
                        "list",
                        LIST + "a has no duplicates; a is sorted in descending order",
                        in -> Arrays.equals(
                                ints(in).map(x -> -x).toArray(),
                                ints(in).map(x -> -x).distinct().sorted().toArray())),
                meaning(
                        "list",
                        LIST + "a[0] == 7; a[last] != k",
                        in -> ints(in).toArray()[0] == 7
                                && ints(in).reduce((x, y) -> y).orElseThrow() != (int) in[0]),
                meaning(
                        "table",
                        "2 <= n <= 30; 1 <= a.length <= 99; a[i].length == 2; 1 <= a[i][j] <= n; a is a tree",
                        in -> rows(in).count() == (int) in[0] - 1 && joined(in) == (int) in[0]),
                meaning(
                        "table",
                        "1 <= n == a.length <= 9; 0 <= a[i][j] <= 5; a is symmetric",
                        in -> Arrays.equals(rows(in).mapToInt(row -> row[0]).toArray(), ((int[][]) in[1])[0])),
                meaning(
                        "table",
                        "2 <= n <= 99; 1 <= a.length <= 9; a[i].length == 2; 0 <= a[i][0] < a[i][1] < n; column 0 of a is sorted",
                        in -> rows(in).allMatch(row -> row[0] < row[1] && row[1] < (int) in[0])
                                && Arrays.equals(
                                        rows(in).mapToInt(row -> row[0]).toArray(),
                                        rows(in).mapToInt(row -> row[0])
                                                .sorted()
                                                .toArray())),
                meaning(
                        "texts",
                        NAMES + "a[i] consists of digits, '_'; b[i] is in a",
                        in -> String.join("", (String[]) in[0]).matches("[\\d_]+")
                                && List.of((String[]) in[0]).containsAll(List.of((String[]) in[1]))),
                meaning(
                        "texts",
                        NAMES
                                + "a[i] consists of uppercase English letters; b[i] matches [^_]+; b[i] matches {a} ([01]\\d|2[0-3])h",
                        in -> Stream.of((String[]) in[1])
                                .allMatch(text -> text.matches(
                                        "(" + String.join("|", (String[]) in[0]) + ") ([01]\\d|2[0-3])h"))),
                meaning(
                        "texts",
                        NAMES
                                + "a[i].length == a[0].length; a[i] consists of '.', 'E', 'S'; a has 'S', 'E' exactly once; b[i] is one of \"up\", \"down\"",
                        in -> String.join("", (String[]) in[0]).replace(".", "").matches("SE|ES")
                                && String.join("", (String[]) in[1]).matches("(up|down)+")));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("limits")
    void everyInputKeepsTheLinesAndTheyReadBackAsWritten(String method, String lines, Predicate<Object[]> holds) {
        LimitLines read = read(method, lines);
        assertEquals(
                List.of(lines.split("; ", -1)),
                read.limits().all().stream().map(Limit::toString).toList());
        Generator generator = new LimitsGenerator(read, "");
        Set<String> different = new HashSet<>();
        for (int seed = 0; seed < 100; seed++) {
            Object[] input = generator.make(seed, 1 + seed).input();
            assertTrue(holds.test(input), Literal.of(input));
            different.add(Literal.of(input));
        }
        assertTrue(different.size() > 50, different::toString);
    }

    @Test
    void bothEndsOfEachRangeAreReached() {
        Generator generator =
                new LimitsGenerator(read("list", "1 <= k <= 10^9; 1 <= a.length <= 20; -10^6 <= a[i] <= 10^6"), "");
        List<Object[]> inputs = IntStream.range(0, 200)
                .mapToObj(seed -> generator.make(seed, 30).input())
                .toList();
        assertTrue(inputs.stream().map(in -> in[0]).toList().containsAll(List.of(1, 1_000_000_000)));
        assertTrue(inputs.stream().map(in -> ints(in).count()).toList().containsAll(List.of(1L, 20L)));
        assertTrue(inputs.stream()
                .flatMap(in -> ints(in).boxed())
                .toList()
                .containsAll(List.of(-1_000_000, 0, 1_000_000)));
    }

    private static LimitLines read(String name, String lines) {
        Method method = Stream.of(Puzzles.class.getMethods())
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .orElseThrow();
        return LimitsFile.read(Path.of("limits.txt"), lines.replace("; ", "\n"), method);
    }

    private static Arguments meaning(String method, String lines, Predicate<Object[]> holds) {
        return Arguments.of(method, lines, holds);
    }

    private static IntStream ints(Object[] input) {
        return IntStream.of((int[]) input[1]);
    }

    private static Stream<int[]> rows(Object[] input) {
        return Stream.of((int[][]) input[1]);
    }

    /** How many nodes the edges join to node 1. */
    private static int joined(Object[] input) {
        Set<Integer> reached = new HashSet<>(Set.of(1));
        for (int round = 0; round < (int) input[0]; round++) {
            rows(input)
                    .filter(edge -> reached.contains(edge[0]) || reached.contains(edge[1]))
                    .forEach(edge -> reached.addAll(List.of(edge[0], edge[1])));
        }
        return reached.size();
    }
}
