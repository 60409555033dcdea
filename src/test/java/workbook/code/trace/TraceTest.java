package workbook.code.trace;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbook.catalog.AnyPuzzle;
import workbook.cli.Workbook;
import workbook.code.sandbox.SpareJvms;
import workbook.code.sandbox.Submission;
import workbook.code.sandbox.Workshop;
import workbook.code.source.Declaration;

class TraceTest {
    @AutoClose
    private static final Workshop WORKSHOP = Workshop.withChild(SpareJvms.WITH_FULL_TIME, () -> false);

    private static final AnyPuzzle PUZZLE =
            new AnyPuzzle(new Declaration("Solution", "solution", List.of("int"), List.of("n"), "int"));

    @TempDir
    Path dir;

    @Test
    void eachLineHasTheValuesFromBeforeItRuns() {
        Trace trace = trace("""
                int sum = 0;
                for (int i = 1; i < n; i++)
                    sum += twice(i);
                if (sum < 0)
                    sum = 0;
                return sum;""", "int twice(int x) { return 2 * x; }");
        assertEquals(
                List.of("0", "2"),
                trace.steps().stream()
                        .filter(step -> step.site().line() == 4)
                        .map(step -> step.variables().get("sum").text(9))
                        .toList());
        assertEquals(
                List.of("twice 2", "twice 4", "solution 6"),
                trace.steps().stream()
                        .flatMap(step ->
                                step.result().stream().map(value -> step.site().method() + " " + value.text(9)))
                        .toList());
        assertEquals(Set.of(1, 2, 3, 4, 5, 7, 9), linesRun(trace));
    }

