package workbook.code.trace;

import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.ChildJob;

/** Sends steps and printed text to the parent as they happen, so that they arrive even if the run ends the JVM. */
final class StepSender {

    private final ChildJob.Reporter<? super TraceJob.Report> parent;
    private final VariableReader variables;
    private final Map<String, Object> lastSent = new HashMap<>();

    /** The sites that were reached since the last step that was sent. */
    private final boolean[] passedOver;

    private long stepsPassedOver;
    private int bytesPrinted;
    private boolean busy;

    StepSender(List<Site> sites, ChildJob.Reporter<? super TraceJob.Report> parent) {
        this.parent = parent;
        this.variables = new VariableReader(sites);
        this.passedOver = new boolean[sites.size()];
    }

    VariableReader variables() {
        return variables;
    }

    boolean isBusy() {
        return busy;
    }

    void passOver(int site) {
        passedOver[site] = true;
        stepsPassedOver++;
    }

    void send(Step.Kind kind, TracedCall call, @Nullable Object result) {
        busy = true;
        try {
            Map<String, @Nullable Object> changes = new LinkedHashMap<>();
            variables
                    .read(call)
                    .forEach((name, value) ->
                            changes.put(name, Objects.deepEquals(lastSent.put(name, value), value) ? null : value));
            Object returned = result == Void.class ? null : result;
            Object[] before = kind == Step.Kind.RETURN ? call.arguments : null;
            Object[] after = before == null ? null : variables.exactArguments(call);
            parent.report(new TraceJob.Reached(
                    kind,
                    call.site,
                    call.depth,
                    kind == Step.Kind.LINE ? call.turn() : 0,
                    changes,
                    kind == Step.Kind.RETURN && result != Void.class ? Snapshot.of(result) : returned,
                    stepsPassedOver,
                    takePassedOver(),
                    before == null || after == null ? null : new Step.ExactCall(before, returned, after)));
        } finally {
            busy = false;
        }
    }

    void finish(long stepsRun, boolean cut, int endlessLoop) {
        parent.report(new TraceJob.End(stepsRun, cut, endlessLoop));
    }

    /** It passes on a little more than the limit, so that the parent can tell that there was more. */
    OutputStream printing() {
        return new OutputStream() {
            @Override
            public void write(int oneByte) {
                write(new byte[] {(byte) oneByte}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                if (bytesPrinted <= Trace.MOST_BYTES_PRINTED) {
                    bytesPrinted += length;
                    parent.report(new TraceJob.Printed(Arrays.copyOfRange(bytes, offset, offset + length)));
                }
            }
        };
    }

    private List<Integer> takePassedOver() {
        List<Integer> sites = IntStream.range(0, stepsPassedOver == 0 ? 0 : passedOver.length)
                .filter(site -> passedOver[site])
                .boxed()
                .toList();
        sites.forEach(site -> passedOver[site] = false);
        stepsPassedOver = 0;
        return sites;
    }
}
