package workbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What only a JVM of its own can show. */
@Timeout(120)
class ProcessTest {
    @TempDir
    Path dir;

    @Test
    void aFullSizeInputIsSolvedIn256Megabytes() throws Exception {
        // The attacks and heals cancel, but for two attacks that destroy the top half.
        String board = repeat(1_000, "[" + repeat(1_000, "1000") + "]");
        String skills = repeat(124_999, "[1, 0, 0, 999, 999, 500], [2, 0, 0, 999, 999, 500]") + ", "
                + repeat(2, "[1, 0, 0, 499, 999, 500]");
        Path input = write(dir.resolve("full.txt"), "\ufeff[" + board + "]\r\n[" + skills + "]");
        assertEquals(
                "500000",
                finish(start("-Xmx256m", "solve", "buildings", input))
                        .exits(0)
                        .out()
                        .strip());
    }

    @Test
    void aRuntimeWithoutACompilerSaysSo() throws Exception {
        Path file = write(dir.resolve("Solution.java"), Workbook.reference("blocks"));
        finish(start("--limit-modules=java.base,java.logging", "test", "blocks", "--solution", file))
                .exits(2)
                .says("has no compiler", "Install a JDK");
    }

    @Test
    void jlineIsNotLoadedWithoutATerminal() throws Exception {
        Path log = dir.resolve("classes.log");
        Process watcher = start("-Xlog:class+load:file=" + log.getFileName(), "watch", "blocks", "--dir", ".");
        watcher.getOutputStream().write("q\n".getBytes(UTF_8));
        watcher.getOutputStream().close();
        finish(watcher).exits(0).says("Next, write findSquares.");
        String loaded = Files.readString(log);
        assertTrue(loaded.contains("workbook.view.WatchScreen"));
        assertFalse(loaded.contains("org.jline"));
    }

    @Test
    void noChildOutlivesAKilledParent() throws Exception {
        Path running = dir.resolve("running");
        Path file = write(dir.resolve("Solution.java"), """
                class Solution {
                    int solution(int m, int n, String[] board) throws Exception {
                        new java.io.File("running").createNewFile();
                        while (true) {}
                    }
                }
                """);
        Process parent =
                start("-Xmx256m", "solve", "blocks", write(dir.resolve("in"), "2 2 AA AA"), "--solution", file);
        while (!Files.exists(running) && parent.isAlive()) {
            Thread.sleep(20);
        }
        ProcessHandle child = parent.children().findFirst().orElseThrow();
        try {
            parent.destroyForcibly();
            for (int i = 0; i < 500 && isRunning(child); i++) {
                TimeUnit.MILLISECONDS.sleep(20);
            }
            assertFalse(isRunning(child));
        } finally {
            child.destroyForcibly();
        }
    }

    /** In a container nothing may reap an orphan, which then counts as alive but has no command. */
    private static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    private Process start(String option, Object... args) throws IOException {
        return Workbook.inOwnJvm(dir, option, args).start();
    }

    private static Workbook.Result finish(Process process) throws Exception {
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Workbook.Result(process.waitFor(), out, err);
    }

    private static String repeat(int times, String item) {
        return String.join(", ", Collections.nCopies(times, item));
    }
}
