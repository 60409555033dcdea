package workbook.ui.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntConsumer;
import workbook.text.TextFile;
import workbook.text.TextWidth;

/** Reads key presses: at once on a terminal, and after Enter elsewhere, as in an IDE's console. */
public interface KeyReader extends AutoCloseable {
    static KeyReader of(InputStream in) {
        Optional<KeyReader> terminal =
                StandardStream.INPUT.isAttached() ? Jline.keyboard().map(TerminalKeyReader::new) : Optional.empty();
        return terminal.orElseGet(() -> new Lines(in));
    }

    boolean needsEnter();

    /** The height of the terminal now, or else the usual height. */
    default int rows() {
        return TextWidth.ROWS;
    }

    /** Passes on every key as its Latin letter, until the input ends. */
    void read(IntConsumer onKey) throws IOException;

    /** Reads on another thread. The end of input is no reason to stop watching: a script may only want the verdicts. */
    default void start(IntConsumer onKey) {
        Thread reader = new Thread(
                () -> {
                    try {
                        read(onKey);
                    } catch (IOException closed) {
                        // As at the end of input.
                    }
                },
                "keys");
        reader.setDaemon(true);
        reader.start();
    }

    @Override
    default void close() throws IOException {}

    /** Of a typed line only the first letter counts, or "hint" would also mean "next". */
    record Lines(InputStream in) implements KeyReader {
        private static final int BUFFER = 4096;

        @Override
        public boolean needsEnter() {
            return true;
        }

        @Override
        public void read(IntConsumer onKey) throws IOException {
            boolean counts = true;
            byte[] bytes = new byte[BUFFER];
            for (int length = in.read(bytes); length >= 0; length = in.read(bytes)) {
                // An IDE's console may use another encoding than the system does, as a file may.
                String typed = TextFile.decode(Arrays.copyOf(bytes, length));
                for (char key : KoreanKeyboard.keysOf(typed).toCharArray()) {
                    if (counts) {
                        onKey.accept(key);
                    }
                    counts = key == '\n' || (counts && key == ' ');
                }
            }
        }
    }
}
