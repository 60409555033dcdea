package workbook.ui.book;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static workbook.cli.Workbook.write;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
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
        assertEquals(List.of("grid", "The answer"), texts("#by-the-rules figure:has(svg) figcaption"));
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

    @Test
    void aKatasPageHasThePictureOfTheRulesAndFitsEveryScreen() {
        Path file = write(dir.resolve("Walls.java"), Workbook.reference("pillars", "onFloor || onPillar", "onFloor"));
        Workbook.kata("why", file, "--reveal", "--html", dir.resolve("pillars.html"))
                .exits(1);
        for (int width : List.of(360, 768, 1024, 1440)) {
            setWidth(width);
            browser.get(dir.resolve("pillars.html").toUri().toString());
            assertEquals(true, browser.executeScript("return document.documentElement.scrollWidth <= " + width));
            assertFalse(texts("#by-the-rules svg").isEmpty());
            assertEquals(0L, browser.executeScript("return performance.getEntriesByType('resource').length"));
        }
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
