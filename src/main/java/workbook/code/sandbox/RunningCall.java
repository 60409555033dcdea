package workbook.code.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import workbook.code.Reason;
import workbook.code.sandbox.Wire.Ending;
import workbook.code.sandbox.Wire.Reply;
import workbook.code.sandbox.Wire.Request;
import workbook.code.sandbox.Wire.Threads;

/** One call to a learner's method inside the child JVM. However it ends, it gets one last reply. */
final class RunningCall implements ChildJob.Reporter<Object> {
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
        Ending ending = Failure.of(Reason.THREW, "Throwable", "", "", Throwable.class.getName());
        try {
            ending = Invocation.of(program, request.work(), this);
        } catch (RuntimeException | Error fromItsGetMessage) {
            // The ending above stands.
        }
        Thread.interrupted(); // the learner's code may have left the flag set
        running = false;
        send(new Reply(ending, LearnerThreads.leftBehind(), clock.waitedMillis(), Observer.take()));
    }

    boolean isRunning() {
        return running;
    }

    /** Small objects slow this JVM to a crawl long before its heap runs out, so it warns the parent while it can. */
    void glance() {
        Runtime jvm = Runtime.getRuntime();
        clock.glance(ProcessHandle.current(), LearnerThreads.allWait(worker));
        if (clock.isPast(ProcessHandle.current(), request.limitMillis() + moreMillis)) {
            end(Reason.TIMED_OUT);
        } else if (!warnedOfHeap && jvm.totalMemory() - jvm.freeMemory() > jvm.maxMemory() * FULL_HEAP) {
            warnedOfHeap = true;
            send(new Wire.HeapIsFilling(Failure.outOfMemory().at(worker.getStackTrace())));
        }
    }

    /** Answers for a call that will not return, with the place that it has reached. */
    void end(Reason reason) {
        send(new Reply(Failure.of(reason).at(worker.getStackTrace()), Threads.NONE, clock.waitedMillis(), null));
    }

    @Override
    public void report(Object report) {
        clock = new CallClock();
        send(new Wire.Report(report));
    }

    @Override
    public void allow(Duration more) {
        long millis =
                Math.max(0, Collections.min(List.of(more, LONGEST_ALLOWED)).toMillis());
        if (millis != moreMillis) {
            moreMillis = millis;
            send(new Wire.NeedsTime(millis));
        }
    }

    /** Each call gets new streams, since closing System.out is a common habit. */
    private void redirectStandardStreams() {
        boolean isSilent = request.work() instanceof Wire.MethodCall call && !call.mayPrint();
        System.setOut(
                isSilent
                        ? new Silence()
                        : new PrintStream(out, true, UTF_8) {
                            @Override
                            public void close() {
                                flush();
                            }
                        });
        System.setErr(System.out);
        System.setIn(Silence.noInput());
    }

    private synchronized void send(Object message) {
        if (answered) {
            return;
        }
        try {
            Wire.write(out, message);
            answered = message instanceof Reply;
        } catch (OutOfMemoryError hugeResult) {
            send(new Reply(Failure.outOfMemory()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
