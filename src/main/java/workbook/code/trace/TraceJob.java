package workbook.code.trace;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.ChildJob;
import workbook.code.sandbox.Classes;
import workbook.code.sandbox.Signature;

/**
 * Makes one call of a solution that has probes, inside the child JVM.
 *
 * @param kataEntries the sites at which one of the kata's other methods starts
 */
record TraceJob(
        Classes probed,
        Signature method,
        List<Object> arguments,
        List<Site> sites,
        List<Integer> kataEntries,
        long patienceMillis)
        implements ChildJob<TraceJob.Report> {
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
        new Tracer(this, new StepSender(sites, parent)).run();
    }
}
