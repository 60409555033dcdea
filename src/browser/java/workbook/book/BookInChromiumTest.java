package workbook.book;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import workbook.cli.Workbook;
import workbook.contract.Kata;

class BookInChromiumTest extends InChromium {
    @TempDir
    static Path book;

    @BeforeAll
    static void writeTheBook() {
        Workbook.kata("book", "--out", book).exits(0);
    }

    @Test
    void anExampleIsSteppedThroughByButtonsAndKeys() {
        browser.get(book.resolve("blocks.html").toUri().toString());
        WebElement example = browser.findElement(By.cssSelector("#cascade .steps"));
        assertEquals(List.of("Before", "The end: 8 blocks popped"), captions(example));
        WebElement next = example.findElements(By.tagName("button")).get(1);
        next.click();
        assertEquals(List.of("Before", "1 square"), captions(example));
        next.sendKeys(Keys.ARROW_RIGHT, Keys.ENTER);
        assertEquals(List.of("Before", "Blocks fall"), captions(example));
        next.sendKeys(Keys.ARROW_LEFT);
        assertEquals(List.of("Before", "4 blocks pop"), captions(example));

        browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
        assertEquals(7, captions(example).size());
        browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", ""));
    }

    @Test
    void everyPageFitsAPhoneAndHasNoBrokenLink() {
        setWidth(360);
        for (String name : Stream.concat(
                        Stream.of("index"), Workbook.katas().stream().map(Kata::id))
                .toList()) {
            browser.get(book.resolve(name + ".html").toUri().toString());
            assertEquals(true, browser.executeScript("return document.documentElement.scrollWidth <= 360"), name);
            List<?> links = (List<?>) browser.executeScript("""
                    return [...document.querySelectorAll('a, use')].map(link => link.getAttribute('href'))
                        .filter(to => !to.startsWith('https:') && !(to[0] == '#' && document.getElementById(to.slice(1))))""");
            assertFalse(links.isEmpty());
            links.forEach(
                    link -> assertTrue(Files.isRegularFile(book.resolve(link.toString())), name + " links to " + link));
        }
    }

    private static List<String> captions(WebElement example) {
        return example.findElements(By.tagName("figcaption")).stream()
                .filter(WebElement::isDisplayed)
                .map(WebElement::getText)
                .toList();
    }
}
