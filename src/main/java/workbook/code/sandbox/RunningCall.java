package workbook.code.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static workbook.code.sandbox.Invocation.theirs;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.Invocation.ReadInput;
import workbook.code.sandbox.Wire.Ending;
import workbook.code.sandbox.Wire.Reply;
import workbook.code.sandbox.Wire.Request;
import workbook.code.sandbox.Wire.Threads;

/** One call to a learner's method inside the child JVM. However it ends, it gets one last reply. */
final class RunningCall implements ChildJob.Reporter {
    /** A heap that is fuller than this holds about all that the stated limit allows. */
    private static final double FULL_HEAP = 0.85;

    private static final Duration LONGEST_ALLOWED = Duration.ofDays(1);

    private final Program program;
    private final Request request;
    private final OutputStream out;
    private final Thread worker = Thread.currentThread();
    private volatile CallClock clock = new CallClock();
    private volatile long moreMillis;
    private volatile boolean running = true;
    private boolean answered;
    private boolean warnedOfHeap;

    RunningCall(Program program, Request request, OutputStream out) {
        this.program = program;
        this.request = request;
        this.out = out;
    }

    void run() {
        redirectStandardStreams();
        Reply reply = Reply.of(Ending.THREW, "an exception that cannot be shown", List.of());
        try {
            reply = Invocation.of(program, request, this);
        } catch (RuntimeException | Error fromItsGetMessage) {
            // The reply above stands.
        }
        Thread.interrupted(); // the learner's code may have left the flag set
        running = false;
        send(reply.leaving(LearnerThreads.leftBehind(), clock.waitedMillis()));
    }

    boolean isRunning() {
        return running;
    }

    /** Small objects slow this JVM to a crawl long before its heap runs out, so it warns the parent while it can. */
    void glance() {
        Runtime jvm = Runtime.getRuntime();
        clock.glance(ProcessHandle.current(), LearnerThreads.allWait(worker));
        if (clock.isPast(ProcessHandle.current(), request.limitMillis() + moreMillis)) {
            end(Ending.TIMED_OUT);
        } else if (!warnedOfHeap && jvm.totalMemory() - jvm.freeMemory() > jvm.maxMemory() * FULL_HEAP) {
            warnedOfHeap = true;
            send(Reply.of(Ending.FILLING_HEAP, "", theirs(worker.getStackTrace())));
        }
    }

    /** Answers for a call that will not return, with the place that it has reached. */
    void end(Ending ending) {
        send(Reply.of(ending, "", theirs(worker.getStackTrace())).leaving(Threads.NONE, clock.waitedMillis()));
    }

    @Override
    public void report(@Nullable Object... fields) {
        clock = new CallClock();
        send(Reply.with(Ending.REPORTING, fields));
    }

    @Override
    public void allow(Duration more) {
        long millis =
                Math.max(0, Collections.min(List.of(more, LONGEST_ALLOWED)).toMillis());
        if (millis != moreMillis) {
            moreMillis = millis;
            send(Reply.with(Ending.NEEDS_TIME, millis));
        }
    }

    /** New streams for each call, since closing System.out is a common habit. */
    private void redirectStandardStreams() {
        PrintStream printed = !request.mayPrint()
                ? new Silence()
                : new PrintStream(out, true, UTF_8) {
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
            answered = message.ending().endsTheCall();
        } catch (OutOfMemoryError hugeResult) {
            send(Reply.of(Ending.OUT_OF_MEMORY, "", List.of()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
