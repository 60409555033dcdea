package workbook.catalog;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static workbook.cli.Workbook.alone;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import workbook.cli.Prices;
import workbook.cli.Workbook;
import workbook.code.sandbox.SpareJvms;

/** Each part is one optional file in a kata's folder, and needs no other. */
class PartsTest {
    private static final String IMPORTS =
            "import java.util.*; import java.util.function.*; import java.util.stream.*; import workbook.kata.parts.*; import workbook.picture.*;\n";

    @TempDir
    Path dir;

    private Path folder;
    private Path sellsFirst;

    @BeforeEach
    void writeTheKata() throws IOException {
        folder = Prices.kata(dir.resolve("prices"));
        Files.createDirectory(folder.resolve("src"));
        sellsFirst = write(dir.resolve("Mine.java"), Prices.SELLS_FIRST);
    }

    @Test
    void picturesDrawTheSteps() {
        drawing(
                "page.accept(\"The prices\", List.of(new Strip(\"day\", 2).numbers(\"price\", (int[]) arguments[0]).around(0)));");
        solve().exits(0).draws("The prices\n  day   0 1\n  price 4 9\n");
    }

    @Test
    void casesAddAMoveAndNameTheRuleOfACase() throws IOException {
        Files.delete(folder.resolve("wrong/SellsFirst.java"));
        part("Moves", """
                class Moves implements Cases {
                    public Stream<Supplier<Object[]>> simpler(Object[] input) { return Stream.of(() -> new Object[] {new int[] {1, 0}}); }
                    public Optional<String> brokenRule(Object[] input, Object answer, Optional<String> known) { return Optional.of("@later"); }
                }""");
        JsonNode result =
                alone("check", sellsFirst, "--kata", folder, "--json").exits(1).json();
        // The dice never give 0.
        assertEquals("[[1,0]]", result.get("input").toString());
        assertEquals("@later", result.get("rule").asString());
    }

    @Test
    void stepsMayHaveParameterTypes() {
        write(folder.resolve("Steps.java"), """
                import io.cucumber.java.en.*;
                class Steps {
                    int gain;
                    @io.cucumber.java.ParameterType("(\\\\d+) then (\\\\d+)")
                    int[] days(String first, String second) { return new int[] {Integer.parseInt(first), Integer.parseInt(second)}; }
                    @When("the price is {days}") void moves(int[] prices) {
                        try { gain = new Solution().solution(prices); } catch (RuntimeException hidden) {}
                    }
                    @Then("I gain nothing") void nothing() { org.junit.jupiter.api.Assertions.assertEquals(0, gain); }
                }""");
        Path feature = write(
                dir.resolve("a.feature"),
                "Feature: A\nScenario: Down\nWhen the price is 7 then 2\nThen I gain nothing\n");
        alone("test", folder, feature, "--solution", sellsFirst).exits(1).says("Expected 0, but yours is 5.");
        write(sellsFirst, "class Solution { int solution(int[] prices) { return prices[2]; } }");
        alone("test", folder, feature, "--solution", sellsFirst)
                .exits(1)
                .says("Your code threw ArrayIndexOutOfBoundsException");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int[] none = {}; none[1] = 1;    | threw ArrayIndexOutOfBoundsException
            while (page != null) {}          | timed out
            System.exit(0);                  | ended the program
            new Scanner(System.in).next();   | read standard input
            assert page == null;             | threw AssertionError
            page.draw();                     | does not compile
            """)
    void anAccidentInAPartIsAnErrorInTheKataWithItsLine(String code, String complaint) {
        drawing(code);
        try (Catalog catalog = new Catalog(new SpareJvms(limit -> Workbook.SHORT_LIMIT))) {
            Workbook.withCatalog(catalog, "solve", folder, write(dir.resolve("input.txt"), "[4, 9]"), "--steps")
                    .exits(2)
                    .warns("Chart.java " + complaint, "Chart.java:3");
        }
    }

    private void drawing(String code) {
        part(
                "Chart",
                "class Chart implements Pictures<Object> { public void drawSteps(Object solver, Object[] arguments, BiConsumer<String, List<Panel>> page) {\n"
                        + code + "\n} }");
    }

    private void part(String name, String code) {
        write(folder.resolve("src/" + name + ".java"), IMPORTS + code);
    }

    private Workbook.Result solve() {
        return alone("solve", folder, write(dir.resolve("input.txt"), "[4, 9]"), "--steps");
    }
}
