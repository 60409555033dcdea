package workbook.scenarios.own;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.opentest4j.MultipleFailuresError;
import workbook.code.sandbox.ChildJob;
import workbook.code.sandbox.Failure;
import workbook.code.sandbox.Fuel;
import workbook.scenarios.own.CaseEvent.Ending;

/** Tells the parent when each test or scenario starts and how it ends. {@link CaseLog} reads the reports. */
final class CaseReporter {

    /** For edited code whose turns get ever slower. Only the classes of {@link EditedCode} count their steps, and can be stopped so. */
    private static final Duration TIME_FOR_A_TEST = Duration.ofSeconds(1);

    private final ChildJob.Reporter<? super CaseEvent> parent;
    private final long stepsForATest;

    /** The cases that have started, the innermost first. What a class does before its tests counts for each of them. */
    private final Deque<Open> open = new ArrayDeque<>(List.of(new Open("", Usage.NONE)));

    private record Open(String id, Usage usage) {}

    private CaseReporter(ChildJob.Reporter<? super CaseEvent> parent, long stepsForATest) {
        this.stepsForATest = stepsForATest;
        this.parent = parent;
    }

    /** Without a {@code standIn}, the cases run on the learner's own code. */
    static CaseReporter begin(
            @Nullable StandInCode standIn, long stepsForATest, ChildJob.Reporter<? super CaseEvent> parent) {
        Fuel.fill(stepsForATest, TIME_FOR_A_TEST);
        Probe.take();
        Probe.reportTo(parent);
        AssertjArrays.install();
        if (standIn != null) {
            Probe.standIn(standIn);
        }
        return new CaseReporter(parent, stepsForATest);
    }

    void started(String id, String title, String method, int line) {
        Fuel.fill(stepsForATest, TIME_FOR_A_TEST);
        if (!open.element().id().equals(id)) {
            Open group = new Open(open.element().id(), close());
            open.push(group);
            open.push(new Open(id, group.usage()));
        }
        parent.report(new CaseEvent.Started(id, title, method, line));
    }

    void ended(Ending how, String remark) {
        parent.report(new CaseEvent.Ended(how, remark, close(), null, null));
    }

    void unrun(String method, String whatToChange) {
        started(method, method.replaceFirst(".*[.$]", ""), method, 0);
        ended(Ending.INVALID, whatToChange);
    }

    void note(String text) {
        parent.report(new CaseEvent.Note(text));
    }

    void failed(Throwable thrown) {
        // Of the failures in an assertAll, the first is shown.
        Throwable first = thrown instanceof MultipleFailuresError several && several.hasFailures()
                ? several.getFailures().get(0)
                : thrown;
        List<@Nullable Object> compared =
                first instanceof AssertionError ? Arrays.asList(ComparedValues.of(first)) : null;
        parent.report(new CaseEvent.Ended(
                Ending.FAILED, Objects.toString(first.getMessage(), ""), close(), Failure.of(first), compared));
    }

    private Usage close() {
        return open.pop().usage().and(Probe.take());
    }
}
