package workbook.ui.report;

import static workbook.text.Messages.message;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import workbook.code.Fault;
import workbook.code.Verdict;
import workbook.code.source.LeftOut;
import workbook.kata.Kata;
import workbook.picture.Panel;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.Examples;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.text.BadInput;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** The screen after a run: its first failure, and how far the learner has come. */
public record RunReport(Screen screen) {
    private static final int BAR = 16;

    public static String fixTheScenario() {
        return message("run.scenarioAtFault");
    }

    public void show(Run run) {
        run.firstFailure().ifPresent(failure -> showFailure(run, failure));
        if (run.usesTheFile()) {
            showProgress(run);
            showTests(run.own());
            showNotes(run);
        }
        // Steps that do not compile are left out, and may be the failure above too.
        Optional<Fault> shown = run.firstFailure().flatMap(failure -> failure.crash());
        new LeftOutReport(screen)
                .show(run.own().leftOut().stream()
                        .filter(each ->
                                !(each instanceof LeftOut.Unusable file && shown.equals(Optional.of(file.fault()))))
                        .toList());
    }

    /** For a test of the learner's own file in which nothing failed. */
    public void pointToPractice(PracticeFolder folder) {
        screen.line(message("run.nothingIsRed", CommandText.suggest(folder, "")));
    }

    static String bar(int done, int all) {
        int filled = all == 0 ? 0 : BAR * done / all;
        return "[" + "#".repeat(filled) + "-".repeat(BAR - filled) + "]";
    }

    static String rules(Run run) {
        List<Boolean> rules = run.rulesKept();
        return message("run.rulesKept", Collections.frequency(rules, true), rules.size());
    }

    static String leftOut(Run run) {
        int notRun = run.all(Outcome.NotRun.class).size();
        return skipped(run.skipped() - notRun) + (notRun == 0 ? "" : message("run.notRunCount", notRun));
    }

    private void showFailure(Run run, Outcome.Failed failure) {
        if (failure instanceof Outcome.Crashed crashed && !run.usesTheFile()) {
            new FailureReport(screen).show(crashed.fault());
        } else {
            new FailureReport(screen)
                    .show(failure, failure instanceof Outcome.Crashed ? given(run, failure.scenario()) : List.of());
        }
        run.scenarioAtFault()
                .ifPresent(wrong ->
                        screen.say(Style.YELLOW, wrong.isJunit() ? message("run.testAtFault") : fixTheScenario()));
        screen.blank();
    }

    /** The arguments of the scenario's last call, in a kata whose steps have no pictures in them. */
    private static List<Panel> given(Run run, Scenario scenario) {
        Kata kata = run.kata();
        try {
            return !kata.usesPlainSteps() || scenario.isJunit()
                    ? List.of()
                    : new Examples(kata, FeatureFile.keeping(run.features(), scenario::equals))
                            .loadAll().values().stream()
                                    .flatMap(example -> example.lastCall().stream())
                                    .flatMap(call -> kata.pictures().given(call.method(), call.before()).stream())
                                    .toList();
        } catch (BadInput hasStepsOfTheLearner) {
            return List.of();
        }
    }

    private void showProgress(Run run) {
        if (run.all(Outcome.class).isEmpty()) {
            return;
        }
        List<Boolean> rules = run.rulesKept();
        int kept = Collections.frequency(rules, true);
        screen.line(
                run.verdict() == Verdict.PASSED ? Style.GREEN : Style.BOLD,
                message(
                        "run.progress",
                        run.kata().id(),
                        bar(kept, rules.size()),
                        rules(run),
                        run.passed(),
                        run.failed(),
                        leftOut(run)));
    }

    private void showTests(Run.Own own) {
        int failed = own.count(Outcome.Failed.class);
        int passed = own.count(Outcome.Passed.class);
        if (!own.tests().isEmpty()) {
            screen.line(
                    failed > 0 ? Style.RED : passed > 0 ? Style.GREEN : Style.BOLD,
                    message("run.junitTests", passed, failed, skipped(own.count(Outcome.NotRun.class))));
        }
        if (own.stopped()) {
            screen.say(Style.FAINT, message("run.testEndedRun"));
        }
    }

    private void showNotes(Run run) {
        List<String> missing = run.all(Outcome.Skipped.class).stream()
                .map(Outcome.Skipped::missingMethod)
                .distinct()
                .toList();
        if (!missing.isEmpty()) {
            screen.say(Style.FAINT, message("run.skippedForMethods", String.join(", ", missing)));
        }
        if (run.failed() > 1 && !run.all(Outcome.NotRun.class).isEmpty()) {
            screen.say(Style.FAINT, message("run.scenarioEndedRun"));
        }
        if (run.leftThreads()) {
            screen.say(Style.YELLOW, message("run.threadLeft"));
        }
    }

    private static String skipped(int count) {
        return count == 0 ? "" : message("run.skippedCount", count);
    }
}
