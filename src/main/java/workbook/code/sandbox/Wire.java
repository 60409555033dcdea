package workbook.code.sandbox;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.invoke.MethodType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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

    /** A call to the {@link Program} that was sent last; with {@code afresh}, its static fields are reset first. */
    record Request(
            Signature method,
            List<Object> arguments,
            long limitMillis,
            boolean afresh,
            boolean mayPrint,
            long mostSteps) {
        Request(Signature method, List<Object> arguments, long limitMillis, boolean afresh, boolean mayPrint) {
            this(method, arguments, limitMillis, afresh, mayPrint, Long.MAX_VALUE);
        }

        /** Asks for a {@link ChildJob} in place of a method of the learner's. */
        static Request forJob(Class<? extends ChildJob> job, List<Object> arguments, long limitMillis) {
            return new Request(
                    new Signature(job.getName(), MethodType.methodType(void.class)),
                    arguments,
                    limitMillis,
                    true,
                    true);
        }

        /** No method has a dot in its name. */
        boolean isForJob() {
            return method.name().indexOf('.') >= 0;
        }

        Object[] fields() {
            return new Object[] {
                method.name(),
                method.type().toMethodDescriptorString(),
                arguments.toArray(),
                limitMillis,
                afresh,
                mayPrint,
                mostSteps
            };
        }

        static Request of(Object[] fields) {
            Signature method = Signature.of((String) fields[0], (String) fields[1]);
            return new Request(
                    method,
                    List.of((Object[]) fields[2]),
                    (long) fields[3],
                    (boolean) fields[4],
                    (boolean) fields[5],
                    (long) fields[6]);
        }
    }

    /**
     * @param result what the method returned, or the message of what it threw
     * @param arguments as the method left them
     * @param frames the learner's, innermost first
     * @param steps how many the method took, if its classes count them
     * @param waitedMillis how long the call slept or waited, roughly
     */
    record Reply(
            Ending ending,
            @Nullable Object result,
            List<Object> arguments,
            String detail,
            List<StackTraceElement> frames,
            Threads threads,
            long nanos,
            long steps,
            long waitedMillis) {

        static Reply of(Ending ending, String detail, List<StackTraceElement> frames) {
            return new Reply(ending, null, List.of(), detail, frames, Threads.NONE, 0, 0, 0);
        }

        static Reply with(Ending ending, Object result) {
            return new Reply(ending, result, List.of(), "", List.of(), Threads.NONE, 0, 0, 0);
        }

        static Reply of(Object[] fields) {
            List<StackTraceElement> frames = new ArrayList<>();
            for (Object frame : (Object[]) fields[4]) {
                Object[] place = (Object[]) frame;
                frames.add(new StackTraceElement("", (String) place[0], (String) place[2], (int) place[1]));
            }
            return new Reply(
                    Ending.valueOf((String) fields[0]),
                    fields[1],
                    List.of((Object[]) fields[2]),
                    (String) fields[3],
                    frames,
                    Threads.valueOf((String) fields[5]),
                    (long) fields[6],
                    (long) fields[7],
                    (long) fields[8]);
        }

        @Nullable
        Object[] fields() {
            Object[] places = frames.stream()
                    .map(frame -> new Object[] {
                        frame.getMethodName(), frame.getLineNumber(), String.valueOf(frame.getFileName())
                    })
                    .toArray();
            return new @Nullable Object[] {
                ending.name(), result, arguments.toArray(), detail, places, threads.name(), nanos, steps, waitedMillis
            };
        }

        Reply leaving(Threads strays, long waited) {
            return new Reply(ending, result, arguments, detail, frames, strays, nanos, steps, waited);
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
        OUT_OF_STEPS,
        /** A warning during a call; its last word is still to come. */
        FILLING_HEAP,
        /** A {@link ChildJob} has something to say, and goes on. */
        REPORTING,
        /** A {@link ChildJob} asks for so many milliseconds on top of its limit, and goes on. */
        NEEDS_TIME,
        OUT_OF_MEMORY,
        EXITED,
        TIMED_OUT;

        boolean endsTheCall() {
            return this != FILLING_HEAP && this != REPORTING && this != NEEDS_TIME;
        }

        boolean spoilsTheJvm() {
            return this == OUT_OF_MEMORY || this == EXITED || this == TIMED_OUT;
        }
    }

    /** The threads that a call has left behind. Idle ones, such as a pool's or a timer's, may stay for now. */
    enum Threads {
        NONE,
        IDLE,
        BUSY
    }

    /** In one write, so that another thread's printing cannot land inside it. */
    static void write(OutputStream out, @Nullable Object... fields) throws IOException {
        ByteBuffer frame = Codec.encode(fields, 8);
        frame.putInt(0, MARKER).putInt(4, frame.position() - 8);
        out.write(frame.array(), frame.arrayOffset(), frame.position());
        out.flush();
    }

    /** Reads the next message, and gives each byte of text before it to {@code printed}. */
    static Object[] read(InputStream in, IntConsumer printed) throws IOException {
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
            return (Object[]) Objects.requireNonNull(Codec.decode(bytes));
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }
}
