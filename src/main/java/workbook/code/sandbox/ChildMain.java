package workbook.code.sandbox;

import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;
import workbook.code.Reason;
import workbook.code.sandbox.Wire.Request;

/**
 * The child JVM. It guards against accidents in a learner's code, and is no security sandbox.
 *
 * <p>One thread reads each request, makes the call and replies, because waking another would take longer than the
 * call. The main thread only keeps watch.
 */
final class ChildMain {
    /** The exit status when there is no memory left even for a reply. */
    static final int HEAP_FULL = 86;

    private static final int STACK_BYTES = 8 << 20;
    /** Between calls the main thread wakes only this often, to see that the worker is alive. */
    private static final long REST_NANOS = 1_000_000_000;

    private static final Properties PROPERTIES =
            (Properties) System.getProperties().clone();

    private static final Map<Integer, Program> PROGRAMS = new HashMap<>();

    private static volatile Optional<RunningCall> latest = Optional.empty();

    private ChildMain() {}

    public static void main(String[] args) {
        try {
            Optional<ProcessHandle> parent = ProcessHandle.current().parent();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> latest.ifPresent(call -> call.end(Reason.EXITED))));
            Thread watcher = Thread.currentThread();
            Thread worker = new Thread(new ThreadGroup("learner"), () -> serve(watcher), "main", STACK_BYTES);
            worker.start();
            // Between calls the worker notices a lost parent, by the end of its input. During one it cannot.
            while (worker.isAlive()) {
                if (latest.filter(RunningCall::isRunning).isEmpty()) {
                    LockSupport.parkNanos(REST_NANOS);
                }
                pause();
                Optional<RunningCall> call = latest.filter(RunningCall::isRunning);
                if (call.isPresent() && !ProcessHandle.current().parent().equals(parent)) {
                    break;
                }
                call.ifPresent(RunningCall::glance);
            }
        } catch (OutOfMemoryError full) {
            halt(HEAP_FULL);
        } finally {
            halt(0);
        }
    }

    /** Sleeps instead of parking, so that thousands of calls do not each wake this thread. */
    private static void pause() {
        try {
            Thread.sleep(CallClock.GLANCE_MILLIS);
        } catch (InterruptedException byTheLearnersCode) {
            // The watch goes on.
        }
    }

    private static void serve(Thread watcher) {
        InputStream requests = System.in;
        // A PrintStream takes each write whole, whichever threads are writing.
        OutputStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);
        try {
            Wire.write(out, "ready");
            Program program = chosen((Wire.Load) Wire.read(requests, text -> {}));
            while (true) {
                Object next = Wire.read(requests, text -> {});
                if (next instanceof Request request) {
                    forgetEarlierCalls();
                    RunningCall call = new RunningCall(program, request, out);
                    latest = Optional.of(call);
                    LockSupport.unpark(watcher);
                    call.run();
                } else {
                    program = chosen((Wire.Load) next);
                    Invocation.latest = null;
                }
            }
        } catch (IOException parentIsGone) {
            halt(0);
        }
    }

    private static Program chosen(Wire.Load load) {
        if (load.classes() != null) {
            PROGRAMS.put(load.number(), new Program(load.classes(), List.of(), load.number()));
        }
        return requireNonNull(PROGRAMS.get(load.number()));
    }

    /** Their garbage would otherwise be taken for this call's filling the heap. */
    private static void forgetEarlierCalls() {
        System.setProperties((Properties) PROPERTIES.clone());
        Runtime jvm = Runtime.getRuntime();
        if (jvm.totalMemory() - jvm.freeMemory() > jvm.maxMemory() / 4) {
            System.gc();
        }
    }

    private static void halt(int status) {
        try {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        } finally {
            Runtime.getRuntime().halt(status);
        }
    }
}
