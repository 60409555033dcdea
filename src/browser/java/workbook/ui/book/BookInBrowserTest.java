package workbook.ui.book;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import workbook.cli.Workbook;

class BookInBrowserTest extends InBrowser {
    @TempDir
    static Path book;

    @BeforeAll
    static void writeTheBook() {
        Workbook.kata("book", "--out", book).exits(0);
    }

    static Stream<String> pages() {
        return Stream.concat(Stream.of("index"), katas()).flatMap(page -> Stream.of(page, page + ".ko"));
    }

    @ParameterizedTest
    @MethodSource("katas")
    void theKeysWorkAfterAClickOnTheTitleOrTheTextOfAnExample(String kata) {
        visit(kata);
        List<WebElement> stepped = browser.findElements(By.cssSelector("#rules > section article:has(.steps)"));
        assumeFalse(stepped.isEmpty(), "Each example of this kata shows all its steps at once.");
        for (String part : List.of("h4", "li")) {
            WebElement example = stepped.get(0);
            browser.executeScript(
                    "document.activeElement.blur(); arguments[0].scrollIntoView({block: 'center'})", example);
            example.findElement(By.tagName(part)).click();
            press(Keys.HOME);
            assertTrue(example.findElement(By.tagName("output")).getText().startsWith("Step 1 of"));
            press(Keys.END);
        }
    }

