package workbook.ui.terminal;

import java.io.IOException;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** Sets JLine up. That loads a native library, so use this class only where there is a terminal, or on Windows. */
final class Jline {
    /** JLine warns many times if it cannot load its library, but the workbook works without it. */
    private static final Logger LOG = Logger.getLogger("org.jline");

    private static final Optional<TerminalProvider> PROVIDER;

    static {
        LOG.setLevel(Level.OFF);
        PROVIDER = builder().getProviders(null, new IllegalStateException()).stream()
                .findFirst();
    }

    private Jline() {}

    /**
     * The width of standard output or error, or less than 1 if it is not known. This opens no {@link Terminal}, because
     * one writes its settings back at the end, and the shell stops a background job that does so.
     */
    static int columns(StandardStream stream) {
        return PROVIDER.map(jline -> jline.systemStreamWidth(inJline(stream))).orElse(0);
    }

    static boolean isTerminal(StandardStream stream) {
        return PROVIDER.filter(jline -> jline.isSystemStream(inJline(stream))).isPresent();
    }

    private static SystemStream inJline(StandardStream stream) {
        return switch (stream) {
            case INPUT -> SystemStream.Input;
            case OUTPUT -> SystemStream.Output;
            case ERROR -> SystemStream.Error;
        };
    }

    /** The terminal of standard input, if JLine can control it. */
    static Optional<Terminal> keyboard() {
        try {
            return Optional.of(builder()
                    .system(true)
                    // We only read from it, so its type and its output do not matter, and it is asked no questions.
                    .type("ansi")
                    .systemOutput(TerminalBuilder.SystemOutput.ForcedSysOut)
                    .graphemeCluster(false)
                    // Otherwise Ctrl-C would end the JVM before the settings are put back.
                    .nativeSignals(false)
                    .dumb(false)
                    .build());
        } catch (IOException | IllegalStateException unsupported) {
            return Optional.empty();
        }
    }

    private static TerminalBuilder builder() {
        return TerminalBuilder.builder().ffm(false).exec(false);
    }
}
