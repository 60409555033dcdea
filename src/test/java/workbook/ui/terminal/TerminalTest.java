package workbook.ui.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Path;
import java.util.Map;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Size;
import org.jline.terminal.impl.jni.JniNativePty;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import workbook.cli.Workbook;

/** A real watcher on a real terminal. The test holds the other end of that terminal. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TerminalTest {
    private static final int COLUMNS = 60;
    private static final int ROWS = 24;
    private static final String KEYS = "q quit";

    @TempDir
    Path dir;

    private JniNativePty terminal;
    private Attributes shellSettings;
    private Process watcher;
    private Reader screen;

    @BeforeEach
    void startWatching() throws IOException {
        terminal = (JniNativePty) new JniTerminalProvider().open(null, Size.of(COLUMNS, ROWS));
        shellSettings = terminal.getAttr();
        screen = new InputStreamReader(terminal.getMasterInput(), UTF_8);
        File device = new File(terminal.getName());
        ProcessBuilder builder = Workbook.inOwnJvm(
                        dir, "--enable-native-access=ALL-UNNAMED", "watch", "blocks", "--dir", ".")
                .redirectInput(device)
                .redirectOutput(device)
                .redirectError(device);
        builder.environment().putAll(Map.of("TERM", "xterm", "NO_COLOR", "1"));
        watcher = builder.start();
        assertFalse(readUntil(KEYS).contains("WARNING"));
    }

    @AfterEach
    void stop() throws IOException {
        watcher.destroyForcibly().onExit().join();
        terminal.close();
    }

    @Test
    void keysNeedNoEnterEvenAfterTheShellHasHadTheTerminal() throws Exception {
        press("\u001b[Hh"); // the Home key, which also ends in an H
        String hint = readUntil(KEYS);
        assertTrue(hint.contains("Hint 1 of 3") && !hint.contains("(then Enter)"), hint);

        // What Ctrl-Z and fg do.
        signal("STOP");
        terminal.setAttr(shellSettings);
        signal("CONT");
        while (terminal.getAttr().getLocalFlag(LocalFlag.ICANON)) {
            Thread.sleep(10);
        }
        press("ㅗ"); // the same key, with the Korean input method on
        hint = readUntil(KEYS);
        assertTrue(hint.contains("Hint 2 of 3") && !hint.contains("Hint 3"), hint);
        assertTrue(
                hint.substring(hint.indexOf("Hint 2"), hint.indexOf("h hint"))
                        .lines()
                        .allMatch(line -> line.length() <= COLUMNS),
                hint);

        press("q");
        assertEquals(0, watcher.waitFor());
        assertEquals(shellSettings.toString(), terminal.getAttr().toString());
    }

    @Test
    void aScreenFitsTheTerminalAndTheRestIsOneKeyAway() throws Exception {
        String screens = "";
        for (int hint = 1; hint <= 3; hint++) {
            press("h");
            screens += readUntil(KEYS);
        }
        String last = screens.substring(screens.lastIndexOf("[2J") + 3);
        assertTrue(last.contains("Rule: ") && last.contains("Hint 3 of 3") && last.contains("m more"), last);
        assertTrue(
                last.lines()
                                .mapToInt(line -> 1 + Math.max(0, line.length() - 1) / COLUMNS)
                                .sum()
                        < ROWS,
                last);
        press("m");
        assertTrue(readUntil(KEYS).lines().count() > ROWS);
    }

    @Test
    void theSettingsComeBackWhenTheWatcherIsEnded() throws Exception {
        assertFalse(terminal.getAttr().getLocalFlag(LocalFlag.ECHO));
        assertTrue(terminal.getAttr().getLocalFlag(LocalFlag.ISIG), "Ctrl-C and Ctrl-Z must stay on");
        signal("TERM");
        watcher.waitFor();
        assertEquals(shellSettings.toString(), terminal.getAttr().toString());
    }

    private void press(String keys) throws IOException {
        terminal.getMasterOutput().write(keys.getBytes(UTF_8));
    }

    private void signal(String name) throws Exception {
        assertEquals(
                0,
                new ProcessBuilder("sh", "-c", "kill -" + name + " " + watcher.pid())
                        .start()
                        .waitFor());
    }

    /** Returns the text up to the end of the line that holds these words. */
    private String readUntil(String words) throws IOException {
        StringBuilder text = new StringBuilder();
        while (text.indexOf(words) < 0 || text.charAt(text.length() - 1) != '\n') {
            text.append((char) screen.read());
        }
        return text.toString();
    }
}
