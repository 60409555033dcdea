package workbook.code.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.write;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import workbook.catalog.AnyPuzzle;
import workbook.cli.Workbook;
import workbook.code.Fault;
import workbook.code.source.Declaration;

/** Each accident happens on line 5, in the first of two scenarios. */
class AccidentsTest {
    private static final String FEATURE = """
            Feature: Two games
              Scenario: Two rows
                Given a board of 2 rows and 2 columns, all A
                When the game is played
                Then 4 blocks pop
              Scenario: Three rows
                Given a board of 3 rows and 2 columns, all A
                When the game is played
                Then 6 blocks pop
            """;

    private static final String SOURCE = """
            class Solution {
                static int calls;
                int deep(int depth) { return deep(depth + 1) + 1; }
                int solution(int m, int n, String[] board) throws Exception {
                    if (m == 2) { %s }
                    return m * n + calls++;
                }
            }
            """;

    @TempDir
    Path dir;

    private UnaryOperator<Duration> timeAllowed = limit -> Duration.ofMinutes(1);

    /** The tests' shared catalog keeps a child for the code of the kata folders. */
    private final List<ProcessHandle> earlier =
            ProcessHandle.current().descendants().toList();

    @AfterEach
    void noChildIsLeft() {

        assertEquals(
                List.of(),
                ProcessHandle.current()
                        .descendants()
                        .filter(child -> !earlier.contains(child))
                        .toList());
    }

    @Test
    void anExceptionShowsItsLine() {
        run("board[7].length();", "crash", 1, 1, 0)
                .warns("ArrayIndexOutOfBoundsException: Index 7", "Solution.java:5", "5 | if (m == 2) { board[7]");
    }

    @Test
    void anExceptionWhoseMessageThrowsStillHasAClass() {
        String accident = "throw new Exception() { public String getMessage() { throw new Error(); } };";
        Path file = write(dir.resolve("Solution.java"), SOURCE.formatted(accident));
        Method solution = new AnyPuzzle(new Declaration(
                        "Solution", "solution", List.of("int", "int", "String[]"), List.of("m", "n", "board"), "int"))
                .solution();
        try (Workshop workshop = Workshop.withChild()) {
            Fault fault = workshop.submit(file, solution)
                    .answer(new Object[] {2, 2, new String[0]}, Duration.ofMinutes(1), true)
                    .fault()
                    .orElseThrow();
            assertEquals("Your code threw Throwable", fault.sentence());
            assertTrue(fault.isA("Throwable"));
        }
    }

    @Test
    void anUnmodifiableListIsNotTakenForAnUnwrittenMethod() {
        run("java.util.List.of().add(1);", "crash", 1, 1, 0).warns("threw UnsupportedOperationException");
    }

    @Test
    void anEndlessLoopEndsTheRun() {
        timeAllowed = limit -> {
            assertEquals(Duration.ofSeconds(2), limit);
            return Workbook.SHORT_LIMIT;
        };
        run("System.out.print(\"here\"); while (m > 0) {}", "timeout", 0, 1, 1)
                .warns("no answer in 2 s.", "Solution.java:5", "printed:   here", "1 not run");
    }

    @Test
    void endlessPrintingIsCutShort() {
        timeAllowed = limit -> Workbook.SHORT_LIMIT;
        Workbook.Result result = run("while (m > 0) System.out.println(\"again\");", "timeout", 0, 1, 1);
        result.warns("kept printing", "the last 4 lines");
    }

    @Test
    void deepRecursion() {
        run("deep(0);", "crash", 1, 1, 0).warns("recursed too deep", "Solution.java:3");
    }

    @Test
    void exitingIsAFailureEvenWithStatusZero() {
        run("System.exit(0);", "crash", 1, 1, 0).warns("System.exit", "Solution.java:5");
        run("Runtime.getRuntime().halt(0);", "crash", 1, 1, 0).warns("ended the program");
    }

    @Test
    void runningOutOfMemory() {
        String hoard = "var all = new java.util.ArrayList<long[]>(); while (m > 0) all.add(new long[1 << 20]);";
        run(hoard, "crash", 0, 1, 1).warns("ran out of memory", "Solution.java:5");
        String trickle =
                "byte[] held = new byte[900 << 20]; var all = new java.util.LinkedList<int[]>(); while (m > 0) all.add(new int[60]); held[0]++;";
        run(trickle, "crash", 0, 1, 1).warns("ran out of memory");
    }

