package workbook.view;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.Console;
import java.util.Optional;
import org.apiguardian.api.API;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import workbook.contract.Panel;

/** One of the three standard streams, which may or may not be a terminal. */
@API(status = INTERNAL)
public enum StandardStream {
    INPUT("0"),
    OUTPUT("1"),
    ERROR("2");

    public static final String PROPERTY = "kata.terminals";

    private final String descriptor;

    StandardStream(String descriptor) {
        this.descriptor = descriptor;
    }

    /** The launcher can tell for each stream. Java can only tell whether input and output both are. */
    public boolean isAttached() {
        String fromLauncher = System.getProperty(PROPERTY);
        return fromLauncher != null ? fromLauncher.contains(descriptor) : hasConsole();
    }

    boolean takesCodes() {
        String term = System.getenv("TERM");
        // The old Windows console, which sets neither variable, would print the codes.
        boolean capable = term == null ? System.getenv("WT_SESSION") != null : !term.equals("dumb");
        return capable && isAttached();
    }

    /** The terminal's width now; or else the usual width, if this is no terminal or its width is not known. */
    int columns() {
        int columns = isAttached() ? Native.columns(this == ERROR) : 0;
        return columns > 0 ? columns : Panel.SCREEN;
    }

    /**
     * Loads JLine on first use. A whole JLine terminal would write its settings back at the end, and the shell stops a
     * background job that does so.
     */
    private static final class Native {
        static final Optional<TerminalProvider> PROVIDER =
                TerminalBuilder.builder()
                        .ffm(false)
                        .exec(false)
                        .getProviders(null, new IllegalStateException())
                        .stream()
                        .findFirst();

        static int columns(boolean ofError) {
            SystemStream stream = ofError ? SystemStream.Error : SystemStream.Output;
            return PROVIDER.map(jline -> jline.systemStreamWidth(stream)).orElse(0);
        }
    }

    @SuppressWarnings("SystemConsoleNull") // it is null on Java 17, and again on 25
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            // Java 22 to 24 give a console even for a pipe, and added this method to tell.
            return console != null
                    && (Runtime.version().feature() < 22
                            || (boolean) Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }
}