    /** Each gives 6 for n = 3. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiterString = "::", quoteCharacter = '`', textBlock = """
            wide values      :: long a = n; double b = 2; byte[] c = {1}; float d = 1; for (short i = 0; i < 1; i++) a *= b; return (int) a; ::
            a new object     :: new StringBuilder(n > 0 ? "a" : "b").length(); return 6; ::
            a constructor    :: return new B(n).v; :: static class A { int v; A(int v) { this.v = v; } } static class B extends A { B(int v) { super(v > 0 ? 2 * v : 0); } }
            a record         :: return new P(n, n).sum(); :: record P(int a, int b) { int sum() { return a + b; } }
            a switch         :: return switch (K.values()[1]) { case A -> 0; case B -> { int v = n; yield 2 * v; } }; :: enum K { A, B }
            a caught throw   :: try { return down(n); } catch (ArithmeticException e) { return 6; } finally { n++; } :: int down(int v) { return 1 / v + down(v - 1); }
            a comparator     :: Queue<int[]> q = new PriorityQueue<>((a, b) -> b[0] - a[0]); for (int i = 0; i < 7; i++) q.add(new int[] {i}); return q.poll()[0]; ::
            a cycle          :: Node a = new Node(); a.next = a; a.all.add(a); List<Object> me = new ArrayList<>(); me.add(me); return 6; :: class Node { Node next; List<Node> all = new ArrayList<>(); }
            a toString       :: Object a = new Object() { public String toString() { calls++; return ""; } }; n++; return 6 + calls; :: static int calls;
            an own list      :: List<Integer> a = new AbstractList<>() { public Integer get(int i) { return 6; } public int size() { return 1; } }; n++; return a.get(0); ::
            a late class     :: int before = seen; return before + Late.V; :: static int seen = 3; static class Late { static int V = seen; static { seen = 9; } }
            an assertion     :: assert n < 0; return 6; ::
            a parallel stream :: return java.util.stream.IntStream.range(0, 600).parallel().map(i -> one()).sum() / 100; :: int one() { int v = 0; for (int i = 0; i < 9; i++) for (int j = 0; j < 9; j++) v = 1; return v; }
            another thread   :: int[] v = {0}; Thread t = new Thread(() -> v[0] = 6); t.start(); t.join(); return v[0]; ::
            """)
    void tracingDoesNotChangeTheAnswer(String shape, String body, String members) {
        Step last = trace(body, members == null ? "" : members).last();
        assertEquals("RETURN 6", last.kind() + " " + last.result().orElseThrow().text(9), shape);
    }

    @Test
    void aLongLoopIsCutButItsLaterLinesAndItsCrashAreSeen() {
        Trace trace = trace("""
                int[] cells = new int[1000];
                for (int i = 0; i <= 1000; i++) {
                    if (i == 500)
                        System.out.print("half");
                    cells[i] = i;
                }
                return 0;""", "");
        assertEquals(
                Trace.MOST_TURNS,
                trace.steps().stream().filter(step -> step.turn() > 0).count());
        assertTrue(linesRun(trace).contains(5));
        assertEquals(Step.Kind.THROW, trace.last().kind());
        assertEquals("1000", trace.last().variables().get("i").text(9));
        assertFalse(trace.last().variables().get("cells").isWhole());
        assertEquals("half", trace.printed());
    }

    @Test
    void endlessRecursionIsCutAtTheLimit() {
        Trace trace = trace("return solution(n + 1);", "");
        assertTrue(trace.cut());
        assertEquals(
                Trace.MOST_STEPS,
                trace.steps().stream()
                        .filter(step -> step.result().isEmpty() && step.kind() != Step.Kind.RETURN)
                        .count());
        assertEquals("StackOverflowError", trace.last().result().orElseThrow().text(99));
    }

    @Test
    void aCallThatIsOpenAtTheCutStillReturns() {
        Trace trace = trace("return fib(20) % 10;", "int fib(int v) { return v < 2 ? v : fib(v - 1) + fib(v - 2); }");
        Step outermost = trace.steps().get(trace.steps().size() - 2);
        assertEquals(
                "true 6765",
                trace.cut() + " " + outermost.result().orElseThrow().text(9));
    }

    @Test
    void aFinallyBlockIsNotBlamedForAThrow() {
        assertEquals(
                3,
                trace("try {\nreturn n / 0;\n} finally {\nn++;\n}", "")
                        .last()
                        .site()
                        .line());
    }

    @Test
    void whatCameBeforeAnExitIsKept() {
        Trace trace = trace("System.out.print(\"끝\");\nSystem.exit(0);\nreturn 0;", "");
        assertEquals(3, trace.last().site().line());
        assertEquals("끝", trace.printed());
    }

    @Test
    void theFieldsOfAHelperAndEachSliceOfACubeAreGrids() {
        Step last = trace(
                        "Board board = new Board(); boolean[][][] cube = new boolean[2][1][2];\ncube[1][0][1] = true;\nreturn 0;",
                        "static class Board { char[][] cells = {{'A', ' '}, {0, 'B'}}; }")
                .last();
        assertEquals(
                List.of(List.of("A", "' '"), List.of("\\0", "B")),
                last.variables().get("board.cells").tables().get(0).rows());
        Value.Table slice = last.variables().get("cube").tables().get(1);
        assertEquals("[][][1] [[.], [#]]", slice.slice() + " " + slice.rows());
    }

    private static Set<Integer> linesRun(Trace trace) {
        return trace.reached(0, trace.steps().size() - 1).map(Site::line).collect(Collectors.toSet());
    }

    /** The body starts on line 2, and is called with n = 3. */
    private Trace trace(String body, String members) {
        Path path = Workbook.write(
                dir.resolve("Solution.java"),
                "import java.util.*; class Solution { int solution(int n) throws Exception {\n" + body + "\n}\n"
                        + members + " }");
        Submission file = WORKSHOP.submit(path, PUZZLE.solution());
        return TraceRecorder.record(
                        file,
                        PUZZLE.methods(),
                        PUZZLE.solution(),
                        new Object[] {3},
                        file.answer(new Object[] {3}, Duration.ofSeconds(10), true)
                                .fault())
                .orElseThrow();
    }
}
