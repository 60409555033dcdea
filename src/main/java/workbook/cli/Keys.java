package workbook.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** Key presses: at once where {@code stty} can arrange it, and after Enter elsewhere, as in an IDE or on Windows. */
final class Keys implements AutoCloseable {
    private static final String[] KEY_BY_KEY = {"-icanon", "-echo", "min", "1"};
    private static final int ESCAPE = 27;

    private final Optional<String> settingsBefore;

    Keys(InputStream in, IntConsumer onKey) {
        settingsBefore = Terminal.INPUT.isAttached() ? stty("-g") : Optional.empty();
        if (settingsBefore.isPresent()) {
            Runtime.getRuntime().addShutdownHook(new Thread(this::close)); // for Ctrl-C
            stty(KEY_BY_KEY);
        }
        Thread reader = new Thread(() -> read(in, onKey), "keys");
        reader.setDaemon(true);
        reader.start();
    }

    boolean needEnter() {
        return settingsBefore.isEmpty();
    }

    @Override
    public void close() {
        settingsBefore.ifPresent(Keys::stty);
    }

    /** The end of input is no reason to stop watching: a script may only want the verdicts. */
    private void read(InputStream in, IntConsumer onKey) {
        try {
            boolean counts = true;
            for (int key = in.read(); key >= 0; key = in.read()) {
                if (key == ESCAPE) {
                    in.readNBytes(in.available()); // an arrow or a function key, whose letters are no commands
                } else if (key == '\n' && !needEnter()) {
                    stty(KEY_BY_KEY); // after Ctrl-Z and fg, the shell has left the terminal waiting for Enter
                } else if (counts) {
                    onKey.accept(key);
                }
                // Of a typed line only the first letter counts, or "hint" would also mean "next".
                counts = !needEnter() || key == '\n' || (counts && key == ' ');
            }
        } catch (IOException closed) {
            // As at the end of input.
        }
    }

    private static Optional<String> stty(String... arguments) {
        try {
            Process stty = new ProcessBuilder(Stream.concat(Stream.of("stty"), Stream.of(arguments))
                            .toList())
                    .redirectInput(Redirect.INHERIT)
                    .redirectError(Redirect.DISCARD)
                    .start();
            String answer = new String(stty.getInputStream().readAllBytes(), US_ASCII).strip();
            return stty.onExit().join().exitValue() == 0 ? Optional.of(answer) : Optional.empty();
        } catch (IOException notInstalled) {
            return Optional.empty();
        }
    }
}
