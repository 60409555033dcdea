package workbook.code.sandbox;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import workbook.code.Reason;
import workbook.code.sandbox.Wire.Reply;
import workbook.code.sandbox.Wire.Request;
import workbook.text.Language;

/** The parent's hold on one child JVM. The caller reads the replies itself; a timer ends its wait by a kill. */
public final class Child implements AutoCloseable {
    /** What a learner's data may take. The judge has accepted runs of 908 MB. */
    static final int HEAP_MEGABYTES = 1024;

    /** One large array must fit beside the space for new objects, so that space comes on top. */
    private static final int YOUNG_MEGABYTES = 64;

    /** The child times each call itself. This is for one too stuck to say that time is up. */
    private static final int GRACE_MILLIS = 3_000;

    private static final int SHORT_TEST_MILLIS = 300;
    private static final int START_MILLIS = 10_000;
    private static final long NOT_WAITING = -1;

    final Launch launch;

    private final Process process;
    private volatile BooleanSupplier abandoned = () -> false;
    private final Printed printed = new Printed();
    private final Thread timer = new Thread(this::keepTime, "child's time limit");
    private volatile boolean ready;
    private @Nullable Program sent;
    private long moreMillis;
    private final Set<Integer> lasting = new HashSet<>();
    private volatile CallClock clock = new CallClock();
    private volatile long patienceMillis = NOT_WAITING;
    private volatile boolean killed;

    /** Only a child that times code needs the optimising compiler. Without it, JUnit starts sooner and takes less memory. */
    public record Launch(List<Path> classPath, boolean timesCode, Language language) {}

    private Child(Launch launch, Process process) {
        this.launch = launch;
        this.process = process;
    }

