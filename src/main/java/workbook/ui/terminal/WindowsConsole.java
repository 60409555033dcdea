package workbook.ui.terminal;

import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import org.jline.nativ.Kernel32;

/** Writes to a Windows console in Unicode. Java's own streams go through a code page, which may have no Korean. */
final class WindowsConsole extends Writer {
    /** The mode in which a console obeys escape codes. Windows has had it since version 10. */
    private static final int TAKES_CODES = 0x0004;

    private final long handle;

    WindowsConsole(boolean ofError) {
        handle = Kernel32.GetStdHandle(ofError ? Kernel32.STD_ERROR_HANDLE : Kernel32.STD_OUTPUT_HANDLE);
    }

    /** Asks the console to obey escape codes, and says whether it does. */
    boolean turnOnCodes() {
        int[] mode = new int[1];
        return Kernel32.GetConsoleMode(handle, mode) != 0
                && Kernel32.SetConsoleMode(handle, mode[0] | TAKES_CODES) != 0;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        char[] part = Arrays.copyOfRange(text, offset, offset + length);
        if (length > 0 && Kernel32.WriteConsoleW(handle, part, length, new int[1], 0) == 0) {
            throw new IOException(Kernel32.getLastErrorMessage());
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
