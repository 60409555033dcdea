package workbook.cli;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import workbook.cli.Screen.Style;
import workbook.contract.Kata;
import workbook.contract.Panel;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.solution.Call;
import workbook.solution.Fault;

/** The screen after a run: one failure, and how far the learner has come. */
final class Report {
    private static final int BAR = 16;
    private static final int STEPS_SHOWN = 5;
    private static final int PRINTED_LINES_SHOWN = 4;
    private static final int ATTACHMENT_LINES_SHOWN = 10;

    private final Screen screen;

    Report(Screen screen) {
        this.screen = screen;
    }

    void show(Kata<?> kata, Run run) {
        run.firstFailure().ifPresent(this::showFailure);
        showProgress(kata, run);
        showNotes(run);
    }

    void show(Fault fault) {
        screen.say(Style.RED, fault.sentence());
        screen.line(fault.excerpt());
    }

    void showPrinted(Call call) {
        List<String> lines = call.printed().stripTrailing().lines().toList();
        if (lines.isEmpty()) {
            return;
        }
        int hidden = Math.max(0, lines.size() - PRINTED_LINES_SHOWN);
        screen.line(
                hidden == 0 ? "Your code printed:" : "Your code printed (the last " + PRINTED_LINES_SHOWN + " lines):");
        lines.stream().skip(hidden).forEach(line -> screen.line(Style.FAINT, Screen.cut("  " + line, Screen.WIDTH)));
    }

    private void showFailure(Outcome.Failed failure) {
        Scenario scenario = failure.scenario();
        screen.say(Style.BOLD, "Rule: " + scenario.rule());
        screen.say("Scenario: " + scenario.title());
        screen.line(Style.FAINT, scenario.place());
        screen.blank();
        showSteps(failure);
        if (failure instanceof Outcome.Wrong wrong) {
            showPictures(
                    wrong.mismatch().pictures().isEmpty()
                            ? attachments(scenario)
                            : wrong.mismatch().pictures());
            showCall(failure);
            screen.say(Style.RED, wrong.mismatch().sentence());
        } else if (failure instanceof Outcome.Crashed crashed) {
            showPictures(attachments(scenario));
            showCall(failure);
            show(crashed.fault());
        }
        failure.call().ifPresent(this::showPrinted);
        screen.blank();
    }

    /** Of a long scenario, the first step and those that lead up to the failure. */
    private void showSteps(Outcome.Failed failure) {
        List<Scenario.Step> steps = failure.scenario().steps();
        int failed = steps.stream().map(Scenario.Step::line).toList().indexOf(failure.line());
        int resume = Math.max(1, failed - STEPS_SHOWN + 2);
        for (int i = 0; i < Math.min(steps.size(), resume + STEPS_SHOWN - 1); i++) {
            if (i == failed) {
                screen.line(Style.RED, "> " + steps.get(i).text());
            } else if (i == 0 || i >= resume) {
                screen.line("  " + steps.get(i).text());
            } else if (i == 1) {
                screen.line("  ...");
            }
        }
    }

    private void showPictures(String pictures) {
        screen.blank();
        if (!pictures.isEmpty()) {
            screen.pictures(pictures);
            screen.blank();
        }
    }

    private void showCall(Outcome.Failed failure) {
        failure.call().ifPresent(call -> screen.line(Style.FAINT, "Called " + call.text()));
    }

    /** With no result to draw, the scenario's own first and last picture show what was asked. */
    private static String attachments(Scenario scenario) {
        List<Panel> panels = scenario.steps().stream()
                .filter(step -> !step.attachment().isEmpty())
                .map(Report::panel)
                .toList();
        return Panel.sideBySide(panels.size() <= 2 ? panels : List.of(panels.get(0), panels.get(panels.size() - 1)));
    }

    private static Panel panel(Scenario.Step step) {
        List<String> lines = step.attachment().lines().toList();
        String shown = lines.stream()
                .limit(lines.size() > ATTACHMENT_LINES_SHOWN ? ATTACHMENT_LINES_SHOWN - 1 : lines.size())
                .map(line -> Screen.cut(line, Screen.WIDTH / 2 - 3))
                .collect(Collectors.joining("\n"));
        return new Panel(
                step.text().replaceFirst(" .*", ""), lines.size() > ATTACHMENT_LINES_SHOWN ? shown + "\n..." : shown);
    }

    private void showProgress(Kata<?> kata, Run run) {
        List<Boolean> rules = run.rulesKept();
        int kept = Collections.frequency(rules, true);
        int filled = rules.isEmpty() ? 0 : BAR * kept / rules.size();
        screen.line(
                run.failed() == 0 && run.passed() > 0 ? Style.GREEN : Style.BOLD,
                kata.id() + " [" + "#".repeat(filled) + "-".repeat(BAR - filled) + "] " + kept + "/" + rules.size()
                        + " rules; " + run.passed() + " passed, " + run.failed() + " failed"
                        + (run.skipped() == 0 ? "" : ", " + run.skipped() + " skipped"));
    }

    private void showNotes(Run run) {
        List<String> missing = run.all(Outcome.Skipped.class).stream()
                .map(Outcome.Skipped::missingMethod)
                .distinct()
                .toList();
        if (!missing.isEmpty()) {
            screen.say(Style.FAINT, "Skipped for lack of the starter's " + String.join(", ", missing) + ".");
        }
        int notRun = run.all(Outcome.NotRun.class).size();
        if (notRun > 0) {
            screen.say(Style.FAINT, "A call ran out of time or memory, which ends the run: " + notRun + " not run.");
        }
        if (run.leftThreads()) {
            screen.say(
                    Style.YELLOW, "Your code left a thread running, which was stopped. End threads before returning.");
        }
    }
}