    /** Returns at once, while the JVM is still starting. */
    static Child start(Launch launch) {
        List<String> command = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=" + (launch.timesCode() ? 4 : 1),
                "-Xmx" + (HEAP_MEGABYTES + YOUNG_MEGABYTES) + "m",
                "-XX:MaxNewSize=" + YOUNG_MEGABYTES + "m",
                // Small to begin with, so that the classes of earlier saves are soon cleared away.
                "-Xms32m",
                "-XX:MetaspaceSize=6m",
                "-XX:+UseSerialGC",
                // The launcher asks for large pages where speed matters more than memory. Only Linux knows this option.
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:" + (Boolean.getBoolean("kata.largePages") ? "+" : "-") + "UseTransparentHugePages",
                // The optimising compiler waits twenty times longer than usual.
                // Small calls gain less from it than it costs.
                "-XX:Tier4InvocationThreshold=100000",
                "-XX:Tier4MinInvocationThreshold=12000",
                "-XX:Tier4CompileThreshold=300000",
                "-XX:Tier4BackEdgeThreshold=800000",
                // So that a long loop can be stopped, and asked where it is.
                "-XX:+UseCountedLoopSafepoints",
                "-XX:LoopStripMiningIter=1000",
                "-XX:-UsePerfData",
                "-XX:-OmitStackTraceInFastThrow",
                "-Dfile.encoding=UTF-8",
                // In some locales, String.format writes other digits than the judge expects.
                "-Duser.language=en",
                "-Duser.country=US",
                "-cp",
                launch.classPath().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
                ChildMain.class.getName());
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        // Options meant for the parent, such as another collector or a debugger's port, would stop the child.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment().put(Language.VARIABLE, launch.language().code());
        try {
            Child child = new Child(launch, builder.start());
            child.timer.setDaemon(true);
            child.timer.start();
            return child;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The call is cut short once {@code isAbandoned} holds. {@code reports} gets each report, and what was printed before it. */
    Reply call(Program program, Request request, BooleanSupplier isAbandoned, BiConsumer<Object, String> reports) {
        abandoned = isAbandoned;
        Failure overdue = Failure.of(Reason.TIMED_OUT);
        try {
            awaitReady();
            printed.take();
            moreMillis = 0;
            waitFor(request.limitMillis() + GRACE_MILLIS);
            send(program, request);
            while (true) {
                Object next = Wire.read(process.getInputStream(), printed);
                if (next instanceof Reply reply) {
                    boolean isLate = reply.ending() instanceof Failure failure && failure.reason() == Reason.TIMED_OUT;
                    return isLate && overdue.reason() == Reason.OUT_OF_MEMORY ? new Reply(overdue) : reply;
                } else if (next instanceof Wire.HeapIsFilling warning) {
                    overdue = warning.outOfMemory();
                    patienceMillis = request.limitMillis() + moreMillis;
                } else if (next instanceof Wire.NeedsTime more) {
                    moreMillis = more.millis();
                    waitFor(request.limitMillis() + moreMillis + GRACE_MILLIS);
                } else {
                    overdue = Failure.of(Reason.TIMED_OUT);
                    waitFor(request.limitMillis() + moreMillis + GRACE_MILLIS);
                    reports.accept(((Wire.Report) next).value(), printed.take());
                }
            }
        } catch (IOException ended) {
            if (!ready) {
                throw new IllegalStateException("A second JVM did not start: " + printed.take(), ended);
            }
            if (killed) {
                return new Reply(overdue);
            }
            boolean heapIsFull = process.onExit().join().exitValue() == ChildMain.HEAP_FULL;
            return new Reply(
                    heapIsFull ? overdue.becoming(Reason.OUT_OF_MEMORY, HEAP_MEGABYTES) : Failure.of(Reason.EXITED));
        } finally {
            patienceMillis = NOT_WAITING;
        }
    }

    /** What the last job had asked for on top of its limit. */
    Duration moreTime() {
        return Duration.ofMillis(moreMillis);
    }

    boolean isAlive() {
        return !killed && process.isAlive();
    }

    Duration processorTime() {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    Printed printed() {
        return printed;
    }

    @Override
    public void close() {
        timer.interrupt();
        kill();
        process.destroyForcibly().onExit().join();
    }

    private void send(Program program, Request request) throws IOException {
        if (!program.equals(sent)) {
            boolean isThere = program.number != 0 && !lasting.add(program.number);
            Wire.write(process.getOutputStream(), new Wire.Load(program.number, isThere ? null : program.classes()));
            sent = program;
        }
        Wire.write(process.getOutputStream(), request);
    }

    private void awaitReady() throws IOException {
        if (!ready) {
            waitFor(START_MILLIS);
            Wire.read(process.getInputStream(), printed);
            patienceMillis = NOT_WAITING;
            ready = true;
        }
    }

    private void waitFor(long millis) {
        clock = new CallClock();
        patienceMillis = millis;
        LockSupport.unpark(timer);
    }

    /** By its handle, which leaves the pipes open for what it has printed. */
    private void kill() {
        killed = true;
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.toHandle().destroyForcibly();
    }

    /** Rests between calls. During one it sleeps instead of parking, so that thousands of calls do not each wake it. */
    private void keepTime() {
        try {
            while (true) {
                if (patienceMillis == NOT_WAITING) {
                    LockSupport.park();
                }
                Thread.sleep(CallClock.GLANCE_MILLIS);
                glance();
            }
        } catch (InterruptedException closed) {
            // The child is gone.
        }
    }

    /** A call that is about to return is not worth a new JVM, even if nobody wants its result. JUnit is slow to start again. */
    private void glance() {
        long patience = patienceMillis;
        CallClock call = clock;
        if (patience == NOT_WAITING || call.wallMillis() <= CallClock.GLANCE_MILLIS) {
            return;
        }
        call.glance(process.toHandle(), false);
        boolean isWorthANewJvm = launch.timesCode() || call.wallMillis() > SHORT_TEST_MILLIS;
        if ((ready && isWorthANewJvm && abandoned.getAsBoolean()) || call.isPast(process.toHandle(), patience)) {
            kill();
        }
    }
}
