package workbook.scenarios.own;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import workbook.cli.CacheFolder;

/** A test or a scenario that does not run, or checks nothing, keeps the kata from being green. */
class UnrunTestsTest extends CacheFolder {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        own-tests/JUnit4Test.java         | JUnit4Test.java:1:      | org.junit.jupiter.api.Test
        own-tests/PrivateTest.java        | PrivateTest.java:9:     | Delete the word private
        own-tests/StaticTest.java         | StaticTest.java:9:      | Delete the word static
        own-tests/InnerTest.java          | InnerTest.java:10:      | Write @Nested
        features/capitals.FEATURE         | capitals.FEATURE:1:     | capitals.feature
        features/notepad.feature.txt      | notepad.feature.txt:1:  | Rename it to
        features/no-examples.feature      | no-examples.feature:2:  | has no "Examples:"
        own-tests/AssumingSteps.java own-tests/miss.feature        | miss.feature:3:            | checked nothing
        features/WhenSteps.java features/ends-in-when-en.feature   | ends-in-when-en.feature:2: | checks nothing
        features/WhenSteps.java features/ends-in-when-ko.feature   | ends-in-when-ko.feature:3: | checks nothing
        """)
    void theScreenSaysWhereAndWhatToChange(String files, String place, String change) throws IOException {
        add(files.split(" "));
        kata("test", "cache").exits(2).warns(place, change);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Ng.java            | import org.testng.annotations.Test; class Ng { @Test void a() {} }                    | imports org.testng
        Three.java         | import junit.framework.TestCase; class Three extends TestCase { void testA() {} }     | Use JUnit Jupiter
        Mocks.java         | import org.mockito.Mock; class Mocks { @org.junit.jupiter.api.Test void a() {} }      | Use only the JDK
        Spec.java.txt      | class Spec { @Test void a() {} }                                                      | save them as Spec.java
        Spec.JAVA          | class Spec { @Test void a() {} }                                                      | save them as Spec.java
        Copied.java        | class Solution { @org.junit.jupiter.api.Test void a() {} }                            | has a class Solution too
        BrokenTest.java    | class BrokenTest { int x = ; }                                                        | does not compile
        MainTest.java      | class MainTest { public static void main(String[] args) {} }                          | has no test that runs
        """)
    void aFileThatLooksLikeATestMustRun(String name, String text, String change) throws IOException {
        Path file = save(name, text);
        kata("test", "cache").exits(2).warns(file + ":1: ", change);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        @Test int a() { return 1; }                                          | must be void
        @Nested private class In { @Test void a() {} }                       | its class is private
        abstract static class Base { @Test void a() {} }                     | no class that runs inherits it
        Object made = new Object() { @Test void a() {} };                    | inside a method or an expression
        void forgotten() { assertEquals(99, miss()); }                       | Write @Test above it
        @DisplayName("a @ b") void solution() { assertEquals(99, new Solution().solution(1, null)); } | Write @Test above it
            @ValueSource(ints = 9) void a(int time) { assertEquals(time, miss()); } | Write @ParameterizedTest
            @Test void a() { new org.assertj.core.api.SoftAssertions().assertThat(miss()).isEqualTo(99); } | call assertAll()
            @Test void a() { assertAll(() -> assertThat(miss() == 99)); }        | alone checks nothing
            @Test void a() { DynamicTest.dynamicTest("b", () -> fail()); }       | Write @TestFactory
            @BeforeAll void a() {}                                               | must be static
            @Test void a() { assertThat(miss() == 99); }                          | alone checks nothing
        @Test void a() { Assumptions.assumeTrue(miss() == 99); }             | An assumption failed
        """)
    void aGreenTestDoesNotCoverForItsNeighbour(String member, String change) throws IOException {
        Path file = saveTests(member + "\n@Test void green() { assertEquals(5, miss()); }");
        kata("test", "cache").exits(2).warns(file + ":2: ", change);
    }

    @Test
    void testsAndFeaturesInSubfoldersRun() throws IOException {
        add("features/sub/wrong.feature");
        kata("test", "cache").exits(1).says("sub/wrong.feature");
        Files.delete(file("sub/wrong.feature"));
        save(
                "deep/er/Spec.java",
                "package cache.deep.er; class Spec { @org.junit.jupiter.api.Test void a() { assert false; } }");
        kata("test", "cache").exits(1).says("JUnit test: Spec > a", "deep/er/Spec.java:1");
    }

    @Test
    void whatIsInheritedOrSwitchedOffOrKeptAsABackupDoesNotBlock() throws IOException {
        saveTests("""
            static class Sub extends BaseTest { @Override @Test void replaced() { check(); } }
            static void check() { var result = assertThat(miss()); result.isEqualTo(5); }
            @Disabled @Test private void hidden() { fail(); }
                @Test void soft() { var softly = new org.assertj.core.api.SoftAssertions(); softly.assertThat(miss()).isEqualTo(5); softly.assertAll(); }
                @Nested @ParameterizedClass @ValueSource(ints = 5) class Each { @Parameter int time; @Test void a() { assertEquals(time, miss()); } }
                @Disabled @Test void off() { fail(); }""");
        save(
                "BaseTest.java",
                "import org.junit.jupiter.api.Test; abstract class BaseTest { @Test void inherited() { MissTest.check(); } @Test void replaced() {} }");
        for (String name : List.of("old.feature~", "old.feature.bak", ".hidden.feature")) {
            save(name, Files.readString(CASES.resolve("features/capitals.FEATURE")));
        }
        save("notes.txt", "Try a size of 0.");
        save("old/Idea.java", "class Idea {}");
        kata("test", "cache").exits(0).says("JUnit tests: 4 passed, 0 failed, 1 skipped");
    }

    @Test
    void aFeatureThatNotepadSavedAsTextIsNoticed() throws IOException {
        save("cases.txt", Files.readString(CASES.resolve("features/capitals.FEATURE")));
        kata("test", "cache").exits(2).warns("Rename it to " + file("cases.feature"));
    }

    @Test
    void afterAStarTheDefinitionSaysWhetherAStepChecks() throws IOException {
        add("features/WhenSteps.java", "own-tests/AssertJSteps.java");
        save("stars.feature", "Feature: Stars\nScenario: One\n* one miss costs 5\n* I do nothing");
        kata("test", "cache").exits(2).warns("checks nothing");
        save("stars.feature", "Feature: Stars\nScenario: One\n* I do nothing\n* one miss costs 5");
        kata("test", "cache").exits(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"own-tests/JUnit4Test.java", "own-tests/PrivateTest.java"})
    void noOtherCommandCallsTheKataPassed(String name) throws IOException {
        add(name);
        kata().exits(2);
        kata("list").says("City Cache                  cannot be run");
        assertEquals(
                1,
                kata("grade", "cache", "--json").exits(1).json().get("invalid").size());
    }

    @Test
    void aKoreanTemplateCompilesAndAnEmptyStepChecksNothing() throws IOException {
        save("my.feature", "# language: ko\n기능: 캐시\n시나리오: 하나\n그러면 5초가 걸린다");
        String template = kata("steps", "cache", "--snippets").exits(0).out();
        save("MySteps.java", template);
        kata("test", "cache").exits(2).warns("still pending");
        save("MySteps.java", template.replaceAll("throw new .*;", ""));
        kata("test", "cache").exits(2).warns("a Then step that has an assertion");
    }
}
