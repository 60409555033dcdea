package workbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.write;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;
import workbook.catalog.Catalog;
import workbook.view.Screen;
import workbook.view.StandardOutput;

/** A real watcher, as an IDE's plain console sees it. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WatchTest {
    private static final String RIGHT = Workbook.reference("blocks");
    private static final String WRONG = Workbook.reference("blocks", "popped++", "popped--");

    @TempDir
    Path dir;

    private final List<Process> watchers = new ArrayList<>();

    @AfterEach
    void stop() {
        watchers.forEach(watcher -> watcher.destroyForcibly().onExit().join());
    }

    @Test
    void everyKindOfSaveGetsOneVerdict() throws IOException {
        Path file = dir.resolve("blocks/Solution.java");
        BufferedReader out = watch("--json").inputReader(UTF_8);
        verdict(out, "crash");

        write(file, RIGHT);
        verdict(out, "passed");

        Files.move(write(dir.resolve("blocks/Solution.java~"), WRONG), file, StandardCopyOption.ATOMIC_MOVE);
        verdict(out, "wrong");

        // The same size and the same time, as on a file system that counts in whole seconds.
        FileTime time = Files.getLastModifiedTime(file);
        Files.move(
                Files.setLastModifiedTime(write(dir.resolve("draft"), RIGHT), time),
                file,
                StandardCopyOption.ATOMIC_MOVE);
        verdict(out, "passed");

        Files.delete(file);
        verdict(out, "bad-input");
        write(file, "class {");
        verdict(out, "compile-error");

        write(file, RIGHT);
        verdict(out, "passed");
        write(dir.resolve("blocks/mine.feature"), "Feature: Mine\nScenario: Typo\nGiven the bored");
        verdict(out, "bad-input");
        Files.delete(dir.resolve("blocks/mine.feature"));
        verdict(out, "passed");
    }

    @Test
    void aSaveReplacesTheRunUnderWayAndRevivesAfterAnEndlessLoop() throws Exception {
        Path file = dir.resolve("blocks/Solution.java");
        String endless = Workbook.reference(
                "blocks", "int total = 0;", "int total = 0; new java.io.File(\"looping\").mkdir(); while (m > 0) {}");
        BufferedReader out = watch("--json").inputReader(UTF_8);
        verdict(out, "crash");

        write(file, endless);
        while (!Files.exists(dir.resolve("looping"))) {
            Thread.sleep(5);
        }
        write(file, WRONG);
        verdict(out, "wrong");

        Path hurry = write(dir.resolve("hurry"), "");
        write(file, endless);
        verdict(out, "timeout");
        Files.delete(hurry);
        write(file, RIGHT);
        verdict(out, "passed");
    }

    @Test
    void keysWorkALineAtATimeWithoutEscapeCodes() throws Exception {
        Process watcher = watch();
        watcher.getOutputStream().write("hint\nh\nl\nn\nq\n".getBytes(UTF_8));
        watcher.getOutputStream().flush();
        String screen = new String(watcher.getInputStream().readAllBytes(), UTF_8);
        new Workbook.Result(watcher.waitFor(), screen, "")
                .exits(0)
                .says("Next, write findSquares.", "h hint", "(then Enter)", "Hint 2 of 3", "> blocks")
                .says("Started City Cache", "Next, write placeOf.");
        assertFalse(screen.contains("\u001b") || screen.contains("Hint 3"), screen);
        assertTrue(screen.lines().allMatch(line -> line.length() <= 80), screen);
        Workbook.kata("list", "--dir", dir).says("> cache");
    }

    @Test
    void theKeyWTracesAndEachPressTellsMoreOfTheFix() throws IOException {
        Workbook.kata("start", "blocks", "--dir", dir);
        write(dir.resolve("blocks/Solution.java"), WRONG);
        Process watcher = watch();
        BufferedReader out = watcher.inputReader(UTF_8);
        List<String> screen = new ArrayList<>();
        for (int presses = 0; presses <= 3; ) {
            screen.add(out.readLine());
            if (screen.get(screen.size() - 1).startsWith("h hint") && presses++ < 3) {
                watcher.getOutputStream().write("w\n".getBytes(UTF_8));
                watcher.getOutputStream().flush();
            }
        }
        new Workbook.Result(0, String.join("\n", screen), "")
                .says("lines with > ran", "Look at the method popMarked().", "For the edit itself, press w again.")
                .says("| popped++;");
    }

    @Test
    void aSecondWatcherSaysSo() throws IOException {
        verdict(watch("--json").inputReader(UTF_8), "crash");
        assertTrue(watch().inputReader(UTF_8)
                .lines()
                .takeWhile(line -> !line.startsWith("h hint"))
                .anyMatch(line -> line.startsWith("Another watcher")));
    }

    /** The workbook, with a short time limit while the file "hurry" exists, and a long one otherwise. */
    static final class Hurried {
        public static void main(String[] args) {
            UnaryOperator<Duration> timeAllowed =
                    limit -> Files.exists(Path.of("hurry")) ? Workbook.SHORT_LIMIT : Duration.ofMinutes(1);
            System.exit(Main.run(
                    args,
                    new Context(
                            System.in,
                            Screen.standardOutput(new StandardOutput()),
                            Screen.standardError(),
                            new Catalog(),
                            timeAllowed)));
        }
    }

    private Process watch(String... options) throws IOException {
        List<Object> args = new ArrayList<>(List.of("watch", "blocks", "--dir", "."));
        args.addAll(List.of(options));
        Process watcher = Workbook.inOwnJvm(Hurried.class, dir, "-XX:TieredStopAtLevel=1", args.toArray())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        watchers.add(watcher);
        return watcher;
    }

    private static void verdict(BufferedReader out, String expected) throws IOException {
        assertEquals(
                expected,
                JsonMapper.shared().readTree(out.readLine()).get("verdict").asString());
    }
}
