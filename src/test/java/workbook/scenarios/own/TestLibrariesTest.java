package workbook.scenarios.own;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import workbook.cli.BlocksFolder;
import workbook.cli.CacheFolder;
import workbook.cli.Workbook;

/** AssertJ and the features of Jupiter work in a learner's tests as their own manuals say. */
class TestLibrariesTest extends CacheFolder {
    @Test
    void aRedAssertjTestIsRed() throws IOException {
        add("own-tests/AssertJTest.java");
        Workbook.Result result =
                kata("test", "cache", "--json").exits(1).warns("AssertJTest > red", "expected: 99", "but was: 5");
        assertFalse(result.err().contains("printed"), result.err());
        assertEquals("wrong 1", BlocksFolder.fields(result, "verdict", "testsFailed"));
    }

    @Test
    void assertjWorksInStepsAndEarnsAGrade() throws IOException {
        add("own-tests/AssertJSteps.java", "own-tests/miss.feature");
        kata("test", "cache", file("miss.feature")).exits(0).says("1 passed");
        saveTests(
                "@Test void hit() { org.assertj.core.api.BDDAssertions.then(new Solution().solution(1, new String[] {\"a\", \"a\"})).isEqualTo(6); }");
        JsonNode grade = kata("grade", "cache", "--json").exits(1).json();
        assertEquals(0, grade.get("invalid").size());
        assertTrue(grade.get("caught").toString().contains("hit-is-free"), grade::toString);
    }

    @Test
    void assertjsArraysAreDrawn() throws IOException {
        saveTests(
                "@Test void a() { assertThat(new int[][] {{1, miss()}}).as(\"times\").isEqualTo(new int[][] {{1, 6}}); }");
        kata("test", "cache").exits(1).says("Expected", "Yours", "times Row 0, column 1 should be 6 but yours is 5");
    }

    @Test
    void aCsvFileBesideTheTestIsAResource() throws IOException {
        add("own-tests/CsvFileTest.java", "own-tests/times.csv");
        saveTests(
                "@ParameterizedTest @CsvFileSource(resources = \"/times.csv\") void a(String city, int time) { assertEquals(time, miss()); }");
        kata("test", "cache").exits(0).says("JUnit tests: 2 passed");
        save("times.csv", "a,6");
        kata("test", "cache").exits(1).says("JUnit tests: 0 passed, 2 failed");
    }

    @Test
    void aTestThatSetsItsOwnLimitGetsThatTime() throws IOException {
        add("own-tests/TimeoutTest.java");
        kata("test", "cache").exits(0).says("JUnit tests: 1 passed");
    }

    @Test
    void soDoesALimitOnAClassOrInAnAssertion() throws IOException {
        saveTests("""
            @Timeout(30) @Nested class Slow { @Test void a() throws Exception { Thread.sleep(2_200); } }
            @Test void b() { assertTimeout(java.time.Duration.ofSeconds(30), () -> Thread.sleep(2_200)); }""");
        Workbook.withTime(limit -> Duration.ofSeconds(2), "test", "cache", "--dir", dir)
                .exits(0)
                .says("JUnit tests: 2 passed");
    }

    @Test
    void swappedArgumentsDoNotMakeTheExpectedValueTheLearners() throws IOException {
        add("own-tests/SwappedTest.java");
        kata("test", "cache").exits(1).says("Expected 99, but yours is 5.", "the wrong way round");
    }

    @Test
    void whereTheSourceDoesNotTellNeitherValueIsCalledTheLearners() throws IOException {
        saveTests("@Test void a() { int one = miss(), other = 99; assertEquals(one, other); }");
        assertFalse(kata("test", "cache")
                .exits(1)
                .says("The assertion expects 5, but gets 99.")
                .out()
                .contains("yours"));
    }
}