    @ParameterizedTest
    @MethodSource("katas")
    void theSearchFindsTheWordsOfThePuzzleAndOfEachChapter(String kata) {
        visit(kata);
        List<String> passages = strings(
                "return [...document.querySelectorAll('.puzzle > ul > li, #rules > h2[id] + p')].map(each => each.innerText)");
        assertTrue(passages.size() >= 4, passages::toString);
        for (String passage : passages) {
            browser.executeScript(
                    "const box = document.querySelector('search input'); box.value = arguments[0]; box.oninput()",
                    passage);
            assertTrue(
                    strings("return [...document.querySelectorAll('search a')].map(link => link.href)").stream()
                            .anyMatch(link -> link.contains(kata + ".html#")),
                    passage);
        }
        setWidth(375);
        assertEquals(
                true,
                browser.executeScript(
                        "const box = document.querySelector('search > div').getBoundingClientRect(); return box.left >= 0 && box.right <= 375"));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void anAddressWithAPercentSignIsNoError(String page) {
        browser.get(book.resolve(page + ".html").toUri() + "#50%");
        browser.executeScript("location.hash = '%'");
        assertEquals(1, shown("h1").size());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        cache       | oldest-goes | The cache has size 2 | Jeju,miss 5,Seoul,10,Rome,15,20,dropped
        compression | last-piece  | Each ( ) is one run  | ab ab,2abc,written as
        reports     | each-user   | k is 1               | ann,reported by,yes,mails about
        """)
    void aPictureShowsTheStepsThatLeadToTheAnswer(String kata, String rule, String caption, String words) {
        visit(kata);
        String picture = strings(
                        "return [...document.querySelector(arguments[0]).querySelectorAll('use')].map(use => document.querySelector(use.getAttribute('href')).textContent + use.closest('figure').textContent)",
                        "#" + rule + " article")
                .toString();
        Stream.concat(Stream.of(caption), Stream.of(words.split(",")))
                .forEach(word -> assertTrue(picture.contains(word), word + " in " + picture));
    }

    @Test
    void aPageLinksToItsOtherLanguageWhereTheScriptsSpeakKoreanToo() {
        visit("blocks");
        browser.findElement(By.linkText("한국어")).click();
        assertTrue(shown("output").get(0).endsWith("단계"), shown("output")::toString);
        browser.executeScript("const box = document.querySelector('search input'); box.value = '기둥'; box.oninput()");
        assertTrue(strings("return [...document.querySelectorAll('search a')].map(link => link.href)")
                .get(0)
                .contains("pillars.ko.html"));
        browser.findElement(By.linkText("English")).sendKeys(Keys.ENTER);
        assertEquals(List.of("Friends 4 Block"), shown("h1"));
    }

    @Test
    void anExampleCanBeFoundAndSteppedThroughByKeysAlone() {
        visit("index");
        press("/", "seven rounds", Keys.ENTER);
        press(Keys.TAB, Keys.HOME);
        assertTrue(shown(":target output").get(0).startsWith("Step 1 of"));
    }

    @Test
    void anExampleIsSteppedThroughByButtonsAndKeys() {
        visit("blocks");
        WebElement example = browser.findElement(By.cssSelector("#cascade .steps"));
        assertEquals(List.of("Before", "The end: 8 blocks popped"), shown("#cascade-2 figcaption"));
        WebElement next = example.findElements(By.tagName("button")).get(1);
        next.click();
        assertEquals(List.of("Before", "1 square"), shown("#cascade-2 figcaption"));
        next.sendKeys(Keys.ARROW_RIGHT, Keys.ENTER);
        assertEquals(List.of("Before", "Blocks fall"), shown("#cascade-2 figcaption"));
        next.sendKeys(Keys.ARROW_LEFT);
        assertEquals(List.of("Before", "4 blocks pop"), shown("#cascade-2 figcaption"));
    }

    @Test
    void printShowsEveryFrame() {
        assumeTrue(browser instanceof ChromeDriver, "Only Chromium can pretend to print.");
        visit("blocks");
        ((ChromeDriver) browser).executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
        assertEquals(7, shown("#cascade-2 figcaption").size());
        ((ChromeDriver) browser).executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", ""));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void nothingOverflowsAndNoLinkIsBroken(String page) {
        visit(page);
        Layout.requireNoOverflow();
        List<String> links = strings("""
                return [...document.querySelectorAll('a, use')].map(link => link.getAttribute('href'))
                    .filter(to => !to.startsWith('https:') && !(to[0] == '#' && document.getElementById(to.slice(1))))""");
        assertFalse(links.isEmpty());
        links.forEach(link -> assertTrue(Files.isRegularFile(book.resolve(link)), link));
    }

    @ParameterizedTest
    @ValueSource(ints = {768, 1024})
    void anAdvertsDrawingStandsBesideItsText(int width) {
        visit("advert");
        setWidth(width);
        assertEquals(List.of(), strings("""
                return [...document.querySelectorAll('#rules > section article')].filter(example =>
                    example.querySelector('.frames').getBoundingClientRect().right > example.querySelector('ol').getBoundingClientRect().left)
                    .map(example => example.id)"""));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theMethodIsNotGivenAwayWithoutAClick(String page) {
        Pattern method = Pattern.compile(
                "(?i).*\\b(pointers?|imos|running sums?|sweep\\w*|four marks|sliding|put back|taken out|around a gap|goes to the end|moves to the end)\\b.*");
        visit(page);
        assertEquals(
                List.of(),
                shown("body").get(0).lines().filter(method.asMatchPredicate()).toList());
    }

    @Test
    void aLinkIntoTheMethodOpensItsFold() {
        visit("buildings");
        assertEquals(List.of(), shown("#four-corners h3"));
        browser.get(book.resolve("buildings.html").toUri() + "#four-corners");
        assertEquals(1, shown("#four-corners h3").size());
    }

    @Test
    void aLongGameKeepsEveryRoundAndEveryRow() {
        visit("blocks");
        List<String> cells = strings("""
                const game = [...document.querySelectorAll('article')].find(each => each.textContent.startsWith('Seven rounds'));
                return [...game.querySelectorAll('figure')].map(frame =>
                    [...frame.querySelectorAll('text:not([class])')].map(row => row.textContent).join('').replaceAll('×', ''))""");
        List<String> expected = new ArrayList<>();
        for (String left = "GGFFEEDDCCBBAAAABBCCDDEEFFGG"; !left.isEmpty(); ) {
            String popped = left.replaceFirst("(.)\\1{3}", "");
            expected.addAll(List.of(left, left, popped));
            left = popped;
        }
        expected.add("");
        assertEquals(expected, cells);
    }

    @Test
    void aCroppedPictureSaysSoAndShowsTheAttack() {
        visit("buildings");
        assertEquals(List.of(), strings("""
                return [...document.querySelectorAll('section figure')].filter(frame =>
                    /^An? (attack|heal)/.test(frame.lastChild.textContent) && !frame.querySelector('.outline')
                    || frame.firstChild.textContent.includes('…') != frame.lastChild.textContent.includes('(only '))
                    .map(frame => frame.closest('article').id)"""));
        assertTrue(
                shown("#rows-and-columns figcaption")
                        .contains(
                                "An attack of 1; 500 buildings stand (only rows 6 to 15 and columns 16 to 25 of 20 × 30 are drawn)"));
    }

    @Test
    void neighbouringLettersHaveDifferentColours() {
        visit("blocks");
        assertEquals(List.of(), strings("""
                return [...document.querySelectorAll('section svg')].filter(svg => {
                  const letters = {}, colours = {};
                  for (const row of svg.querySelectorAll('text:not([class])'))
                    row.getAttribute('x').split(' ').forEach((x, i) => letters[[x - 5, row.getAttribute('y') - 5]] = row.textContent[i]);
                  for (const boxes of svg.querySelectorAll('.box:not(.gone, .faint)'))
                    for (const [, x, y] of boxes.getAttribute('d').matchAll(/M(\\d+) (\\d+)/g)) colours[[x, y]] = getComputedStyle(boxes).fill;
                  return Object.keys(colours).some(cell => {
                    const [x, y] = cell.split(',').map(Number);
                    return !letters[cell] || [[x + 10, y], [x, y + 10]].some(next => colours[next] == colours[cell] && letters[next] != letters[cell]);
                  });
                }).map(svg => svg.closest('article').id)"""));
    }

    @Test
    void theLegendHasEverySignOfThePage() {
        for (String page : pages().skip(1).toList()) {
            visit(page);
            assertEquals(List.of(), strings("""
                    const signs = place => [...document.querySelectorAll(place + ' text.sign')].flatMap(text => [...text.textContent]);
                    return signs('section').filter(sign => !/\\d/.test(sign) && !signs('.legend').includes(sign))"""), page);
        }
    }

    @Test
    void aPhoneAlwaysHasTheKatasNameAndAWayBack() {
        visit("pillars");
        setWidth(360);
        browser.executeScript("scrollTo(0, 30000)");
        assertEquals(
                0L,
                browser.executeScript("return Math.round(document.querySelector('.bar').getBoundingClientRect().top)"));
        browser.findElement(By.linkText("↑ Pillars and Beams")).click();
        assertEquals(0L, browser.executeScript("return Math.round(scrollY)"));
    }

    @Test
    void theSearchFindsRulesAndExamplesAndFoldsTheMethodAway() {
        visit("index");
        browser.findElement(By.tagName("body")).sendKeys("/");
        WebElement box = browser.switchTo().activeElement();
        box.sendKeys("sweeping");
        assertEquals(List.of(), shown("search a"));
        assertEquals(1, shown("search summary").size());
        box.clear();
        box.sendKeys("empty NEVER square");
        assertTrue(shown("search a").get(0).startsWith("Empty cells are never a square"));
        box.clear();
        box.sendKeys("17679 seven rounds");
        browser.findElement(By.cssSelector("search a")).click();
        assertEquals(List.of("Seven rounds clear a taller board"), shown(":target h4"));
    }

    private static void visit(String page) {
        setWidth(1024);
        browser.get(book.resolve(page + ".html").toUri().toString());
    }
}
