package workbook.ui.report;

import java.util.Collections;
import java.util.List;
import workbook.code.Verdict;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** The screen after a run: its first failure, and how far the learner has come. */
public record RunReport(Screen screen) {
    public static final String FIX_THE_SCENARIO = "The reference fails this too: fix what the scenario expects.";

    private static final String FIX_THE_TEST = "The reference fails this test too, so fix the test.";
    private static final int BAR = 16;

    public void show(Run run) {
        run.firstFailure().ifPresent(failure -> showFailure(run, failure));
        if (run.usesTheFile()) {
            showProgress(run);
            showTests(run.own());
            showNotes(run);
        }
        new LeftOutReport(screen).show(run.own().leftOut());
    }

    /** For a test of the learner's own file in which nothing failed. */
    public void pointToPractice(PracticeFolder folder) {
        screen.line("No scenario is red. For the check and the next kata, run " + CommandText.suggest(folder, ""));
    }

    static String bar(int done, int all) {
        int filled = all == 0 ? 0 : BAR * done / all;
        return "[" + "#".repeat(filled) + "-".repeat(BAR - filled) + "]";
    }

    static String rules(Run run) {
        List<Boolean> rules = run.rulesKept();
        return Collections.frequency(rules, true) + "/" + rules.size() + " rules";
    }

    static String leftOut(Run run) {
        int notRun = run.all(Outcome.NotRun.class).size();
        return ifAny(run.skipped() - notRun, "skipped") + ifAny(notRun, "not run");
    }

    private void showFailure(Run run, Outcome.Failed failure) {
        if (failure instanceof Outcome.Crashed crashed && !run.usesTheFile()) {
            new FailureReport(screen).show(crashed.fault());
        } else {
            new FailureReport(screen).show(failure);
        }
        run.scenarioAtFault()
                .ifPresent(wrong -> screen.say(Style.YELLOW, wrong.isJunit() ? FIX_THE_TEST : FIX_THE_SCENARIO));
        screen.blank();
    }

    private void showProgress(Run run) {
        if (run.all(Outcome.class).isEmpty()) {
            return;
        }
        List<Boolean> rules = run.rulesKept();
        int kept = Collections.frequency(rules, true);
        screen.line(
                run.verdict() == Verdict.PASSED ? Style.GREEN : Style.BOLD,
                run.kata().id() + " " + bar(kept, rules.size()) + " " + rules(run) + "; "
                        + run.passed() + " passed, " + run.failed() + " failed"
                        + leftOut(run));
    }

    private void showTests(Run.Own own) {
        int failed = own.count(Outcome.Failed.class);
        int passed = own.count(Outcome.Passed.class);
        if (!own.tests().isEmpty()) {
            screen.line(
                    failed > 0 ? Style.RED : passed > 0 ? Style.GREEN : Style.BOLD,
                    "JUnit tests: " + passed + " passed, " + failed + " failed"
                            + ifAny(own.count(Outcome.NotRun.class), "skipped"));
        }
        if (own.stopped()) {
            screen.say(Style.FAINT, "A test ran out of time or memory, or exited. Any tests after it did not run.");
        }
    }

    private void showNotes(Run run) {
        List<String> missing = run.all(Outcome.Skipped.class).stream()
                .map(Outcome.Skipped::missingMethod)
                .distinct()
                .toList();
        if (!missing.isEmpty()) {
            screen.say(Style.FAINT, "Skipped, because your file has no " + String.join(", ", missing) + ".");
        }
        if (run.failed() > 1 && !run.all(Outcome.NotRun.class).isEmpty()) {
            screen.say(
                    Style.FAINT, "A later scenario ran out of time or memory, or exited again, which ended the run.");
        }
        if (run.leftThreads()) {
            screen.say(Style.YELLOW, "Your code left a thread running. End your threads before returning.");
        }
    }

    private static String ifAny(int count, String what) {
        return count == 0 ? "" : ", " + count + " " + what;
    }
}
