package workbook.practice.watch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import workbook.cli.Watcher;
import workbook.cli.Workbook;

/** A watcher, as an IDE's plain console sees it. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WatchTest {
    private static final String RIGHT = Workbook.reference("blocks");
    private static final String WRONG = Workbook.reference("blocks", "popped++", "popped--");

    @TempDir
    Path dir;

    private volatile Duration timeAllowed = Duration.ofMinutes(1);

    private Watcher watcher;

    @AfterEach
    void stop() throws Exception {
        if (watcher != null) {
            watcher.close();
        }
    }

    @Test
    void everyKindOfSaveGetsOneVerdict() throws IOException {
        Path file = dir.resolve("blocks/Solution.java");
        watcher = watch("--json");
        watcher.gives("crash");

        write(file, RIGHT);
        watcher.gives("passed");

        Watcher.replace(write(dir.resolve("blocks/Solution.java~"), WRONG), file);
        watcher.gives("wrong");

        // The same size and the same time, as on a file system that counts in whole seconds.
        FileTime time = Files.getLastModifiedTime(file);
        Watcher.replace(Files.setLastModifiedTime(write(dir.resolve("draft"), RIGHT), time), file);
        watcher.gives("passed");

        Files.delete(file);
        watcher.gives("bad-input");
        write(file, "class {");
        watcher.gives("compile-error");

        write(file, RIGHT);
        watcher.gives("passed");
        write(dir.resolve("blocks/mine.feature"), "Feature: Mine\nScenario: Typo\nGiven the bored");
        watcher.gives("bad-input");
        Files.delete(dir.resolve("blocks/mine.feature"));
        watcher.gives("passed");
    }

    @Test
    void aSaveReplacesTheRunUnderWayAndRevivesAfterAnEndlessLoop() throws Exception {
        Path file = dir.resolve("blocks/Solution.java");
        String endless = Workbook.reference(
                "blocks",
                "int total = 0;",
                "int total = 0; new java.io.File(java.net.URI.create(\"%s\")).mkdir(); while (m > 0) {}"
                        .formatted(dir.resolve("looping").toUri()));
        watcher = watch("--json");
        watcher.gives("crash");

        write(file, endless);
        while (!Files.exists(dir.resolve("looping"))) {
            Thread.sleep(5);
        }
        write(file, WRONG);
        watcher.gives("wrong");

        timeAllowed = Workbook.SHORT_LIMIT;
        write(file, endless);
        watcher.gives("timeout");
        timeAllowed = Duration.ofMinutes(1);
        write(file, RIGHT);
        watcher.gives("passed");
    }

    @Test
    void keysWorkALineAtATimeWithoutEscapeCodes() throws Exception {
        Process process = inOwnJvm();
        process.getOutputStream().write("hint\nh\nl\nn\nq\n".getBytes(UTF_8));
        process.getOutputStream().flush();
        String screen = new String(process.getInputStream().readAllBytes(), UTF_8);
        new Workbook.Result(process.waitFor(), screen, "")
                .exits(0)
                .says("Next, write findSquares.", "h hint", "(then Enter)", "Hint 2 of 3", "> blocks")
                .says("Started City Cache", "Next, write placeOf.");
        assertFalse(screen.contains("\u001b") || screen.contains("Hint 3"), screen);
        assertTrue(
                screen.lines()
                        .allMatch(line -> line.length() <= 80
                                || line.startsWith(Path.of("").toAbsolutePath().toString())),
                screen);
        Workbook.kata("list", "--dir", dir).says("> cache");
    }

    @Test
    void theKeyWTracesAndEachPressTellsMoreOfTheFix() throws IOException {
        Workbook.kata("start", "blocks", "--dir", dir);
        write(dir.resolve("blocks/Solution.java"), WRONG);
        watcher = watch();
        List<String> screen = new ArrayList<>();
        for (int presses = 0; presses <= 3; ) {
            screen.add(watcher.readLine());
            if (screen.get(screen.size() - 1).startsWith("h hint") && presses++ < 3) {
                watcher.press("w");
            }
        }
        new Workbook.Result(0, String.join("\n", screen), "")
                .says("lines with > ran", "Look at the method popMarked().", "For the edit itself, press w again.")
                .says("| popped++;");
    }

    @Test
    void aSecondWatcherSaysSo() throws IOException {
        watcher = watch("--json");
        watcher.gives("crash");
        Process second = inOwnJvm();
        try {
            assertTrue(second.inputReader(UTF_8)
                    .lines()
                    .takeWhile(line -> !line.startsWith("h hint"))
                    .anyMatch(line -> line.startsWith("Another watcher")));
        } finally {
            second.destroyForcibly().onExit().join();
        }
    }

    private Watcher watch(String... options) throws IOException {
        return new Watcher(dir, limit -> timeAllowed, options);
    }

    private Process inOwnJvm() throws IOException {
        return Workbook.inOwnJvm(dir, "-Xmx256m", "watch", "blocks", "--dir", ".")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
