package workbook.code.sandbox;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import workbook.code.Fault;
import workbook.code.Reason;
import workbook.code.source.Javac;
import workbook.code.source.JdkModules;
import workbook.text.Bundle;
import workbook.text.Language;

/**
 * One compiler and one child JVM, which stay warm from file to file. The child is replaced after a time-out, an exit or
 * a full heap.
 */
public final class Sandbox implements AutoCloseable {
    private final Setting setting;
    private final boolean withLibraries;
    private @Nullable Javac javac;
    private @Nullable Child child;
    private boolean childHasIdleThreads;
    /** The time of earlier children, and the waiting of all calls. */
    private Duration timeUsed = Duration.ZERO;

    /**
     * @param abandoned once it holds, nobody wants the results any more, and calls time out at once
     * @param inThisJvm for a debugger: there is no child, and calls have no guards
     */
    record Setting(Jvms jvms, BooleanSupplier abandoned, Supplier<Path> ourClasses, boolean inThisJvm) {
        void requireWanted() {
            if (abandoned.getAsBoolean()) {
                throw new CancellationException();
            }
        }
    }

    /** How a request ended, and what was printed last. */
    public record Response(Answer answer, String printed, boolean leftThreads) {
        public Optional<Fault> fault() {
            return answer.fault();
        }
    }

    /** Without the libraries, code sees the JDK alone, as on the judge. Only then is it timed. */
    Sandbox(Setting setting, boolean withLibraries) {
        this.setting = setting;
        this.withLibraries = withLibraries;
    }

    /** Returns at once, so that the child starts while a file compiles. */
    public void start() {
        if (!setting.inThisJvm() && (child == null || childHasIdleThreads || !child.isAlive())) {
            replaceChild();
        }
    }

    public Javac javac() {
        if (javac == null) {
            JdkModules.requireCompiler();
            javac = new Javac(withLibraries ? classPath() : List.of());
        }
        return javac;
    }

    /**
     * Runs a job on the program. It throws {@link CancellationException} once the work is abandoned, so that no half
     * result is remembered.
     *
     * @param limit the time that the job gets from one report to the next
     * @param reports gets each report, and what was printed before it
     */
    @SuppressWarnings("unchecked") // a job sends only its own kind of report
    public <R> Response run(ChildJob<R> job, Program program, Duration limit, BiConsumer<R, String> reports) {
        start();
        Response response =
                send(program, job, limit, (report, printed) -> reports.accept((R) report, printed), new Object[0]);
        setting.requireWanted();
        return response;
    }

    /** Array arguments show what the method wrote to them. */
    Response call(Program program, Method method, Object[] arguments, Duration limit, Mode mode) {
        Wire.MethodCall call = new Wire.MethodCall(
                Signature.of(method), List.of(arguments), mode.afresh(), mode.mayPrint(), mode.mostSteps());
        boolean disturbed = childHasIdleThreads;
        Response response = send(program, call, limit, (report, printed) -> {}, arguments);
        if (!disturbed || response.fault().isEmpty()) {
            return response;
        }
        // A thread that an earlier call left behind may have caused the failure.
        start();
        return send(program, call, limit, (report, printed) -> {}, arguments);
    }

    /** With {@code afresh}, no static field remembers an earlier call. */
    record Mode(boolean afresh, boolean mayPrint, long mostSteps) {
        static final Mode PRINTING = new Mode(true, true, Long.MAX_VALUE);
    }

    /** How long the code has worked or slept so far. A pause or a busy machine adds nothing to it. */
    Duration timeUsed() {
        return child == null ? timeUsed : timeUsed.plus(child.processorTime());
    }

    @Override
    public void close() {
        if (child != null && childHasIdleThreads) {
            child.close();
        } else if (child != null) {
            setting.jvms().release(child);
        }
        child = null;
        if (javac != null) {
            javac.close();
        }
    }

    private Response send(
            Program program, Wire.Work work, Duration limit, BiConsumer<Object, String> reports, Object[] arguments) {
        Child running = child;
        if (running == null || setting.abandoned().getAsBoolean()) {
            Wire.Ending ending = setting.inThisJvm()
                    ? Invocation.of(program, work, report -> reports.accept(report, ""))
                    : Failure.of(Reason.TIMED_OUT);
            return new Response(answer(ending, program, arguments, limit, false), "", false);
        }
        boolean sound = false;
        try {
            Wire.Request request =
                    new Wire.Request(work, setting.jvms().timeAllowed(limit).toMillis());
            Wire.Reply reply = running.call(program, request, setting.abandoned(), reports);
            timeUsed = timeUsed.plusMillis(reply.waitedMillis());
            childHasIdleThreads |= reply.threads() == Wire.Threads.IDLE;
            boolean spoilt = reply.ending() instanceof Failure failure
                    && failure.reason().spoilsTheJvm();
            sound = !spoilt && reply.threads() != Wire.Threads.BUSY && running.isAlive();
            Answer answer = answer(
                    reply.ending(),
                    program,
                    arguments,
                    limit.plus(running.moreTime()),
                    running.printed().overflowed());
            Observer.Seen seen = reply.seen();
            return new Response(
                    seen == null ? answer : answer.with(seen, program.sources()),
                    running.printed().take(),
                    reply.threads() != Wire.Threads.NONE);
        } finally {
            // Also when JShell's Ctrl-C stops this thread. At once, so that a new one is ready by the next save.
            if (!sound) {
                replaceChild();
            }
        }
    }

    private static Answer answer(
            Wire.Ending ending, Program program, Object[] arguments, Duration limit, boolean flooded) {
        if (ending instanceof Wire.Returned returned) {
            PlainData.copyBack(returned.arguments(), arguments);
            return new Answer(
                    returned.result(), Optional.empty(), Duration.ofNanos(returned.nanos()), returned.steps());
        }
        Failure failure = (Failure) ending;
        if (failure.reason() == Reason.TIMED_OUT) {
            failure = failure.becoming(flooded ? Reason.TIMED_OUT_PRINTING : Reason.TIMED_OUT, limit.toSeconds());
        }
        return Answer.failing(failure.in(program.sources()));
    }

    private void replaceChild() {
        timeUsed = timeUsed();
        if (child != null) {
            child.close();
        }
        child = setting.jvms().start(new Child.Launch(classPath(), !withLibraries, Language.current()));
        timeUsed = timeUsed.minus(child.processorTime());
        childHasIdleThreads = false;
    }

    private List<Path> classPath() {
        Path ours = setting.ourClasses().get();
        return withLibraries ? Bundle.withLibraries(ours) : List.of(ours);
    }
}
