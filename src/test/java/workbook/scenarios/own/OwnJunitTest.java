package workbook.scenarios.own;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static workbook.cli.Workbook.kata;
import static workbook.cli.Workbook.write;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbook.cli.BlocksFolder;
import workbook.cli.Workbook;

class OwnJunitTest extends BlocksFolder {
    private static final String[] COUNTS = {"verdict", "testsPassed", "testsFailed"};

    @Test
    void everyKindOfTestRunsAndEachRunCounts() {
        saveTests("""
                int square;
                @BeforeEach void setUp() { square = 4; }
                @Test void plain() { assertEquals(square, play("KK", "KK")); }
                @ParameterizedTest @ValueSource(strings = {"A", "M", "Z"})
                void anyLetter(String a) { assertEquals(4, play(a + a, a + a)); }
                @Nested class Inner { @RepeatedTest(2) void none() { assertEquals(0, play("KL", "LK")); } }
                @TestFactory DynamicTest made() { return DynamicTest.dynamicTest("six", () -> assertEquals(6, play("KKK", "KKK"))); }
                @Disabled @Test void off() { fail(); }

                """);
        Workbook.Result result =
                kata("test", "blocks", "--json").exits(0).warns("JUnit tests: 7 passed, 0 failed, 1 skipped");
        assertEquals("passed 7 0", fields(result, COUNTS));
    }

    @Test
    void aRedTestComesFirstWithItsLineAndItsArraysDrawn() {
        save("Solution.java", SHORT_FALL);
        Path tests = saveTests("""
                @Test void aBlockFallsTwoCells() {
                    char[][] cells = {{'K'}, {'.'}, {'.'}};
                    System.out.println("before the fall");
                    new Solution().letFall(cells);
                    assertArrayEquals(new char[][] {{'.'}, {'.'}, {'K'}}, cells);
                }
                """);
        String screen = kata("test", "blocks")
                .exits(1)
                .draws("""
                JUnit test: GameTest > aBlockFallsTwoCells
                %s:3

                  char[][] cells = {{'K'}, {'.'}, {'.'}};
                  System.out.println("before the fall");
                  new Solution().letFall(cells);
                > assertArrayEquals(new char[][] {{'.'}, {'.'}, {'K'}}, cells);

                  Expected   Yours
                      0          0
                  0 | .      0 | .
                  1 |[.]     1 |[K]
                  2 |[K]     2 |[.]
                """.formatted(tests))
                .says("before the fall")
                .out();
        assertFalse(screen.contains("The reference fails") || screen.contains("Scenario:"), screen);
    }

    @Test
    void aKataIsNotPassedWhileATestIsRedAndAWrongTestIsBlamed() {
        Path tests = saveTests("@Test void wrong() { assertEquals(5, play(\"KK\", \"KK\"), \"one square\"); }");
        kata().says(
                        "one square Expected 5, but yours is 4.",
                        "The reference fails this test too",
                        "Fix the test at " + tests + ":3");
        kata("list").says("1 red JUnit test");
    }

    @Test
    void aRedTestOfAHelperPointsToTheHelper() {
        Path helper = save("Twice.java", "package blocks; class Twice { static int of(int n) { return n; } }");
        saveTests("@Test void twice() { assertEquals(4, Twice.of(2)); }");
        kata().says("Expected 4, but yours is 2.", "Edit " + helper);
    }

    @Test
    void aTestInsideTheSolutionRunsAndIsGraded() {
        save("Solution.java", solutionWith("""
                @org.junit.jupiter.api.Test void inside() {
                    org.junit.jupiter.api.Assertions.assertEquals(6, solution(2, 3, new String[] {"KKK", "KKK"}));
                }"""));
        assertEquals("passed 1 0", fields(kata("test", "blocks", "--json").exits(0), COUNTS));
        kata("grade", "blocks").says("counts four blocks for each square");
    }

    @Test
    void aTestOfWhatIsNotWrittenYetIsACompileError() {
        Path tests = saveTests("@Test void next() { assertArrayEquals(new int[0], new Solution().heights()); }");
        Workbook.Result result = kata("test", "blocks", "--json").exits(1).warns(tests + ":3: cannot find symbol");
        assertEquals("compile-error 0 1", fields(result, COUNTS));
        assertFalse(result.err().contains("Probe"), result.err());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @Test void a() { System.exit(0); }                                  | crash   | so fix the test
            @Test void a() throws Exception { System.in.read(); }               | crash   | read standard input
            @BeforeAll static void a() { play(); } @Test void b() {}            | crash   | ArrayIndexOutOfBounds
            @Test void a() { assertEquals(1, play("K")); }                      | wrong   | is outside the puzzle
            @Test void a() { assert play("KL", "LK") > 0 : "none popped"; }     | wrong   | none popped
            @Test void a() { assertEquals(new int[] {1}, new int[] {1}); }      | wrong   | Use assertArrayEquals
            """)
    void accidentsInATestAreExplained(String members, String verdict, String words) {
        saveTests(members);
        assertEquals(
                verdict + " 0 1",
                fields(kata("test", "blocks", "--json").exits(1).warns(words), COUNTS));
    }

    @Test
    void anEndlessTestTimesOutAtItsLine() {
        // The start of JUnit counts too, and that is slow on Windows.
        Path tests = saveTests("@Test void forever() {\n while (Math.abs(1) > 0) {} }");
        Workbook.Result result = Workbook.withTime(
                limit -> OS.WINDOWS.isCurrentOs() ? limit : Duration.ofSeconds(2),
                "test",
                "blocks",
                "--json",
                "--dir",
                dir);
        assertEquals(
                "timeout 0 1",
                fields(result.exits(1).warns("GameTest > forever", "so fix the test", tests + ":4"), COUNTS));
    }

    @Test
    void namedFeaturesAndOtherSolversRunNoTests(@TempDir Path elsewhere) {
        saveTests("@Test void red() { fail(); }");
        kata("test", "blocks", "features/blocks/03-falling.feature").exits(0);
        kata("test", "blocks", "--reference").exits(0);
        kata("test", "blocks", "--solution", write(elsewhere.resolve("Other.java"), RIGHT))
                .exits(0);
    }
}
