package workbook.code.sandbox;

import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.Wire.Ending;
import workbook.code.sandbox.Wire.Reply;
import workbook.code.sandbox.Wire.Request;
import workbook.code.sandbox.Wire.Threads;

/** Keeps one child JVM ready for calls, and replaces it after a time-out, an exit or a full heap. */
final class ChildKeeper implements AutoCloseable {
    private final boolean inThisJvm;
    private final BooleanSupplier abandoned;
    private final Supplier<Child.Launch> launch;
    private @Nullable Child child;
    private boolean childHasIdleThreads;

    /** The waiting of all calls, and the processor time of the children that are gone. */
    private Duration timeUsed = Duration.ZERO;

    /** {@code flooded} says that more was printed than is kept. */
    record Response(Reply reply, String printed, boolean flooded, Duration moreTime) {}

    /** With {@code inThisJvm} there is never a child, and calls have no guards. */
    ChildKeeper(boolean inThisJvm, BooleanSupplier abandoned, Supplier<Child.Launch> launch) {
        this.inThisJvm = inThisJvm;
        this.abandoned = abandoned;
        this.launch = launch;
    }

    /** Returns at once, so that the child starts while a file compiles. */
    void start() {
        if (!inThisJvm && (child == null || childHasIdleThreads || !child.isAlive())) {
            replaceChild();
        }
    }

    Duration timeUsed() {
        return child == null ? timeUsed : timeUsed.plus(child.processorTime());
    }

    /** A thread that an earlier call left behind may have caused a failure, so that call gets a second try without it. */
    Response call(Program program, Request request) {
        boolean disturbed = childHasIdleThreads;
        Response response = callOnce(program, request, (fields, printed) -> {});
        if (!disturbed || response.reply().ending() == Ending.RETURNED) {
            return response;
        }
        start();
        return callOnce(program, request, (fields, printed) -> {});
    }

    Response callOnce(Program program, Request request, BiConsumer<Object[], String> reports) {
        if (inThisJvm) {
            return new Response(
                    Invocation.of(program, request, fields -> reports.accept(fields, "")), "", false, Duration.ZERO);
        }
        Child running = child;
        if (running == null || abandoned.getAsBoolean()) {
            return new Response(Reply.of(Ending.TIMED_OUT, "", List.of()), "", false, Duration.ZERO);
        }
        boolean sound = false;
        try {
            Reply reply = running.call(program, request, reports);
            timeUsed = timeUsed.plusMillis(reply.waitedMillis());
            childHasIdleThreads |= reply.threads() == Threads.IDLE;
            sound = !reply.ending().spoilsTheJvm() && reply.threads() != Threads.BUSY && running.isAlive();
            boolean flooded = running.printed().overflowed();
            return new Response(reply, running.printed().take(), flooded, running.moreTime());
        } finally {
            // Also when JShell's Ctrl-C stops this thread. At once, so that a new one is ready by the next save.
            if (!sound) {
                replaceChild();
            }
        }
    }

    @Override
    public void close() {
        if (child != null && childHasIdleThreads) {
            child.close();
        } else if (child != null) {
            SpareChildren.keepOrClose(child);
        }
        child = null;
    }

    private void replaceChild() {
        timeUsed = timeUsed();
        if (child != null) {
            child.close();
        }
        child = SpareChildren.takeOrStart(launch.get(), abandoned);
        childHasIdleThreads = false;
    }
}
