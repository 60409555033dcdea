package workbook.cli;

import java.io.Console;

/** One of the three standard streams, which may or may not be a terminal. */
enum Terminal {
    INPUT("0"),
    OUTPUT("1"),
    ERROR("2");

    static final String PROPERTY = "kata.terminals";

    private final String descriptor;

    Terminal(String descriptor) {
        this.descriptor = descriptor;
    }

    /** The launcher can tell for each stream. Java can only tell whether input and output both are. */
    boolean isAttached() {
        String fromLauncher = System.getProperty(PROPERTY);
        return fromLauncher != null ? fromLauncher.contains(descriptor) : hasConsole();
    }

    boolean takesCodes() {
        String term = System.getenv("TERM");
        // The old Windows console, which sets neither variable, would print the codes.
        boolean capable = term == null ? System.getenv("WT_SESSION") != null : !term.equals("dumb");
        return capable && isAttached();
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
