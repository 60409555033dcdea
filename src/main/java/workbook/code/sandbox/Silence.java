package workbook.code.sandbox;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;
import workbook.code.Reason;

/**
 * Stands in for System.out when nobody will read it. A plain PrintStream would still encode each character, which is
 * most of the time of a solver that prints its board.
 */
public final class Silence extends PrintStream {
    public Silence() {
        super(OutputStream.nullOutputStream());
    }

    /** Stands in for System.in, and stops the code that reads it. */
    static InputStream noInput() {
        return new InputStream() {
            @Override
            public int read() {
                throw new Failure.Stop(Reason.READ_INPUT);
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                return read();
            }
        };
    }

    @Override
    public void print(@Nullable String text) {}

    @Override
    public void print(char letter) {}

    @Override
    public void print(int number) {}

    @Override
    public void println(@Nullable String text) {}

    @Override
    public void println() {}
}
