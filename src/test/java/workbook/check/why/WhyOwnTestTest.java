package workbook.check.why;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.kata;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import workbook.cli.BlocksFolder;
import workbook.cli.Workbook;

/** {@code kata why} on a red JUnit test, or on a scenario that is red in a step of the learner's. */
class WhyOwnTestTest extends BlocksFolder {
    private static final String COUNTER = """
            package count;
            class Counter {
                int total;
                void add(int n) {
                    if (n < 0) throw new IllegalArgumentException();
                    %s
                }
                int total() { return total; }
            }""";

    @TempDir
    Path elsewhere;

    @Test
    void aRedTestIsTracedAndItsFixKeepsOurScenariosGreen() {
        save("Solution.java", solution("r >= 0; r--", "r > 0; r--"));
        saveTests(
                "@Test void falls() { char[][] cells = {{'A'}, {'.'}}; new Solution().letFall(cells); assertEquals('A', cells[1][0]); }");
        Workbook.Result why = kata("why", "blocks", "--json").exits(1);
        why.warns(
                "JUnit test: GameTest > falls",
                "The first call of letFall whose result differs",
                "r >= 0; r--",
                "this test passes");
        assertEquals(
                "letFall",
                why.json()
                        .get("trace")
                        .valueStream()
                        .map(step -> step.get("method").asString())
                        .filter(name -> !name.equals("Solution"))
                        .findFirst()
                        .orElseThrow());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        total -= n;                | total += n;
        total <<= n;               | total += n;
        total += 6 / (n - 3);      | ''
        """)
    void inAKataWithoutAReferenceItFollowsEveryCallOfTheTest(String line, String fixed) throws IOException {
        startCounter(line);
        Files.writeString(dir.resolve("count/CounterTest.java"), """
                package count;
                import static org.junit.jupiter.api.Assertions.*;
                class CounterTest {
                    @org.junit.jupiter.api.Test void adds() {
                        Counter counter = new Counter();
                        assertThrows(IllegalArgumentException.class, () -> counter.add(-1));
                        counter.add(2);
                        counter.add(3);
                        assertEquals(5, counter.total());
                    }
                }""");
        JsonNode why = alone("why", "count", "--json")
                .exits(1)
                .warns("JUnit test: CounterTest > adds", fixed)
                .json();
        assertEquals(
                Set.of(0),
                why.get("trace")
                        .valueStream()
                        .map(step -> step.get("depth").asInt())
                        .collect(Collectors.toSet()));
        assertTrue(
                why.get("trace").valueStream().anyMatch(step -> step.get("line").asInt() == 6));
    }

    @Test
    void aScenarioWithMyOwnStepsGetsALoopThatEndsAtAnotherVariable() throws IOException {
        startCounter("for (int i = 0; i < 7 * 7; i++) total++;");
        Files.writeString(
                dir.resolve("count/add.feature"),
                "Feature: Add\nScenario: Two\nThen 2 makes 3\nScenario: Five\nThen 5 makes 6");
        Files.writeString(dir.resolve("count/MySteps.java"), """
                package count;
                public class MySteps {
                    @io.cucumber.java.en.Then("{int} makes {int}") public void makes(int n, int total) {
                        Counter counter = new Counter();
                        counter.add(n);
                        org.junit.jupiter.api.Assertions.assertEquals(total, counter.total());
                    }
                }""");
        alone("why", "count", "--reveal")
                .exits(1)
                .says("Scenario: Two", "> Then 2 makes 3", "Expected 3, but yours is 49.", "i < n + 1; i++");
    }

    private void startCounter(String line) throws IOException {
        Path folder = elsewhere.resolve("count");
        Files.writeString(Files.createDirectory(folder).resolve("README.md"), "# Count");
        alone("start", folder).exits(0);
        Files.writeString(dir.resolve("count/Counter.java"), COUNTER.formatted(line));
    }

    private Workbook.Result alone(Object... args) {
        return Workbook.alone(
                Stream.concat(Stream.of(args), Stream.of("--dir", dir)).toArray());
    }
}