    @Test
    void runningOutOfTimeWithTheHeapNearlyFullIsBlamedOnMemory() {
        timeAllowed = limit -> Workbook.SHORT_LIMIT.multipliedBy(4);
        run("byte[] held = new byte[1000 << 20]; while (m > 0) held[0]++;", "crash", 0, 1, 1)
                .warns("ran out of memory");
    }

    /** The thread that keeps watch is then the first to find no room. */
    @Test
    void aHeapThatStaysFullIsNotTakenForAnExit() {
        String hold = "Object[] all = null; for (int size = 1 << 20; m > 0; ) {"
                + " try { all = new Object[] {all, new byte[size]}; } catch (OutOfMemoryError e) { size /= 64; } }";
        run(hold, "crash", 0, 1, 1).warns("ran out of memory");
    }

    @Test
    void readingStandardInput() {
        run("new java.util.Scanner(System.in).nextInt();", "crash", 1, 1, 0)
                .warns("read standard input", "Solution.java:5");
    }

    @Test
    void aStrayThreadIsStoppedAndTheAnswerStands() {
        run("new Thread(() -> { while (true) System.out.print('x'); }).start();", "passed", 2, 0, 0)
                .warns("left a thread running");
    }

    @Test
    void neitherGarbageNorPropertiesOutlastTheirCall() {
        String first = "System.setProperty(\"seen\", \"\"); int[][] big = new int[6000][6000]; }";
        String second = "else { if (System.getProperty(\"seen\") == null) while (m > 0) {}";
        Iterator<Duration> calls =
                List.of(Duration.ofMinutes(1), Workbook.SHORT_LIMIT).iterator();
        timeAllowed = limit -> calls.next();
        run(first + second, "timeout", 1, 1, 0);
    }

    @Test
    void anIdlePoolIsReportedToo() {
        run("java.util.concurrent.Executors.newFixedThreadPool(1).submit(() -> 1).get();", "passed", 2, 0, 0)
                .warns("left a thread running");
    }

    @Test
    void exitingAgainAndAgainEndsTheRun() {
        String source = "class A { int solution(int m, int n, String[] b) { System.exit(1); return 0; } }";
        Workbook.withJvms(Jvms.OWN, "test", "blocks", "--solution", write(dir.resolve("A.java"), source))
                .exits(1)
                .says("3 failed", "not run");
    }

    @Test
    void aFinalArrayStartsAfreshToo() {
        String source =
                "class A { static final int[] SEEN = {0}; int solution(int m, int n, String[] b) { return m * n + SEEN[0]++; } }";
        Workbook.withJvms(
                        Jvms.OWN,
                        "test",
                        "blocks",
                        write(dir.resolve("two.feature"), FEATURE),
                        "--solution",
                        write(dir.resolve("A.java"), source))
                .exits(0);
    }

    @Test
    void parallelStreamsAreNoStrayThreads() {
        Workbook.Result result = run("java.util.stream.IntStream.range(0, 9999).parallel().sum();", "passed", 2, 0, 0);
        assertEquals(1, result.err().lines().count(), result.err());
    }

    @Test
    void staticFieldsStartAfresh() {
        run("", "passed", 2, 0, 0);
    }

    @Test
    void closingOrBypassingStandardOutputHarmsNothing() {
        run("System.out.close();", "passed", 2, 0, 0);
        run(
                "new java.io.FileOutputStream(java.io.FileDescriptor.out).write(new byte[] {-1, 0, 65});",
                "passed",
                2,
                0,
                0);
    }

    private Workbook.Result run(String accident, String verdict, int passed, int failed, int skipped) {
        Path feature = write(dir.resolve("two.feature"), FEATURE);
        Path solution = write(dir.resolve("Solution.java"), SOURCE.formatted(accident));
        Workbook.Result result = Workbook.withJvms(
                new Jvms() {
                    @Override
                    public Duration timeAllowed(Duration limit) {
                        return timeAllowed.apply(limit);
                    }
                },
                "test",
                "blocks",
                feature,
                "--solution",
                solution,
                "--json");
        JsonNode json = result.exits(failed == 0 ? 0 : 1).json();
        assertEquals(
                List.of(verdict, passed, failed, skipped),
                List.of(
                        json.get("verdict").asString(),
                        json.get("passed").asInt(),
                        json.get("failed").asInt(),
                        json.get("skipped").asInt()),
                result.err());
        return result;
    }
}
