package workbook.scenarios.own;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import workbook.picture.Mismatch;
import workbook.scenarios.Outcome;
import workbook.scenarios.Scenario;
import workbook.code.sandbox.Call;
import workbook.code.sandbox.ChildJob;
import workbook.code.Fault;
import workbook.code.sandbox.JobRunner;
import workbook.code.source.LeftOut;
import workbook.scenarios.own.CaseReporter.Report;

/** Collects what a {@link CaseReporter} says about each test or scenario of one job. */
final class CaseLog {
    private static final int MOST_PRINTED = 1 << 12;

    private final Tests tests;
    private final Deque<Start> open = new ArrayDeque<>();
    private final List<Case> cases = new ArrayList<>();
    private final List<LeftOut> notes = new ArrayList<>();
    private String printed = "";
    private List<String> ownCode = List.of();

    /** The fields are those of {@link CaseReporter#started}. */
    record Start(String id, String title, String method, int line) {}

    /**
     * How one test or scenario went.
     *
     * @param fault where it failed, and why if no assertion did
     * @param mismatch the assertion that failed
     */
    record Case(
            Start start,
            Report report,
            String remark,
            Usage usage,
            Optional<Fault> fault,
            Optional<Mismatch> mismatch,
            String printed) {
        /** No report of its end came. */
        boolean endedTheRun() {
            return report == Report.STARTED;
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
            if (report == Report.INVALID) {
                return Outcome.invalid(scenario, line, remark);
            }
            return report == Report.PASSED ? new Outcome.Passed(scenario) : new Outcome.NotRun(scenario);
        }
    }

    private CaseLog(Tests tests) {
        this.tests = tests;
    }

    /** {@code target} and then {@code arguments} are the job's arguments. */
    static CaseLog of(Tests tests, Class<? extends ChildJob> job, List<Object> target, List<Object> arguments) {
        CaseLog log = new CaseLog(tests);
        tests.run(job, Stream.concat(target.stream(), arguments.stream()).toList(), log::add)
                .ifPresent(log::stop);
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

    private void add(Object[] fields, String text) {
        Report report = Report.valueOf((String) fields[0]);
        printed = tail(printed + text);
        if (report == Report.NOTE) {
            notes.add(new LeftOut.JunitWarning((String) fields[1]));
        } else if (report == Report.OWN_CODE) {
            ownCode = List.of((String) fields[1]);
        } else if (report == Report.STARTED) {
            // A scenario starts again with each step.
            if (!open.removeIf(start -> start.id().equals(fields[1]))) {
                printed = "";
            }
            open.push(new Start((String) fields[1], (String) fields[2], (String) fields[3], (int) fields[4]));
        } else if (report == Report.CLOSED) {
            open.pop();
        } else {
            cases.add(ended(report, fields));
            ownCode = List.of();
        }
    }

    private Case ended(Report report, Object[] fields) {
        String remark = (String) fields[2];
        Optional<Fault> fault = Optional.empty();
        Optional<Mismatch> mismatch = Optional.empty();
        if (report == Report.FAILED) {
            fault = Optional.of(JobRunner.fault((Object[]) fields[4], tests.sources()));
            FailedAssertion.Theirs theirs =
                    fault.flatMap(Fault::place).flatMap(tests::sideOfTheirCode).orElse(FailedAssertion.Theirs.UNKNOWN);
            mismatch = Optional.ofNullable((Object[]) fields[5])
                    .map(values -> new FailedAssertion(tests.kata(), remark).mismatch(values, theirs));
        }
        return new Case(open.pop(), report, remark, Usage.of((Object[]) fields[3]), fault, mismatch, printed);
    }

    /** The case that was under way is the one that did not end. */
    private void stop(JobRunner.Stop stop) {
        Start start = open.isEmpty() ? new Start("", "", "", 0) : open.pop();
        cases.add(new Case(
                start,
                Report.STARTED,
                "",
                new Usage(true, true, ownCode, "", ""),
                Optional.of(stop.fault()),
                Optional.empty(),
                tail(printed + stop.printed())));
    }

    private static String tail(String text) {
        return text.substring(Math.max(0, text.length() - MOST_PRINTED));
    }
}
