package workbook.solution;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinWorkerThread;
import org.jspecify.annotations.Nullable;
import workbook.solution.Wire.Ending;
import workbook.solution.Wire.Reply;
import workbook.solution.Wire.Request;

/** One call to a learner's method inside the child JVM, on a thread that is watched for every way it can end. */
final class Attempt {
    private static final ThreadGroup LEARNERS = new ThreadGroup("learner");
    private static final int STACK_BYTES = 8 << 20;
    private static final int MOMENT_MILLIS = 20;

    /** Let go when memory runs out, to leave room for saying so. */
    @SuppressWarnings("UnusedVariable")
    private static byte @Nullable [] reserve = new byte[1 << 20];

    private final Request request;
    private final OutputStream out;
    private volatile Reply reply = Reply.of(Ending.THREW, "an exception that cannot be shown", List.of());

    Attempt(Request request, OutputStream out) {
        this.request = request;
        this.out = out;
    }

    void supervise() {
        redirectStandardStreams();
        Thread worker = new Thread(LEARNERS, this::work, "main", STACK_BYTES);
        Thread onExit = new Thread(() -> send(Reply.of(Ending.EXITED, "", theirs(worker.getStackTrace()))));
        Runtime.getRuntime().addShutdownHook(onExit);
        worker.start();
        watch(worker);
        Reply outcome = worker.isAlive() ? Reply.of(Ending.TIMED_OUT, "", theirs(worker.getStackTrace())) : reply;
        boolean leftThreads = !worker.isAlive() && hasStrayThreads();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException exiting) {
            return;
        }
        send(new Reply(
                outcome.ending(),
                outcome.result(),
                outcome.arguments(),
                outcome.detail(),
                outcome.frames(),
                leftThreads));
    }

    /** Small objects slow this JVM to a crawl long before its heap runs out, so it warns the parent while it can. */
    private void watch(Thread worker) {
        Runtime jvm = Runtime.getRuntime();
        long start = System.nanoTime();
        boolean warned = false;
        while (outlasts(worker) && System.nanoTime() - start < request.limitMillis() * 1_000_000) {
            if (!warned && jvm.totalMemory() - jvm.freeMemory() > jvm.maxMemory() / 2) {
                warned = true;
                send(Reply.of(Ending.FILLING_HEAP, "", theirs(worker.getStackTrace())));
            }
        }
    }

    private void work() {
        try {
            Class<?> type = request.program().load();
            Method method = request.method().findIn(type).orElseThrow();
            Object target = Modifier.isStatic(method.getModifiers()) ? null : Program.instantiate(type);
            Object result = method.invoke(target, request.arguments().toArray());
            // The judge lets solution change its arguments, and nobody looks at them afterwards.
            List<Object> changed = method.getName().equals("solution") ? List.of() : request.arguments();
            reply = new Reply(Ending.RETURNED, result, changed, "", List.of(), false);
        } catch (NoSuchMethodException | InstantiationException e) {
            reply = Reply.of(Ending.NO_CONSTRUCTOR, "", List.of());
        } catch (Throwable wrapped) {
            Throwable thrown = unwrap(wrapped);
            if (thrown instanceof OutOfMemoryError) {
                reserve = null;
            }
            reply = Reply.of(endingOf(thrown), describe(thrown), theirs(thrown.getStackTrace()));
        }
    }

    private static Throwable unwrap(Throwable thrown) {
        boolean wrapper = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        Throwable cause = thrown.getCause();
        return wrapper && cause != null ? unwrap(cause) : thrown;
    }

    private static Ending endingOf(Throwable thrown) {
        if (thrown instanceof ReadInput) {
            return Ending.READ_INPUT;
        }
        if (thrown instanceof StackOverflowError) {
            return Ending.OVERFLOWED;
        }
        if (thrown instanceof OutOfMemoryError) {
            return Ending.OUT_OF_MEMORY;
        }
        // Thrown by their own line, as in the starter, rather than by an unmodifiable list.
        StackTraceElement[] frames = thrown.getStackTrace();
        boolean unwritten = thrown instanceof UnsupportedOperationException && frames.length > 0 && isTheirs(frames[0]);
        return unwritten ? Ending.UNWRITTEN : Ending.THREW;
    }

    private static String describe(Throwable thrown) {
        String message = thrown.getMessage();
        String name = thrown.getClass().getName().replaceFirst(".*[.$](?=\\D)", "");
        return message == null ? name : name + ":\n" + message.replace('\n', ' ');
    }

    private static List<StackTraceElement> theirs(StackTraceElement[] frames) {
        return new ArrayList<>(
                Arrays.stream(frames).filter(Attempt::isTheirs).distinct().toList());
    }

    private static boolean isTheirs(StackTraceElement frame) {
        return Program.LOADER.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0;
    }

    /** The idle workers behind parallel streams are the JDK's, not the learner's. */
    private static boolean hasStrayThreads() {
        Thread[] threads = new Thread[LEARNERS.activeCount() + 1];
        int count = LEARNERS.enumerate(threads);
        return Arrays.stream(threads, 0, count)
                .filter(thread -> !(thread instanceof ForkJoinWorkerThread))
                .anyMatch(Attempt::outlasts);
    }

    /** Whether the thread is still running after a moment. */
    private static boolean outlasts(Thread thread) {
        try {
            thread.join(MOMENT_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return thread.isAlive();
    }

    /** New streams for each call, since closing System.out is a common habit. */
    private void redirectStandardStreams() {
        PrintStream printed = new PrintStream(out, true, UTF_8) {
            @Override
            public void close() {
                flush();
            }
        };
        System.setOut(printed);
        System.setErr(printed);
        System.setIn(new InputStream() {
            @Override
            public int read() {
                throw new ReadInput();
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                throw new ReadInput();
            }
        });
    }

    private void send(Reply message) {
        try {
            Wire.write(out, message);
        } catch (OutOfMemoryError hugeResult) {
            send(Reply.of(Ending.OUT_OF_MEMORY, "", List.of()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An Error, so that it passes a learner's {@code catch (Exception e)}. */
    private static final class ReadInput extends Error {
        private static final long serialVersionUID = 1L;
    }
}
