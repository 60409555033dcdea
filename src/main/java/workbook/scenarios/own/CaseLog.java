package workbook.scenarios.own;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import workbook.code.Fault;
import workbook.code.sandbox.Call;
import workbook.code.sandbox.ChildJob;
import workbook.code.sandbox.Sandbox;
import workbook.code.source.LeftOut;
import workbook.picture.Mismatch;
import workbook.scenarios.FailedAssertion;
import workbook.scenarios.Outcome;
import workbook.scenarios.Scenario;
import workbook.scenarios.own.CaseEvent.Ending;

/** Collects what a {@link CaseReporter} says about each test or scenario of one job. */
final class CaseLog {
    private static final int MOST_PRINTED = 1 << 12;

    private final Tests tests;
    private final Deque<CaseEvent.Started> open = new ArrayDeque<>();
    private final List<Case> cases = new ArrayList<>();
    private final List<LeftOut> notes = new ArrayList<>();
    private String printed = "";
    private List<String> ownCode = List.of();

    /**
     * How one test or scenario went.
     *
     * @param fault where it failed, and why if no assertion did
     * @param mismatch the assertion that failed
     */
    record Case(
            CaseEvent.Started start,
            Ending report,
            String remark,
            Usage usage,
            Optional<Fault> fault,
            Optional<Mismatch> mismatch,
            String printed) {
        /** No report of its end came. */
        boolean endedTheRun() {
            return report == Ending.CUT_OFF;
        }

        /** {@code line} is that of the scenario's step, or of the test's statement. */
        Outcome outcome(Scenario scenario, int line, String called) {
            Optional<Call> call = Optional.of(new Call(called, printed));
            if (mismatch.isPresent()) {
                return new Outcome.Wrong(scenario, line, call, mismatch.get());
            }
            if (fault.isPresent()) {
                return new Outcome.Crashed(scenario, line, call, fault.get());
            }
            if (report == Ending.INVALID) {
                return Outcome.invalid(scenario, line, remark);
            }
            return report == Ending.PASSED ? new Outcome.Passed(scenario) : new Outcome.NotRun(scenario);
        }
    }

    private CaseLog(Tests tests) {
        this.tests = tests;
    }

    static CaseLog of(Tests tests, ChildJob<CaseEvent> job) {
        CaseLog log = new CaseLog(tests);
        Sandbox.Response response = tests.run(job, log::add);
        response.fault().ifPresent(fault -> log.stop(fault, response.printed()));
        return log;
    }

    List<Case> cases() {
        return cases;
    }

    List<LeftOut> notes() {
        return notes;
    }

    /** Whether the job ended early, so that there may be cases that never started. */
    boolean stopped() {
        return cases.stream().anyMatch(Case::endedTheRun);
    }

    private void add(CaseEvent event, String text) {
        printed = tail(printed + text);
        if (event instanceof CaseEvent.Note note) {
            notes.add(new LeftOut.JunitWarning(note.text()));
        } else if (event instanceof CaseEvent.OwnCode reached) {
            ownCode = List.of(reached.name());
        } else if (event instanceof CaseEvent.Started started) {
            // A scenario starts again with each step.
            if (!open.removeIf(start -> start.id().equals(started.id()))) {
                printed = "";
            }
            open.push(started);
        } else if (event instanceof CaseEvent.Ended ended && ended.how() != Ending.CLOSED) {
            cases.add(ended(ended));
            ownCode = List.of();
        } else {
            open.pop();
        }
    }

    private Case ended(CaseEvent.Ended end) {
        Optional<Fault> fault = Optional.ofNullable(end.failure()).map(failure -> failure.in(tests.sources()));
        FailedAssertion.Theirs theirs =
                fault.flatMap(Fault::place).flatMap(tests::sideOfTheirCode).orElse(FailedAssertion.Theirs.UNKNOWN);
        Optional<Mismatch> mismatch = Optional.ofNullable(end.compared())
                .map(values -> new FailedAssertion(tests.kata(), end.remark()).mismatch(values.toArray(), theirs));
        return new Case(open.pop(), end.how(), end.remark(), end.usage(), fault, mismatch, printed);
    }

    /** The case that was under way is the one that did not end. */
    private void stop(Fault fault, String lastPrinted) {
        CaseEvent.Started start = open.isEmpty() ? new CaseEvent.Started("", "", "", 0) : open.pop();
        cases.add(new Case(
                start,
                Ending.CUT_OFF,
                "",
                new Usage(true, true, ownCode, "", ""),
                Optional.of(fault),
                Optional.empty(),
                tail(printed + lastPrinted)));
    }

    private static String tail(String text) {
        return text.substring(Math.max(0, text.length() - MOST_PRINTED));
    }
}
