package workbook.code.sandbox;

import java.time.Duration;

/**
 * Work of ours that runs in a child JVM because it runs someone else's code, such as a run of JUnit tests. A job is a
 * record, and travels to the child with its fields.
 *
 * @param <R> the type of its reports, which travel back in the same way
 */
public interface ChildJob<R> extends Wire.Work {
    /** Sends reports to the parent. Each report gives the job its whole time limit again. */
    interface Reporter<R> {
        void report(R report);

        /** From now on the job gets this much time on top of its limit. Where calls have no limit, this does nothing. */
        default void allow(Duration more) {}
    }

    void run(ClassLoader classes, Reporter<? super R> parent) throws Exception;
}
