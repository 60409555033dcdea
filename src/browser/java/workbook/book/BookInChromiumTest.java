package workbook.book;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import workbook.cli.Workbook;
import workbook.contract.Kata;

/** Needs chromium and chromedriver on the PATH, so it runs only under -Pbrowser. */
class BookInChromiumTest {
    @TempDir
    static Path book;

    private static ChromeDriver browser;

    @BeforeAll
    static void open() {
        Workbook.kata("book", "--out", book).exits(0);
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox"); // it will not start as root otherwise
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
    }

    @AfterAll
    static void close() {
        browser.quit();
    }

    @AfterEach
    void theConsoleHasNoError() {
        assertEquals(
                List.of(),
                browser.manage().logs().get(LogType.BROWSER).getAll().stream()
                        .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                        .map(Object::toString)
                        .toList());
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
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", false));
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

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("Install " + program + ", and put it on your PATH."));
    }
}
