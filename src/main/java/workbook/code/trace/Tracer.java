package workbook.code.trace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.PrintStream;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.Program;

/** Watches the call of a {@link TraceJob}. It decides which steps are reported, and when to stop the run. */
final class Tracer {
    private static final int STEPS_BETWEEN_CLOCK_READS = 64;
    private static final int MOST_EXACT_CALLS = 300;
    private static final int STEPS_FOR_AN_ENDLESS_LOOP = 1_000;

    private static @Nullable Tracer running;

    private final Thread thread = Thread.currentThread();
    private final TraceJob job;
    private final StepSender sender;
    private @Nullable TracedCall current;
    private TracedCall.@Nullable RunningLoop endless;
    private long stepsRun;
    private int stepsLeft = Trace.MOST_STEPS;
    private int exactCallsLeft = MOST_EXACT_CALLS;
    private final long patienceNanos;
    private long deadline;
    private boolean overdue;
    private boolean stopped;

    /** It is an Error, so that it passes a learner's {@code catch (Exception e)}. */
    private static final class Stop extends Error {
        private static final long serialVersionUID = 1L;
    }

    Tracer(TraceJob job, StepSender sender) {
        this.job = job;
        this.sender = sender;
        this.patienceNanos = TimeUnit.MILLISECONDS.toNanos(job.patienceMillis());
    }

    static Tracer running() {
        return requireNonNull(running);
    }

    void run(ClassLoader classes) {
        running = this;
        System.setOut(new PrintStream(sender.printing(), false, UTF_8) {
            @Override
            public void close() {
                flush(); // closing System.out is a common habit
            }
        });
        System.setErr(System.out);
        try {
            if (job.subject() instanceof TraceJob.OneCall call) {
                new Program(call.probed(), List.of())
                        .call(call.method(), call.arguments().toArray());
            } else if (job.subject() instanceof TraceJob.Test test) {
                test.job().run(classes, report -> {});
                endWithException(test.thrown());
            }
        } catch (Exception | Error ended) {
            endWithException(Objects.requireNonNullElse(ended.getCause(), ended)
                    .getClass()
                    .getSimpleName());
        }
        sender.finish(stepsRun, stepsLeft <= 0, endless == null ? -1 : endless.head);
    }

    /** A call that is still open has been left by an exception. */
    private void endWithException(String name) {
        if (current != null) {
            sender.send(stopped ? Step.Kind.STOP : Step.Kind.THROW, current, name.isEmpty() ? Void.class : name);
        }
        current = null;
    }

    /** A test has no probes, so only the stack shows that it has caught an exception and goes on. */
    private boolean isCalledByTest() {
        return job.subject() instanceof TraceJob.Test test
                && Thread.currentThread().equals(thread)
                && stepsLeft > 0
                && !stopped
                && !sender.isBusy()
                && current != null
                && current.isWanted()
                && StackWalker.getInstance()
                                .walk(frames -> frames.filter(
                                                frame -> test.probedClasses().contains(frame.getClassName()))
                                        .limit(2)
                                        .count())
                        < 2;
    }

    TracedCall enter(int site, @Nullable Object[] locals, Class<?> owner) {
        if (isCalledByTest()) {
            endWithException("");
        }
        TracedCall call = new TracedCall(this, Thread.currentThread().equals(thread) ? current : null, site, locals);
        if (isObserved(site)) {
            current = call;
            sender.variables().meet(owner, call);
            if (count(call)) {
                if (job.kataEntries().contains(site) && exactCallsLeft-- > 0) {
                    call.arguments = sender.variables().exactArguments(call);
                }
                call.announced = true;
                sender.send(Step.Kind.CALL, call, Void.class);
            }
        }
        return call;
    }

    void reach(TracedCall call) {
        if (isObserved(call.site)) {
            current = call;
            if (count(call)) {
                sender.send(Step.Kind.LINE, call, Void.class);
            }
        }
    }

    void leave(TracedCall call, @Nullable Object result) {
        if (isObserved(call.site)) {
            call.loops.clear();
            if (call.depth == 0 || call.announced || (call.wanted && stepsLeft > 0)) {
                sender.send(Step.Kind.RETURN, call, result);
            }
            current = call.caller;
        }
    }

    boolean encloses(int head, int site) {
        return head <= site && site <= job.sites().get(head).loopEnd();
    }

    long stepsRun() {
        return stepsRun;
    }

    /** Another thread's lines are only marked as run. Reading a variable may call the learner's code too, and that is no step. */
    private boolean isObserved(int site) {
        boolean isOurs = Thread.currentThread().equals(thread);
        if (isOurs && sender.isBusy()) {
            return false;
        }
        throwIfStopped();
        if (!isOurs) {
            sender.passOver(site);
        }
        return isOurs;
    }

    private void throwIfStopped() {
        if (stopped) {
            throw new Stop();
        }
    }

    /** Counts a step, and says whether to report it. */
    private boolean count(TracedCall call) {
        if (stepsRun == 0) {
            deadline = System.nanoTime() + patienceNanos; // the start of JUnit does not count
        }
        if (++stepsRun % STEPS_BETWEEN_CLOCK_READS == 0 && System.nanoTime() - deadline > 0) {
            stopped = overdue;
            watchLastTurns(call);
        }
        TracedCall.RunningLoop watched = endless;
        boolean beginsWatchedTurn = watched != null && watched.head == call.site && call.loops.contains(watched);
        stopped |= watched != null && beginsWatchedTurn && watched.turns > watched.lastTurnWanted;
        if (!stopped && (beginsWatchedTurn || (stepsLeft > 0 && call.isWanted()))) {
            stepsLeft--;
            return true;
        }
        sender.passOver(call.site);
        throwIfStopped();
        return false;
    }

    /** The endless loop is the innermost one that has taken most of the run. Its last turns show why it does not end. */
    private void watchLastTurns(TracedCall innermost) {
        if (overdue) {
            return;
        }
        overdue = true;
        deadline = System.nanoTime() + patienceNanos;
        for (TracedCall call = innermost; call != null && endless == null; call = call.caller) {
            for (TracedCall.RunningLoop loop : call.loops) {
                if (loop.firstStep < stepsRun / 2 && loop.turns > Trace.MOST_TURNS) {
                    endless = loop;
                }
            }
            if (endless != null) {
                call.wanted = true;
                call.loops.forEach(loop -> loop.lastTurnWanted = loop.turns + Trace.MOST_TURNS);
                stepsLeft = Math.max(stepsLeft, STEPS_FOR_AN_ENDLESS_LOOP);
            }
        }
        stopped = endless == null;
    }
}
