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

/** One call to a learner's method inside the child JVM. However it ends, it gets one reply. */
final class Attempt {
    static final int MOMENT_MILLIS = 20;

    /** A pool left open by each of thousands of calls would use up the system's threads. */
    private static final int MOST_IDLE_THREADS = 200;

    private final Program program;
    private final Request request;
    private final OutputStream out;
    private final Thread worker = Thread.currentThread();
    private final long start = System.nanoTime();
    private volatile boolean running = true;
    private boolean answered;
    private boolean warnedOfHeap;

    Attempt(Program program, Request request, OutputStream out) {
        this.program = program;
        this.request = request;
        this.out = out;
    }

    void run() {
        redirectStandardStreams();
        Reply reply = Reply.of(Ending.THREW, "an exception that cannot be shown", List.of());
        try {
            reply = Invocation.of(program, request);
        } catch (RuntimeException | Error fromItsGetMessage) {
            // The reply above stands.
        }
        Thread.interrupted(); // the learner's code may have left the flag set
        send(reply.leaving(strayThreads()));
        running = false;
    }

    boolean isRunning() {
        return running;
    }

    /** Small objects slow this JVM to a crawl long before its heap runs out, so it warns the parent while it can. */
    void glance() {
        Runtime jvm = Runtime.getRuntime();
        if (System.nanoTime() - start > request.limitMillis() * 1_000_000) {
            end(Ending.TIMED_OUT);
        } else if (!warnedOfHeap && jvm.totalMemory() - jvm.freeMemory() > jvm.maxMemory() / 2) {
            warnedOfHeap = true;
            send(Reply.of(Ending.FILLING_HEAP, "", theirs(worker.getStackTrace())));
        }
    }

    /** Answers for a call that will not return, with the place that it has reached. */
    void end(Ending ending) {
        send(Reply.of(ending, "", theirs(worker.getStackTrace())));
    }

    /** The workers behind parallel streams are the JDK's, not the learner's. */
    private static Threads strayThreads() {
        Thread[] threads = new Thread[Thread.activeCount() + 1];
        List<Thread> strays = Arrays.stream(threads, 0, Thread.enumerate(threads))
                .filter(thread -> !thread.equals(Thread.currentThread()) && !(thread instanceof ForkJoinWorkerThread))
                .filter(thread -> isIdle(thread) || outlasts(thread))
                .toList();
        if (strays.isEmpty()) {
            return Threads.NONE;
        }
        return strays.size() <= MOST_IDLE_THREADS && strays.stream().allMatch(Attempt::isIdle)
                ? Threads.IDLE
                : Threads.BUSY;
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
        PrintStream printed = new PrintStream(request.mayPrint() ? out : OutputStream.nullOutputStream(), true, UTF_8) {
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

    private synchronized void send(Reply message) {
        if (answered) {
            return;
        }
        try {
            Wire.write(out, message.fields());
            answered = message.ending() != Ending.FILLING_HEAP;
        } catch (OutOfMemoryError hugeResult) {
            send(Reply.of(Ending.OUT_OF_MEMORY, "", List.of()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
