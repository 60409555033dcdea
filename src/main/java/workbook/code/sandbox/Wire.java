package workbook.code.sandbox;

import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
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

    /** Chooses the classes for the next requests. {@code classes} is null if the child has them under this number. */
    record Load(int number, @Nullable Classes classes) {}

    record Request(Work work, long limitMillis) {}

    /** A {@link MethodCall} or a {@link ChildJob}. */
    interface Work {}

    /** With {@code afresh}, the static fields are reset first. */
    record MethodCall(Signature method, List<Object> arguments, boolean afresh, boolean mayPrint, long mostSteps)
            implements Work {}

    /** A {@link ChildJob} has something to say, and goes on. */
    record Report(Object value) {}

    /** A {@link ChildJob} asks for this much time on top of its limit, and goes on. */
    record NeedsTime(long millis) {}

    /** A warning during a call. The reply is still to come, unless the JVM is too slow by then. */
    record HeapIsFilling(Failure outOfMemory) {}

    /** The last message about a request. {@code waitedMillis} is roughly how long the code slept or waited. */
    record Reply(Ending ending, Threads threads, long waitedMillis, Observer.@Nullable Seen seen) {
        Reply(Ending ending) {
            this(ending, Threads.NONE, 0, null);
        }
    }

    /** A {@link Returned} or a {@link Failure}. */
    interface Ending {}

    /**
     * @param arguments as the method left them
     * @param steps how many the method took, if its classes count them
     */
    record Returned(@Nullable Object result, List<Object> arguments, long nanos, long steps) implements Ending {
        static final Returned NOTHING = new Returned(null, List.of(), 0, 0);
    }

    /** The threads that a call has left behind. Idle ones, such as a pool's or a timer's, may stay for now. */
    enum Threads {
        NONE,
        IDLE,
        BUSY
    }

    /** In one write, so that another thread's printing cannot land inside it. */
    static void write(OutputStream out, Object message) throws IOException {
        try {
            ByteBuffer frame = Codec.encode(message, 8);
            frame.putInt(0, MARKER).putInt(4, frame.position() - 8);
            out.write(frame.array(), frame.arrayOffset(), frame.position());
            out.flush();
        } catch (ReflectiveOperationException e) {
            throw new IOException(e);
        }
    }

    /** Reads the next message, and gives each byte of text before it to {@code printed}. */
    static Object read(InputStream in, IntConsumer printed) throws IOException {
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
        DataInputStream data = new DataInputStream(in);
        byte[] bytes = new byte[data.readInt()];
        data.readFully(bytes);
        try {
            return requireNonNull(Codec.decode(bytes));
        } catch (ReflectiveOperationException e) {
            throw new IOException(e);
        }
    }
}
