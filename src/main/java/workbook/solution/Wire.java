package workbook.solution;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The messages between the workbook and its child JVM.
 *
 * <p>Replies share the child's output with whatever the learner prints, each behind a marker that no text contains.
 * So printing cannot garble a reply, and what was printed arrives even when no reply does.
 */
final class Wire {
    /** The bytes FF, FE and FD never occur in UTF-8. */
    private static final int MARKER = 0xff00fefd;

    private Wire() {}

    /** A call to the {@link Program} that was sent last; {@code afresh} for static fields as new. */
    record Request(Signature method, List<Object> arguments, long limitMillis, boolean afresh, boolean mayPrint)
            implements Serializable {}

    /** {@code arguments} are as the method left them; {@code frames} are the learner's, innermost first. */
    record Reply(
            Ending ending,
            @Nullable Object result,
            List<Object> arguments,
            String detail,
            List<StackTraceElement> frames,
            Threads threads,
            long nanos)
            implements Serializable {

        static Reply of(Ending ending, String detail, List<StackTraceElement> frames) {
            return new Reply(ending, null, List.of(), detail, frames, Threads.NONE, 0);
        }

        Reply leaving(Threads strays) {
            return new Reply(ending, result, arguments, detail, frames, strays, nanos);
        }
    }

    enum Ending {
        RETURNED,
        UNWRITTEN,
        THREW,
        UNFIT_RESULT,
        NO_CONSTRUCTOR,
        READ_INPUT,
        OVERFLOWED,
        /** A warning during a call; its last word is still to come. */
        FILLING_HEAP,
        OUT_OF_MEMORY,
        EXITED,
        TIMED_OUT;

        boolean spoilsTheJvm() {
            return this == OUT_OF_MEMORY || this == EXITED || this == TIMED_OUT;
        }
    }

    /** The threads that a call has left behind. Idle ones, such as a pool's, disturb no other call. */
    enum Threads {
        NONE,
        IDLE,
        BUSY
    }

    /** In one write, so that another thread's printing cannot land inside it. */
    static void write(OutputStream out, Serializable message) throws IOException {
        ByteArrayOutputStream frame = new ByteArrayOutputStream();
        frame.write(new byte[8]);
        try (ObjectOutputStream objects = new Packing(frame)) {
            objects.writeObject(message);
        }
        byte[] bytes = frame.toByteArray();
        ByteBuffer.wrap(bytes).putInt(MARKER).putInt(bytes.length - 8);
        out.write(bytes);
        out.flush();
    }

    /** Reads the next message, and gives each byte of text before it to {@code printed}. */
    static <T> T read(InputStream in, Class<T> type, IntConsumer printed) throws IOException {
        int recent = 0;
        while (recent != MARKER) {
            int next = in.read();
            if (next < 0) {
                throw new EOFException();
            }
            recent = recent << 8 | next;
            if (0 < next && next < 0xfd) {
                printed.accept(next);
            }
        }
        byte[] bytes = in.readNBytes(new DataInputStream(in).readInt());
        try (ObjectInputStream objects = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return type.cast(objects.readObject());
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }
}
