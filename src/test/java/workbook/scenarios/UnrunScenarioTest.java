package workbook.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static workbook.cli.Workbook.kata;
import static workbook.cli.Workbook.write;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import workbook.cli.Workbook;

/** What Gherkin would pass over in silence is an error with its line. */
class UnrunScenarioTest {
    private static final String STEPS = """
            GIVEN the sequence 2 2 3 4 9
            WHEN I look for a run that sums to 7
            THEN the answer is the run from 2 to 3
            """;
    private static final String ENGLISH = steps("Given ", "When ", "Then ");
    private static final String KOREAN = steps("조건 ", "만일 ", "그러면 ");
    private static final String STARS = steps("* ", "* ", "* ");
    private static final String GOOD = "Scenario: good\n" + ENGLISH;

    @TempDir
    Path dir;

    static Stream<Arguments> slips() {
        return Stream.of(
                arguments("Feature: Sums\nScenario one\nGiven a step of my own\n" + GOOD, 2, "including the colon"),
                arguments("# language: ko\n기능: 합\n시나리오 하나\n" + KOREAN + "시나리오: 둘\n" + KOREAN, 3, "\"시나리오:\""),
                arguments(
                        "Feature: Sums\nScenario one\n" + STARS + "Scenario: two\n" + STARS, 2, "including the colon"),
                arguments(
                        "Feature: Sums\n" + GOOD + "Scenario Outline: more\n" + ENGLISH.replace("7", "<k>")
                                + "Examples:\n| 7 |\n",
                        11,
                        "no row under its header"),
                arguments(
                        "Feature: Sums\nBackground:\ngiven the sequence 1 1 1 1 1\n" + GOOD,
                        3,
                        "This step would never run"),
                arguments("""
                        Feature: Sums
                        Scenario: two sequences
                        Given the sequence 1 1 1 1 1 1 1
                        When I take the run from 0 to 6
                        And I drop values from its left until it sums to at most 1
                        Given the sequence 2 2 2 2 2
                        Then it starts at index 0
                        """, 7, "When I take the run"));
    }

    @ParameterizedTest
    @MethodSource("slips")
    void aSlipIsAnErrorWithItsLine(String feature, int line, String cause) {
        test(feature).exits(2).warns("mine.feature:" + line + ":", cause);
    }

    @Test
    void aDialectWithAHyphenInItsNameRuns() {
        test("# language: zh-CN\n功能: 和\n场景: 一\n" + steps("假如", "当", "那么"))
                .exits(0)
                .says("1 passed");
    }

    @Test
    void ordinaryProseStaysProse() {
        test("Feature: Sums\nWhen a run is too large, it gets shorter.\n* Short runs win.\nScenarios follow.\n" + GOOD)
                .exits(0)
                .says("1 passed");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aPipeInAFolderOfFeaturesIsNotWaitedFor() throws Exception {
        write(dir.resolve("mine.feature"), "Feature: Sums\n" + GOOD);
        assertEquals(
                0,
                new ProcessBuilder("mkfifo", dir.resolve("x.feature").toString())
                        .start()
                        .waitFor());
        kata("test", "sequence", "--reference", dir).exits(0).says("1 passed");
    }

    private static String steps(String given, String when, String then) {
        return STEPS.replace("GIVEN ", given).replace("WHEN ", when).replace("THEN ", then);
    }

    private Workbook.Result test(String feature) {
        return kata("test", "sequence", "--reference", write(dir.resolve("mine.feature"), feature));
    }
}
