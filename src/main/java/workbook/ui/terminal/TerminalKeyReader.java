package workbook.ui.terminal;

import java.io.IOException;
import java.util.function.IntConsumer;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.ControlChar;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Terminal;
import org.jline.utils.NonBlockingReader;
import org.jline.utils.Signals;
import workbook.text.TextWidth;

/** Reads keys from a terminal as they are pressed. JLine puts the terminal's settings back when the JVM ends. */
final class TerminalKeyReader implements KeyReader {
    private static final int ESCAPE = 27;
    /** The letters of an arrow key follow its escape within this time. */
    private static final long SEQUENCE_MILLIS = 25;

    /** A read without any time limit would hold a lock that closing the terminal needs. */
    private static final long WAIT_MILLIS = 60_000;

    private static final int EXIT_ON_CTRL_C = 130;

    private final Terminal terminal;

    TerminalKeyReader(Terminal terminal) {
        this.terminal = terminal;
        // JLine's raw mode would also turn off Ctrl-C and Ctrl-Z.
        Attributes keyByKey = new Attributes(terminal.getAttributes());
        keyByKey.setLocalFlag(LocalFlag.ICANON, false);
        keyByKey.setLocalFlag(LocalFlag.ECHO, false);
        keyByKey.setLocalFlag(LocalFlag.ISIG, true);
        keyByKey.setControlChar(ControlChar.VMIN, 1);
        keyByKey.setControlChar(ControlChar.VTIME, 0);
        terminal.setAttributes(keyByKey);
        // After Ctrl-Z and fg, the shell has left the terminal waiting for Enter.
        Signals.register("CONT", () -> terminal.setAttributes(keyByKey));
        // On Windows, Ctrl-C now reaches JLine and not the JVM.
        terminal.handle(Terminal.Signal.INT, signal -> System.exit(EXIT_ON_CTRL_C));
    }

    @Override
    public boolean needsEnter() {
        return false;
    }

    @Override
    public int rows() {
        int rows = terminal.getSize().getRows();
        return rows > 0 ? rows : TextWidth.ROWS;
    }

    @Override
    public void read(IntConsumer onKey) throws IOException {
        NonBlockingReader keys = terminal.reader();
        for (int key = keys.read(WAIT_MILLIS); key != NonBlockingReader.EOF; key = keys.read(WAIT_MILLIS)) {
            if (key == ESCAPE) {
                skipSequence(keys);
            } else if (key != NonBlockingReader.READ_EXPIRED) {
                KoreanKeyboard.keysOf(Character.toString(key)).chars().forEach(onKey);
            }
        }
    }

    /** The letters of an arrow or a function key are no commands. Such a key ends with its first letter, or with "~". */
    private static void skipSequence(NonBlockingReader keys) throws IOException {
        int kind = keys.read(SEQUENCE_MILLIS);
        if (kind == '[' || kind == 'O') {
            int next;
            do {
                next = keys.read(SEQUENCE_MILLIS);
            } while (0 <= next && next < '@');
        }
    }

    @Override
    public void close() throws IOException {
        Signals.registerDefault("CONT");
        terminal.close();
    }
}
