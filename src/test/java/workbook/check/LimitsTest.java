package workbook.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import workbook.cli.CacheFolder;
import workbook.cli.Workbook;
import workbook.code.Reason;
import workbook.code.sandbox.SpareJvms;
import workbook.code.sandbox.Submission;
import workbook.code.sandbox.Workshop;

/** Slow code is slow on every computer, and right code has room. */
class LimitsTest {
    private static final Path SOLUTIONS = CacheFolder.CASES.resolve("solutions");

    @TempDir
    Path dir;

    @Test
    void thePlainLoopIsSlowHoweverMuchTimeItGets() {
        Workbook.withTime(
                        limit -> limit.multipliedBy(1_000),
                        "check",
                        SOLUTIONS.resolve("AdvertPlainLoop.java"),
                        "--seed",
                        1)
                .exits(1)
                .says(
                        "slow (advert",
                        "no answer after 2,000,000,000 steps",
                        "AdvertPlainLoop.java:7",
                        "visits every second of every log");
    }

    @Test
    void aSimpleSolutionOfTheIntendedComplexityPasses() {
        String wholeWall = Workbook.reference("pillars", "if (!isStableAround(pillars, beams, x, y)) {", """
            boolean stable = true;
            for (int i = 0; i < pillars.length; i++)
                for (int j = 0; j < pillars.length; j++) stable &= isStableAround(pillars, beams, i, j);
            if (!stable) {""");
        Workbook.kata("check", Workbook.write(dir.resolve("Solution.java"), wholeWall), "--seed", 1)
                .exits(0);
    }

    @Test
    void stepsAreCountedInLoopsCallsAndStreamsAndCannotBeCaught() {
        String source =
                "class Solution { int solution(String s) { int sum = 0; try { for (int i = 0; i < 100; i++) sum += one(); } catch (Throwable any) {}"
                        + " return sum + java.util.stream.IntStream.range(0, 1000).sum(); } int one() { return 1; } }";
        try (Workshop workshop = Workshop.withChild(SpareJvms.WITH_FULL_TIME, () -> false)) {
            Submission file = workshop.submit(
                    Workbook.write(dir.resolve("Solution.java"), source),
                    Workbook.named("compression").solution());
            Object[] input = {"a"};
            // The constructor and solution, 100 turns with a call each, and 1,000 items.
            assertEquals(
                    2 + 200 + 1_000,
                    file.measured(input, Duration.ofSeconds(10), 1_202).steps());
            assertTrue(file.measured(input, Duration.ofSeconds(10), 50).failsWith(Reason.OUT_OF_STEPS));
        }
    }

    @Test
    void theHeapAllowsWhatTheJudgeAllows() {
        Workbook.kata("check", SOLUTIONS.resolve("Holds700Mb.java"), "--seed", 1)
                .exits(0);
    }
}
