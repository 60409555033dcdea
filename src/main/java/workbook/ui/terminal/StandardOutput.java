package workbook.ui.terminal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.text.Windows;

/** Standard output, which remembers why a write failed. {@code System.out} keeps that to itself. */
public final class StandardOutput extends OutputStream {
    private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);
    private @Nullable IOException failure;

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }

    /** A reader that has seen enough and left, as {@code head} does, is no failure. */
    public Optional<IOException> failure() {
        return Optional.ofNullable(failure).filter(any -> !isPipe());
    }

    /** The system's message would tell, but it is in the user's language. A pipe has no position, and Windows cannot flush a broken one. */
    private boolean isPipe() {
        try {
            if (Windows.IS_THIS_SYSTEM) {
                out.getFD().sync();
            } else {
                out.getChannel().position();
            }
            return false;
        } catch (IOException noFile) {
            return true;
        }
    }
}
