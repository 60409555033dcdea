package workbook.kata;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import workbook.catalog.guess.Guess;
import workbook.dice.limits.InputMaker;
import workbook.dice.limits.Limits;
import workbook.dice.limits.Part;
import workbook.text.Literal;
import workbook.text.table.ExampleTable;

/** Each case gives examples with a habit. Every input of the guessed generator must keep that habit. */
class GuessedInputsTest {

    interface Puzzles {
        int lists(int[] a, int[] b);

        int count(int n, int[] items);

        int edges(int n, int[][] edges);

        int board(String[] board);

        int names(String[] names, String[] calls);

        int number(String digits, int k);

        int odd(long big, double share, boolean[] flags, char[][] cells, String dice);
    }

    static Stream<Arguments> habits() {
        return Stream.of(
                habit(
                        "equal lengths",
                        "lists",
                        "[1,5] [7,7] 0; [4,1,1,9] [2,8,3,2] 0",
                        in -> ints(in[0]).length == ints(in[1]).length),
                habit(
                        "sorted",
                        "lists",
                        "[1,5,5,8] [3] 0; [2,3,9] [2,2] 0",
                        in -> Arrays.equals(
                                ints(in[0]), IntStream.of(ints(in[0])).sorted().toArray())),
                habit(
                        "one within another",
                        "lists",
                        "[8,1,5,3] [5,8] 0; [9,2,4] [2] 0",
                        in -> IntStream.of(ints(in[1]))
                                .allMatch(item -> IntStream.of(ints(in[0])).anyMatch(other -> other == item))),
                habit(
                        "a count, and distinct items",
                        "count",
                        "3 [9,1,4] 0; 5 [7,2,8,30,1] 0",
                        in -> IntStream.of(ints(in[1])).distinct().count() == (int) in[0]
                                && ints(in[1]).length == (int) in[0]),
                habit(
                        "edges between the nodes",
                        "edges",
                        "3 [[1,2],[2,3]] 0; 6 [[1,6],[4,5],[2,4],[3,6]] 0",
                        in -> Stream.of((int[][]) in[1])
                                .allMatch(edge -> 1 <= edge[0] && edge[0] < edge[1] && edge[1] <= (int) in[0])),
                habit(
                        "a tree with costs",
                        "edges",
                        "3 [[1,2,7],[2,3,9]] 0; 5 [[1,5,8],[4,5,7],[2,4,9],[3,5,9]] 0",
                        in -> Stream.of((int[][]) in[1]).allMatch(edge -> edge[0] < edge[1] && edge[2] >= 7)
                                && Stream.of((int[][]) in[1])
                                        .map(edge -> edge[1])
                                        .sorted()
                                        .toList()
                                        .equals(IntStream.rangeClosed(2, (int) in[0])
                                                .boxed()
                                                .toList())),
                habit(
                        "links that go both ways",
                        "edges",
                        "3 [[1,1,0],[1,1,0],[0,0,1]] 0; 4 [[1,0,0,1],[0,1,0,0],[0,0,1,1],[1,0,1,1]] 0",
                        in -> IntStream.range(0, (int) in[0])
                                .allMatch(i -> ((int[][]) in[1])[i][i] == 1
                                        && ((int[][]) in[1])[i][0] == ((int[][]) in[1])[0][i])),
                habit(
                        "the corners of a maze",
                        "edges",
                        "3 [[0,1,0],[0,0,1],[1,0,2]] 0; 4 [[0,0,0,1],[1,1,0,0],[0,2,1,1],[1,0,0,2]] 0",
                        in -> ((int[][]) in[1])[0][0] == 0 && ((int[][]) in[1])[(int) in[0] - 1][(int) in[0] - 1] == 2),
                habit(
                        "a choice of words",
                        "number",
                        "\"left\" 9 0; \"right\" 40 0; \"left\" 2 0",
                        in -> ((String) in[0]).matches("left|right")),
                habit(
                        "numbers in a text",
                        "number",
                        "\"1 2 -3\" 1 0; \"9 4\" 1 0",
                        in -> ((String) in[0]).matches("-?\\d( -?\\d){1,2}")),
                habit(
                        "a sentence",
                        "number",
                        "\"to be or\" 1 0",
                        in -> ((String) in[0]).matches("[tober]{2}( [tober]{2}){1,2}")),
                habit(
                        "a board",
                        "board",
                        "[\"#.#\",\"..#\"] 0; [\"#...\",\"....\",\"##.#\"] 0",
                        in -> Stream.of((String[]) in[0])
                                .allMatch(row -> row.matches("[#.]{" + ((String[]) in[0])[0].length() + "}"))),
                habit(
                        "one start and one goal",
                        "board",
                        "[\"S.#\",\"..G\"] 0; [\"#G..\",\"....\",\"##S#\"] 0",
                        in -> String.join("", (String[]) in[0])
                                .replaceAll("[#.]", "")
                                .matches("SG|GS")),
                habit(
                        "a board of letters and digits",
                        "board",
                        "[\"X59\",\"X1X\"] 0; [\"XXXX\",\"XXXX\",\"X77X\"] 0",
                        in -> Stream.of((String[]) in[0])
                                .allMatch(row -> row.matches("[X1579]{" + ((String[]) in[0])[0].length() + "}"))),
                habit(
                        "commands of one length",
                        "names",
                        "[\"next\",\"prev\",\"next\"] [\"a\"] 0; [\"prev\",\"next\",\"prev\",\"next\"] [\"b\"] 0",
                        in -> Stream.of((String[]) in[0]).allMatch(command -> command.matches("next|prev"))),
                habit(
                        "names from a list",
                        "names",
                        "[\"al\",\"bea\"] [\"al bea\",\"bea al\"] 0; [\"cy\",\"di\",\"eve\"] [\"eve cy\"] 0",
                        in -> Stream.of((String[]) in[1])
                                .allMatch(call -> List.of((String[]) in[0]).containsAll(List.of(call.split(" "))))),
                habit(
                        "no leading zero",
                        "number",
                        "\"1024\" 2 0; \"900317\" 5 0",
                        in -> ((String) in[0]).matches("[1-9]\\d*") && (int) in[1] < ((String) in[0]).length()),
                habit(
                        "rare types, and text that must be escaped",
                        "odd",
                        "9000000000 0.5 [true] [[a,b]] \"\\\"\\\\\" 0",
                        in -> (long) in[0] <= 9_000_000_000L && ((String) in[4]).matches("[\"\\\\]+")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("habits")
    void aHabitOfAllExamplesIsKept(String habit, Method method, String examples, Predicate<Object[]> holds) {
        List<Object[]> inputs = new ExampleTable(Path.of("examples"), examples.replace("; ", "\n"), method)
                .rows(note -> {}).stream().map(ExampleTable.Row::input).toList();
        InputMaker maker = new InputMaker(
                new Guess(new Limits(Part.of(method), List.of()), inputs, Optional.empty(), "", "").limits(),
                List.of());
        Set<String> different = new HashSet<>();
        for (int seed = 0; seed < 60; seed++) {
            Object[] input =
                    new Rolling.UntilMade(seed, 9).on(maker::make).orElseThrow().input();
            assertTrue(holds.test(input), Literal.of(input));
            different.add(Literal.of(input));
        }
        assertTrue(different.size() > 10, different::toString);
    }

    private static Arguments habit(String name, String method, String examples, Predicate<Object[]> holds) {
        return Arguments.of(
                name,
                Stream.of(Puzzles.class.getMethods())
                        .filter(each -> each.getName().equals(method))
                        .findFirst()
                        .orElseThrow(),
                examples,
                holds);
    }

    private static int[] ints(Object array) {
        return (int[]) array;
    }
}
