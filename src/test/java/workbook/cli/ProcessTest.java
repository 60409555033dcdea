package workbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.write;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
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
                Workbook.finish(start("-Xmx256m", "solve", "buildings", input))
                        .exits(0)
                        .out()
                        .strip());
    }

    @Test
    void aRuntimeWithoutACompilerSaysSo() throws Exception {
        Path file = write(dir.resolve("Solution.java"), Workbook.reference("blocks"));
        Workbook.finish(start("--limit-modules=java.base,java.logging", "test", "blocks", "--solution", file))
                .exits(2)
                .warns("has no compiler", "Install a JDK");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "only JLine can tell there whether a stream is a console")
    void jlineIsNotLoadedWithoutATerminal() throws Exception {
        Path log = dir.resolve("classes.log");
        Process watcher = start("-Xlog:class+load:file=" + log.getFileName(), "watch", "blocks", "--dir", ".");
        watcher.getOutputStream().write("q\n".getBytes(UTF_8));
        watcher.getOutputStream().close();
        Workbook.finish(watcher).exits(0).says("Next, write findSquares.");
        String loaded = Files.readString(log);
        assertTrue(loaded.contains("workbook.ui.report.WatchScreen"));
        assertFalse(loaded.contains(" org.jline")); // the JDK's own copy, jdk.internal.org.jline, is not ours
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
        ProcessHandle child = parent.children()
                .filter(each -> each.info().command().orElse("").contains("java"))
                .findFirst()
                .orElseThrow();
        try {
            parent.destroyForcibly().waitFor();
            for (int i = 0; i < 500 && isRunning(child); i++) {
                TimeUnit.MILLISECONDS.sleep(20);
            }
            assertFalse(isRunning(child));
        } finally {
            child.destroyForcibly();
        }
    }

    @Test
    void theReferencesWriteTheSameDigitsInEveryLocale() throws Exception {
        ProcessBuilder test = Workbook.inOwnJvm(dir, "-Duser.language=ar", "test", "advert", "--reference");
        test.environment().put("JDK_JAVA_OPTIONS", "-Duser.country=EG");
        Workbook.finish(test.start()).exits(0);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskBehindStandardOutputIsAnError() throws Exception {
        Process process = Workbook.inOwnJvm(dir, "-Xmx256m", "list")
                .redirectOutput(new File("/dev/full"))
                .start();
        Workbook.finish(process).exits(2).warns("the disk is full");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aTypedSpaceFindsTheNarrowSpaceInAFolderName() throws Exception {
        // The shell makes the name, because this JVM may run in a locale that cannot write it.
        write(dir.resolve("in"), "2 2 AA AA");
        assertEquals(
                0,
                new ProcessBuilder("sh", "-c", "cp in \"$(printf 'my\\342\\200\\205input')\"")
                        .directory(dir.toFile())
                        .start()
                        .waitFor());
        ProcessBuilder solve = Workbook.inOwnJvm(dir, "-Xmx256m", "solve", "blocks", "my input");
        solve.environment().put("LC_ALL", "C.UTF-8");
        Workbook.finish(solve.start()).exits(0).draws("4\n");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aPauseThatIsLongerThanTheLimitChangesNoVerdict() throws Exception {
        String stopBoth = """
                if (new java.io.File("paused").createNewFile()) {
                    String both = ProcessHandle.current().pid() + " " + ProcessHandle.current().parent().get().pid();
                    new ProcessBuilder("sh", "-c", "kill -STOP " + both + "; sleep 4; kill -CONT " + both).start().waitFor();
                }
                """;
        String source =
                Workbook.reference("blocks", "String[] board) {", "String[] board) throws Exception {" + stopBoth);
        Workbook.Result result =
                Workbook.finish(start("-Xmx512m", "check", write(dir.resolve("Solution.java"), source)));
        assertFalse(result.exits(0).out().contains("static"), result.out());
    }

    @Test
    void anAttemptKeepsAFileThatIsLargerThanTheMemory() throws Exception {
        Workbook.kata("start", "blocks", "--dir", dir).exits(0);
        Files.write(dir.resolve("blocks/input.bin"), new byte[33 << 20]);
        Workbook.finish(start("-Xmx32m", "start", "blocks", "--again", "--dir", dir))
                .exits(0);
        assertEquals(33 << 20, Files.size(dir.resolve(".kata/blocks/attempt-1/input.bin")));
    }

    /** In a container nothing may reap an orphan, which then counts as alive but has no command. */
    private static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    private Process start(String option, Object... args) throws IOException {
        return Workbook.inOwnJvm(dir, option, args).start();
    }

    private static String repeat(int times, String item) {
        return String.join(", ", Collections.nCopies(times, item));
    }
}
