package workbook.ui.book;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import workbook.check.why.FixSearch;
import workbook.cli.Workbook;

class TracePageInBrowserTest extends InBrowser {
    private static final String MARKUP = "</script><img src=x onerror=alert(1)>";

    @TempDir
    static Path dir;

    @BeforeAll
    static void writeThePage() {
        Path file = write(dir.resolve("Mine.java"), """
                class Solution {
                    int solution(int[][] grid) {
                        int sum = 0;
                        grid[0][1] = twice(grid[0][0]);
                        System.out.print("%s");
                        if (sum > 0)
                            sum--;
                        return sum;
                    }
                    int twice(int x) {
                        return 2 * x;
                    }
                }""".formatted(MARKUP));
        Path examples = write(dir.resolve("examples.txt"), "grid\tresult\n[[4,1],[0,0]]\t5\n");
        Workbook.kata("why", file, "--examples", examples, "--html", dir.resolve("why.html"))
                .exits(1);
    }

    @Test
    void itStepsForwardsAndBackWithTheLineTheVariablesAndTheGrids() {
        browser.get(dir.resolve("why.html").toUri().toString());
        assertEquals("solution([[4,1],[0,0]]) is called.", text("#event"));
        assertEquals(List.of("grid[row][column]", "The answer"), texts("#by-the-rules figure:has(svg) figcaption"));
        assertEquals(List.of("7"), texts(".never span"));

        WebElement next = browser.findElement(By.id("next"));
        next.click();
        next.sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        assertEquals(List.of("solution([[4,1],[0,0]]), line 4", "twice(4), line 11"), texts("#calls li"));
        next.sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        assertEquals("twice(4) returns 8.", text("#event"));
        next.click();
        assertEquals("5", text(".now span"));
        assertEquals(List.of("8"), texts("#grids .changed"));
        assertEquals("", text("#printed"));
        next.click();
        assertEquals(MARKUP, text("#printed"));

        browser.findElement(By.id("back")).click();
        assertEquals("", text("#printed"));
        browser.findElement(By.id("at-0-4")).click();
        assertEquals(List.of("4", "1", "0", "0"), texts("#grids td"));
        assertEquals("sum = 0", text("#values .changed"));
        browser.findElement(By.id("over")).click();
        assertEquals("5", text(".now span"));
        next.sendKeys(Keys.END);
        assertEquals("solution([[4,1],[0,0]]) returns 0.", text("#event"));
        assertEquals(List.of(), texts("img"));
    }

    @ParameterizedTest
    @MethodSource("katas")
    void aKatasPageFitsEveryScreenAndKeepsItsKeysAfterAnyClick(String kata) {
        String crash = "if (\"a\".length() == 1) throw new IllegalStateException(\"%s\");".formatted(MARKUP);
        Path file = write(
                dir.resolve("Crash.java"),
                Workbook.reference(kata).replaceFirst("( solution\\(.*\\{)", "$1\n" + crash));
        openPageOf(file);
        assertEquals(List.of(crash), texts(".threw code"));
        assertTrue(
                text("#findings").contains(MARKUP)
                        && texts("#findings pre").toString().contains("Crash.java:"),
                text("#findings"));
        assertEquals(List.of(), texts("img"));
        assertFalse(texts("#by-the-rules svg").isEmpty());
        assertEquals(0L, browser.executeScript("return performance.getEntriesByType('resource').length"));
        for (String place : List.of(
                "h1", "#findings p", "#event", "#state h2", "#lines h2", "#by-the-rules figcaption", "#slider")) {
            browser.findElement(By.cssSelector(place)).click();
            press(Keys.HOME, Keys.ARROW_RIGHT);
            assertTrue(text("#place").startsWith("Step 2 of"), place);
            press("O");
            assertFalse(text("#place").startsWith("Step 2 of"), place);
        }
        Layout.requireNoOverflow();
    }

    @Test
    void itHasTheCluesOfTheTerminalAndSaysWhenTheCodePasses() throws IOException {
        Path trains = Path.of("docs/examples/trains");
        Files.copy(
                trains.resolve("README.md"),
                Files.createDirectories(dir.resolve("trains")).resolve("README.md"));
        Path mine = Files.copy(trains.resolve("Mine.java"), dir.resolve("trains/Mine.java"));
        Object[] why = {"why", mine, "--against", trains.resolve("Right.java"), "--html", dir.resolve("trains.html")};
        Workbook.kata(why).exits(1);
        browser.get(dir.resolve("trains.html").toUri().toString());
        assertTrue(text("#findings").contains("times is sorted") && text("#fix").contains("small edit"));
        write(mine, Files.readString(mine).replace("int shortest", "java.util.Arrays.sort(times); int shortest"));
        Workbook.kata(why).exits(0);
        browser.navigate().refresh();
        assertEquals("Your code passes now", text("h1"));
    }

    @Test
    void collectionsLookLikeWhatTheyAreAndALargeArrayShowsWhereItChanges() {
        openPageOf(write(dir.resolve("Things.java"), """
                import java.util.*;
                class Solution {
                    int solution(int cacheSize, String[] cities) {
                        Map<String, Integer> map = new HashMap<>(Map.of("<b>", 1));
                        Set<Integer> set = new TreeSet<>(Set.of(7, 5));
                        Queue<Integer> queue = new ArrayDeque<>(List.of(1, 2));
                        List<Integer> list = new ArrayList<>(List.of(9));
                        int[] flat = new int[5000], near = new int[90];
                        int[][] wide = new int[300][300];
                        list.replaceAll(item -> item + 1);
                        flat[4000] = 3;
                        near[80] = 4;
                        wide[200][100] = 5;
                        queue.add(queue.remove() + 7);
                        return -1;
                    }
                }"""));
        browser.findElement(By.id("at-0-10")).click();
        while (!text("#event").contains("lambda")) {
            press(Keys.ARROW_RIGHT);
        }
        assertEquals("A lambda in solution is called.", text("#event"));
        browser.findElement(By.id("at-0-15")).click();
        assertEquals(
                List.of(
                        "cities",
                        "map: a map (1 item)",
                        "set: a set (2 items)",
                        "queue: a queue, with its front first (2 items)",
                        "list: a list (1 item)",
                        "flat (part of 5000)",
                        "near (part of 90)",
                        "wide (part of 300 x 300)"),
                texts("#grids figcaption"));
        assertEquals(List.of("\"<b>\"", "1", "5", "7", "2", "8", "10"), texts("#grids .items > *"));
        assertEquals(List.of("8"), texts("#grids .changed"));
        assertEquals(List.of("3", "4", "5"), texts("#grids figure ~ figure td:not(.blank)"));
        assertTrue(texts("#grids th").containsAll(List.of("4000", "80", "200", "100")));
        Layout.requireNoOverflow();
    }

    /** The search for a fix gets no time. */
    private static void openPageOf(Path file) {
        Workbook.withTime(
                        limit -> limit.equals(FixSearch.TIME_ALLOWED) ? Duration.ZERO : limit,
                        "why",
                        file,
                        "--html",
                        dir.resolve("other.html"))
                .exits(1);
        setWidth(1440);
        browser.get(dir.resolve("other.html").toUri().toString());
    }

    private static String text(String selector) {
        return browser.findElement(By.cssSelector(selector)).getText();
    }

    private static List<String> texts(String selector) {
        return browser.findElements(By.cssSelector(selector)).stream()
                .map(WebElement::getText)
                .toList();
    }
}
