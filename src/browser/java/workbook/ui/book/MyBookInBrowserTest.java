package workbook.ui.book;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import workbook.cli.Workbook;

/** The book of a learner who has something else wrong in each kata. */
class MyBookInBrowserTest extends InBrowser {
    @TempDir
    static Path dir;

    @BeforeAll
    static void writeTheBook() {
        save("pillars", "nearX <= x + 1", "nearX <= Math.min(x + 1, pillars.length - 2)");
        save("blocks", "popped++;", "popped++");
        save("sequence", "first++;", "first += 0;");
        save("buildings", "void sweepRows(int[][] marks) {", "void sweepRows(int[][] marks) { marks[0][0]++;");
        save("advert");
        Workbook.write(
                dir.resolve("advert/bad.feature"), "Feature: Bad\nScenario without a colon\nGiven the marks 0 0");
        Workbook.kata("start", "cache", "--dir", dir).exits(0);
        Workbook.typing("q\n", "watch", "pillars", "--dir", dir);
        Workbook.kata("book", "--mine", "--out", dir.resolve("book"), "--dir", dir)
                .exits(0);
    }

    @Test
    void theIndexTellsEachTroubleApart() {
        visit("book/index.html");
        List<String> states = shown(".status > p:first-child b");
        assertEquals(
                List.of(
                        "✗ Breaks 2 rules.",
                        "⚠ A feature has an error.",
                        "✗ Breaks N rules.",
                        "✗ Does not finish.",
                        "⚠ Does not compile.",
                        "○ A method is not written yet.",
                        "– Not started.",
                        "– Not started."),
                states.stream().map(state -> state.replaceFirst("\\d\\d", "N")).toList());
        String page = shown("body").get(0);
        Stream.of("';' expected", "first += 0;", "Next, write placeOf.", "bad.feature:2", "44 of 44 examples passed")
                .forEach(reason -> assertTrue(page.contains(reason), reason));
    }

    @Test
    void aMistypedFolderIsNamed() {
        Workbook.kata("book", "--mine", "--out", dir.resolve("lost"), "--dir", dir.resolve("practise"))
                .exits(0)
                .warns("There is no folder");
        visit("lost/index.html");
        assertTrue(shown("main > .broken").get(0).contains("There is no folder " + dir.resolve("practise")));
        assertEquals(Set.of("⚠ No practice folder."), Set.copyOf(shown(".status b")));
    }

    @Test
    void aRedRuleIsOneClickFromTheIndexAndIsDrawn() {
        String rule = "A removal must not leave a part on the right edge floating";
        visit("book/index.html");
        browser.findElement(By.partialLinkText(rule)).click();
        assertEquals(List.of(rule), shown(":target h3"));
        assertTrue(shown("nav a.to-failed").contains(rule));
        assertTrue(shown("nav summary.to-failed").contains("8. Removing at the edges"));
        assertEquals(List.of("By the rules", "What your code did"), shown(":target article:first-of-type h5"));
        assertEquals(
                List.of("By the rules", "Your code"),
                shown(":target article:first-of-type aside figure:has(svg) figcaption"));
        assertEquals(
                true,
                browser.executeScript(
                        "return document.querySelector(':target .failed').getBoundingClientRect().top < 300"));
    }

    @Test
    void theSavesOfTheLogAreShown() {
        visit("book/index.html");
        browser.findElement(By.linkText("Your last saves")).click();
        assertEquals(List.of("R"), shown(".saves i"));
    }

    @ParameterizedTest
    @ValueSource(strings = "index")
    @MethodSource("katas")
    void nothingOverflows(String page) {
        visit("book/" + page + ".html");
        Layout.requireNoOverflow();
    }

    @ParameterizedTest
    @MethodSource("katas")
    void aCrashInAFieldOpensNoChapterAboutTheMethod(String kata, @TempDir Path other) {
        Workbook.kata("start", kata, "--dir", other).exits(0);
        Workbook.write(
                other.resolve(kata + "/Solution.java"),
                Workbook.reference(kata, "class Solution {", "class Solution { int[] table = new int[-1];"));
        Workbook.kata("book", "--mine", "--out", other.resolve("book"), "--dir", other)
                .exits(0);
        browser.get(other.resolve("book/" + kata + ".html").toUri().toString());
        assertTrue(shown(".status").get(0).contains("new int[-1]"));
        assertEquals(List.of(), shown("#method h3"));
        assertEquals(
                List.of(),
                strings(
                        "return [...document.querySelectorAll('.status a')].filter(link => document.querySelector(link.hash).closest('#method')).map(link => link.hash)"));
    }

    private static void save(String kata, String... replacements) {
        Workbook.kata("start", kata, "--dir", dir).exits(0);
        Workbook.write(dir.resolve(kata + "/Solution.java"), Workbook.reference(kata, replacements));
    }

    private static void visit(String page) {
        setWidth(1024);
        browser.get(dir.resolve(page).toUri().toString());
    }
}
