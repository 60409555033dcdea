package workbook.code.sandbox;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.locks.LockSupport;
import workbook.code.sandbox.Wire.Threads;

/** Looks at the threads of a learner's code, inside the child JVM. */
final class LearnerThreads {
    /** A pool or a timer left by each of thousands of calls would use up the system's threads. */
    private static final int MOST_IDLE = 200;

    private LearnerThreads() {}

    /** Whether none of them wants the processor, as during a sleep or a deadlock. */
    static boolean allWait(Thread worker) {
        if (!isIdle(worker)) {
            return false;
        }
        ThreadGroup theirs = worker.getThreadGroup();
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread instanceof ForkJoinWorkerThread || theirs.parentOf(thread.getThreadGroup()))
                .allMatch(LearnerThreads::isIdle);
    }

    /** Call this on the worker. The threads behind parallel streams are the JDK's, not the learner's. */
    static Threads leftBehind() {
        Thread[] threads = new Thread[Thread.activeCount() + 1];
        List<Thread> others = Arrays.stream(threads, 0, Thread.enumerate(threads))
                .filter(thread -> !thread.equals(Thread.currentThread()) && !(thread instanceof ForkJoinWorkerThread))
                .toList();
        if (others.size() > MOST_IDLE || !others.stream().allMatch(LearnerThreads::comesToRest)) {
            return Threads.BUSY;
        }
        return others.stream().anyMatch(Thread::isAlive) ? Threads.IDLE : Threads.NONE;
    }

    private static boolean isIdle(Thread thread) {
        return thread.getState() != Thread.State.RUNNABLE;
    }

    /** A thread that has just started, or is just ending, gets a moment for that. */
    private static boolean comesToRest(Thread thread) {
        for (int moment = 0; moment < 200 && !isIdle(thread); moment++) {
            LockSupport.parkNanos(100_000);
        }
        return isIdle(thread);
    }
}
