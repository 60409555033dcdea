package workbook.code.trace;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.ChildJob;
import workbook.code.sandbox.Classes;
import workbook.code.sandbox.Signature;

/**
 * Runs code that has probes, inside the child JVM: one call of a solution, or a job that runs a test on it.
 *
 * @param kataEntries the sites at which one of the kata's other methods starts
 */
record TraceJob(Subject subject, List<Site> sites, List<Integer> kataEntries, long patienceMillis)
        implements ChildJob<TraceJob.Report> {
    sealed interface Subject {}

    record OneCall(Classes probed, Signature method, List<Object> arguments) implements Subject {}

    /** The job's classes have the probes. {@code thrown} names the exception that is known to end the test, or is empty. */
    record Test(ChildJob<?> job, List<String> probedClasses, String thrown) implements Subject {}

    sealed interface Report {}

    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Printed(byte[] bytes) implements Report {}

    /** The fields are those of a {@link Step}. A variable whose value is the one that was last sent under its name is null. */
    record Reached(
            Step.Kind kind,
            int site,
            int depth,
            long turn,
            Map<String, @Nullable Object> variables,
            @Nullable Object result,
            long leftOut,
            List<Integer> leftOutSites,
            Step.@Nullable ExactCall exact)
            implements Report {}

    /** {@code endlessLoop} is the site at which that loop starts, or -1. */
    record End(long stepsRun, boolean cut, int endlessLoop) implements Report {}

    @Override
    public void run(ClassLoader classes, Reporter<? super Report> parent) {
        new Tracer(this, new StepSender(sites, parent)).run(classes);
    }
}
