package workbook.code.sandbox;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Measures the time that one call has really had: the processor time of its JVM, and the time that it chose to wait.
 * The time on the wall also runs while the process is paused, or while other programs have the processor.
 *
 * <p>A thread that keeps watch calls {@link #glance} about once in {@link #GLANCE_MILLIS}.
 */
final class CallClock {
    static final int GLANCE_MILLIS = 20;

    /** A call that is stuck in the operating system neither works nor waits. It gets this many times its limit. */
    private static final int MOST_PATIENCE = 40;

    private final long start = System.nanoTime();
    private @Nullable Duration processorAtFirst;
    private long glances;
    private volatile long waitedMillis;

    void glance(ProcessHandle jvm, boolean waiting) {
        if (glances++ == 0) {
            processorAtFirst = jvm.info().totalCpuDuration().orElse(null);
        }
        if (waiting) {
            waitedMillis = waitedMillis() + GLANCE_MILLIS;
        }
    }

    boolean isPast(ProcessHandle jvm, long limitMillis) {
        return wallMillis() > limitMillis
                && (workedMillis(jvm) + waitedMillis > limitMillis
                        || glances * GLANCE_MILLIS > MOST_PATIENCE * limitMillis);
    }

    long wallMillis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    }

    long waitedMillis() {
        return waitedMillis;
    }

    /** Where the system gives no processor time, the glances stand in for it. They too stop during a pause. */
    private long workedMillis(ProcessHandle jvm) {
        Duration first = processorAtFirst;
        return jvm.info()
                .totalCpuDuration()
                .map(now -> first == null ? null : now.minus(first).toMillis())
                .orElse(glances * GLANCE_MILLIS);
    }
}
