package workbook.code.sandbox;

import java.io.OutputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for System.out when nobody will read it. A plain PrintStream would still encode each character, which is
 * most of the time of a solver that prints its board.
 */
final class Silence extends PrintStream {
    Silence() {
        super(OutputStream.nullOutputStream());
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
