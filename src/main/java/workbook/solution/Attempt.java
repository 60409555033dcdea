package workbook.solution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static workbook.solution.Invocation.theirs;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinWorkerThread;
import workbook.solution.Invocation.ReadInput;
import workbook.solution.Wire.Ending;
import workbook.solution.Wire.Reply;
import workbook.solution.Wire.Request;
import workbook.solution.Wire.Threads;

/** One call to a learner's method inside the child JVM, on a thread that is watched for every way it can end. */
final class Attempt {
    private static final ThreadGroup LEARNERS = new ThreadGroup("learner");
    private static final int STACK_BYTES = 8 << 20;
    private static final int MOMENT_MILLIS = 20;

    private final Request request;
    private final OutputStream out;
    private volatile Reply reply = Reply.of(Ending.THREW, "an exception that cannot be shown", List.of());

    Attempt(Request request, OutputStream out) {
        this.request = request;
        this.out = out;
    }

    void supervise() {
        redirectStandardStreams();
        Thread worker = new Thread(LEARNERS, () -> reply = Invocation.of(request), "main", STACK_BYTES);
        Thread onExit = new Thread(() -> send(Reply.of(Ending.EXITED, "", theirs(worker.getStackTrace()))));
        Runtime.getRuntime().addShutdownHook(onExit);
        worker.start();
        watch(worker);
        Reply outcome = worker.isAlive() ? Reply.of(Ending.TIMED_OUT, "", theirs(worker.getStackTrace())) : reply;
        Threads threads = worker.isAlive() ? Threads.BUSY : strayThreads();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException exiting) {
            return;
        }
        send(new Reply(
                outcome.ending(), outcome.result(), outcome.arguments(), outcome.detail(), outcome.frames(), threads));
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

    /** The workers behind parallel streams are the JDK's, not the learner's. */
    private static Threads strayThreads() {
        Thread[] threads = new Thread[LEARNERS.activeCount() + 1];
        List<Thread> strays = Arrays.stream(threads, 0, LEARNERS.enumerate(threads))
                .filter(thread -> !(thread instanceof ForkJoinWorkerThread))
                .filter(thread -> isIdle(thread) || outlasts(thread))
                .toList();
        if (strays.isEmpty()) {
            return Threads.NONE;
        }
        return strays.stream().allMatch(Attempt::isIdle) ? Threads.IDLE : Threads.BUSY;
    }

    private static boolean isIdle(Thread thread) {
        return thread.getState() == Thread.State.WAITING;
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
}
