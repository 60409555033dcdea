package workbook.code.trace;

import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.ChildJob;

/** Sends steps and printed text to the parent as they happen, so that they arrive even if the run ends the JVM. */
final class StepSender {
    static final String PRINTED = "printed";
    static final String END = "end";

    private final ChildJob.Reporter parent;
    private final VariableReader variables;
    private final Map<String, Object> lastSent = new HashMap<>();

    /** The sites that were reached since the last step that was sent. */
    private final boolean[] passedOver;

    private long stepsPassedOver;
    private int bytesPrinted;
    private boolean busy;

    StepSender(String[][] localsOfSites, ChildJob.Reporter parent) {
        this.parent = parent;
        this.variables = new VariableReader(localsOfSites);
        this.passedOver = new boolean[localsOfSites.length];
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

    /** A variable whose value is the one that was last sent under its name is sent as null. */
    void send(Step.Kind kind, TracedCall call, @Nullable Object result) {
        busy = true;
        try {
            Map<String, Object> values = variables.read(call);
            Object[] changes = values.entrySet().stream()
                    .map(each -> Objects.deepEquals(lastSent.put(each.getKey(), each.getValue()), each.getValue())
                            ? null
                            : each.getValue())
                    .toArray();
            boolean isExact = kind == Step.Kind.RETURN && call.arguments != null;
            parent.report(
                    kind.name(),
                    call.site,
                    call.depth,
                    kind == Step.Kind.LINE ? call.turn() : 0L,
                    values.keySet().toArray(String[]::new),
                    changes,
                    result == Void.class ? null : kind == Step.Kind.RETURN ? Snapshot.of(result) : result,
                    stepsPassedOver,
                    takePassedOver(),
                    isExact
                            ? new @Nullable Object[] {
                                call.arguments, result == Void.class ? null : result, variables.exactArguments(call)
                            }
                            : null);
        } finally {
            busy = false;
        }
    }

    void finish(long stepsRun, boolean cut, int endlessLoop) {
        parent.report(END, stepsRun, cut, endlessLoop);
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
                    parent.report(PRINTED, Arrays.copyOfRange(bytes, offset, offset + length));
                }
            }
        };
    }

    private int[] takePassedOver() {
        int[] sites = IntStream.range(0, stepsPassedOver == 0 ? 0 : passedOver.length)
                .filter(site -> passedOver[site])
                .toArray();
        IntStream.of(sites).forEach(site -> passedOver[site] = false);
        stepsPassedOver = 0;
        return sites;
    }
}
