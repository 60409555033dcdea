package workbook.ui.book;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;
import workbook.cli.Workbook;
import workbook.kata.Kata;

/** Opens Chromium for the tests of a page, or Firefox with -Dbrowser=firefox. The browser and its driver must be on the PATH. */
abstract class InBrowser {
    private static final List<String> ERRORS = new CopyOnWriteArrayList<>();

    static RemoteWebDriver browser;

    @BeforeAll
    static void open() {
        browser = "firefox".equals(System.getProperty("browser")) ? firefox() : chromium();
        new LogInspector(browser).onJavaScriptException(error -> ERRORS.add(error.getText()));
    }

    @AfterAll
    static void close() {
        browser.quit();
    }

    @AfterEach
    void theConsoleHasNoError() {
        assertEquals(List.of(), ERRORS);
        if (browser instanceof ChromeDriver) { // only it also reports a file that does not load
            assertEquals(
                    List.of(),
                    browser.manage().logs().get(LogType.BROWSER).getAll().stream()
                            .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                            .map(Object::toString)
                            .toList());
        }
    }

    static Stream<String> katas() {
        return Workbook.katas().stream().map(Kata::id);
    }

    /** Types at whatever has the focus. */
    static void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    static void setWidth(int pixels) {
        new BrowsingContext(browser, browser.getWindowHandle()).setViewport(pixels, 740);
    }

    /** The texts of the matching elements that can be seen. */
    static List<String> shown(String selector) {
        return strings("""
                return [...document.querySelectorAll(arguments[0])].filter(each => each.checkVisibility())
                    .map(each => each.innerText)""", selector);
    }

    static List<String> strings(String script, Object... arguments) {
        return ((List<?>) browser.executeScript(script, arguments))
                .stream().map(Object::toString).toList();
    }

    private static RemoteWebDriver chromium() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .enableBiDi()
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox"); // it will not start as root otherwise
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
    }

    private static RemoteWebDriver firefox() {
        return new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(onPath("geckodriver"))
                        .build(),
                new FirefoxOptions()
                        .setBinary(onPath("firefox").toPath())
                        .enableBiDi()
                        .addArguments("-headless"));
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("Install " + program + ", and put it on your PATH."));
    }
}
