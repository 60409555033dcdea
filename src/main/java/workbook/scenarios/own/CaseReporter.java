package workbook.scenarios.own;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.opentest4j.MultipleFailuresError;
import workbook.code.sandbox.ChildJob;

/** Tells the parent when each test or scenario starts and how it ends. {@link CaseLog} reads the reports. */
final class CaseReporter {
    private final ChildJob.Reporter parent;

    /** The cases that have started, the innermost first. What a class does before its tests counts for each of them. */
    private final Deque<Open> open = new ArrayDeque<>(List.of(new Open("", Usage.NONE)));

    private record Open(String id, Usage usage) {}

    enum Report {
        STARTED,
        PASSED,
        /** An assertion failed, or something was thrown. */
        FAILED,
        SKIPPED,
        /** The test did not run, or Cucumber could not run a step. The remark says what to change. */
        INVALID,
        /** A class or a group of tests ended well. */
        CLOSED,
        /** The case under way has reached code that only the learner has. */
        OWN_CODE,
        /** A remark that belongs to no test. */
        NOTE
    }

    private CaseReporter(ChildJob.Reporter parent) {
        this.parent = parent;
    }

    /** Every job's arguments start with those of {@link Probe#standIn}. The first is empty for the learner's code. */
    static CaseReporter begin(List<Object> arguments, ChildJob.Reporter parent) throws ReflectiveOperationException {
        Probe.take();
        Probe.reportTo(parent);
        AssertjArrays.install();
        if (!arguments.get(0).equals("")) {
            Probe.standIn(arguments.get(0), (String) arguments.get(1));
        }
        return new CaseReporter(parent);
    }

    /** {@code method} is as in {@code blocks.FallTest.aBlockFalls}. {@code line} is that of a scenario's step, or 0. */
    void started(String id, String title, String method, int line) {
        if (!open.element().id().equals(id)) {
            Open group = new Open(open.element().id(), close());
            open.push(group);
            open.push(new Open(id, group.usage()));
        }
        parent.report(Report.STARTED.name(), id, title, method, line);
    }

    void ended(String id, Report how, String remark) {
        parent.report(how.name(), id, remark, close().fields());
    }

    void unrun(String method, String whatToChange) {
        started(method, method.replaceFirst(".*[.$]", ""), method, 0);
        ended(method, Report.INVALID, whatToChange);
    }

    void note(String text) {
        parent.report(Report.NOTE.name(), text);
    }

    void failed(String id, Throwable thrown) {
        // Of the failures in an assertAll, the first is shown.
        Throwable first = thrown instanceof MultipleFailuresError several && several.hasFailures()
                ? several.getFailures().get(0)
                : thrown;
        @Nullable Object[] compared = first instanceof AssertionError ? ComparedValues.of(first) : null;
        parent.report(
                Report.FAILED.name(),
                id,
                Objects.toString(first.getMessage(), ""),
                close().fields(),
                ChildJob.thrown(first),
                compared);
    }

    private Usage close() {
        return open.pop().usage().and(Probe.take());
    }
}
