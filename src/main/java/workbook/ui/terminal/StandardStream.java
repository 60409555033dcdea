package workbook.ui.terminal;

import java.io.Console;
import workbook.text.TextWidth;
import workbook.text.Windows;

/** One of the three standard streams, which may or may not be a terminal. */
public enum StandardStream {
    INPUT("0"),
    OUTPUT("1"),
    ERROR("2");

    private static final String PROPERTY = "kata.terminals";

    private final String descriptor;

    StandardStream(String descriptor) {
        this.descriptor = descriptor;
    }

    /** The launcher can tell for each stream, and on Windows JLine can. Java can only tell whether input and output both are. */
    public boolean isAttached() {
        String fromLauncher = System.getProperty(PROPERTY);
        return fromLauncher != null ? fromLauncher.contains(descriptor) : isWindowsConsole() || hasConsole();
    }

    public boolean takesCodes() {
        String term = System.getenv("TERM");
        if ("dumb".equals(term) || !isAttached()) {
            return false;
        }
        return isWindowsConsole() ? new WindowsConsole(this == ERROR).turnOnCodes() : term != null;
    }

    boolean isWindowsConsole() {
        return Windows.IS_THIS_SYSTEM && Jline.isTerminal(this);
    }

    /** The terminal's width now; or else the usual width, if this is no terminal or its width is not known. */
    int columns() {
        int columns = isAttached() ? Jline.columns(this) : 0;
        return columns > 0 ? columns : TextWidth.SCREEN;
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
