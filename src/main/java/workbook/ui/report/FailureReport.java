package workbook.ui.report;

import static workbook.text.Messages.message;

import java.util.List;
import org.jspecify.annotations.Nullable;
import workbook.check.Finding;
import workbook.code.Fault;
import workbook.code.sandbox.Call;
import workbook.picture.Mismatch;
import workbook.picture.Panel;
import workbook.scenarios.Outcome;
import workbook.scenarios.Scenario;
import workbook.text.Keyword;
import workbook.text.Literal;
import workbook.text.TextWidth;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** One failure, in about 25 lines: the rule, the steps, the pictures and what the learner's code did. */
public record FailureReport(Screen screen) {
    private static final int STEPS_SHOWN = 5;
    private static final int TEST_LINES_SHOWN = 8;
    private static final int PRINTED_LINES_SHOWN = 4;
    private static final int ATTACHMENT_LINES_SHOWN = 10;

    public void show(Outcome.Failed failure) {
        show(failure, List.of());
    }

    /** {@code given} is drawn if the failure has no result to draw. */
    void show(Outcome.Failed failure, List<Panel> given) {
        Scenario scenario = failure.scenario();
        showTitle(failure);
        screen.line(Style.FAINT, scenario.link());
        screen.blank();
        showSteps(failure);
        screen.blank();
        String pictures =
                failure instanceof Outcome.Wrong wrong ? wrong.mismatch().pictures() : Panel.sideBySide(given);
        if (screen.pictures(pictures.isEmpty() ? attachments(scenario) : pictures)) {
            screen.blank();
        }
        failure.call()
                .filter(call -> !call.text().isEmpty())
                .ifPresent(call -> screen.line(Style.FAINT, message("run.called", call.text())));
        if (failure instanceof Outcome.Wrong wrong) {
            screen.say(Style.RED, wrong.mismatch().sentence());
        } else if (failure instanceof Outcome.Crashed crashed) {
            show(crashed.fault());
        }
        failure.call().ifPresent(this::showPrinted);
    }

    void showTitle(Outcome.Failed failure) {
        Scenario scenario = failure.scenario();
        screen.say(
                Style.BOLD,
                scenario.isJunit()
                        ? message("run.junitTest", title(scenario))
                        : scenario.rule().heading());
        // Before a method is written is when its rule needs explaining.
        if (failure.isUnwritten()) {
            screen.detail(() -> screen.say(scenario.rule().text()));
        }
        if (!scenario.isJunit()) {
            screen.say(Keyword.SCENARIO.heading(scenario.title()));
        }
    }

    /** The title of a parameterised test holds its arguments, which may be long. */
    static String title(Scenario scenario) {
        return scenario.isJunit()
                ? TextWidth.cut(scenario.title().replace('\n', ' '), 2 * TextWidth.SCREEN)
                : scenario.title();
    }

    public void show(Fault fault) {
        screen.say(Style.RED, fault.sentence());
        screen.line(fault.excerpt());
    }

    void show(Mismatch mismatch) {
        if (screen.pictures(mismatch.pictures())) {
            screen.blank();
        }
        screen.say(Style.RED, mismatch.sentence());
    }

    /** What sets the failing case apart from the examples: an overflow, or a habit of theirs that it breaks. */
    void showClues(Finding.Failed failed) {
        failed.overflow().ifPresent(overflow -> {
            screen.say(Style.YELLOW, message("check.overflowOnCase"));
            screen.line(CheckSentences.excerpt(overflow));
        });
        failed.example()
                .kata()
                .cases()
                .limits()
                .ifPresent(lines -> new LimitsReport(screen, lines)
                        .showBrokenHabits(failed.example().trial().input().arguments()));
    }

    void showField(String name, @Nullable Object value) {
        screen.line("  " + TextWidth.padded(name, 12) + " " + Literal.of(value));
    }

    public void showPrinted(Call call) {
        List<String> lines = call.printed()
                .stripTrailing()
                .lines()
                .dropWhile(String::isBlank)
                .toList();
        if (lines.isEmpty()) {
            return;
        }
        int hidden = Math.max(0, lines.size() - PRINTED_LINES_SHOWN);
        screen.line(hidden == 0 ? message("run.printed") : message("run.lastLinesPrinted", PRINTED_LINES_SHOWN));
        lines.stream()
                .skip(hidden)
                .forEach(line -> screen.line(Style.FAINT, TextWidth.cut("  " + line, TextWidth.SCREEN)));
    }

    /** Of a long scenario, the first step and those that lead up to the failure. */
    void showSteps(Outcome.Failed failure) {
        List<Scenario.Step> steps = failure.scenario().steps();
        int failed = steps.stream().map(Scenario.Step::line).toList().indexOf(failure.line());
        boolean junit = failure.scenario().isJunit();
        int shown = junit ? TEST_LINES_SHOWN : STEPS_SHOWN;
        int resume = Math.max(1, failed - shown + 2);
        for (int i = 0; i < Math.min(steps.size(), resume + shown - 1); i++) {
            // The pictures stand side by side further down, so no step's colon is left pointing at nothing.
            String text = junit
                    ? TextWidth.cut(steps.get(i).text(), TextWidth.SCREEN - 2)
                    : steps.get(i).text().replaceFirst(":$", " " + message("run.pictureBelow"));
            if (i == failed) {
                screen.line(Style.RED, "> " + text);
            } else if (i == 0 || i >= resume) {
                screen.line("  " + text);
            } else if (i == 1) {
                screen.line("  ...");
            }
        }
    }

    /** With no result to draw, the scenario's own first and last picture show what was asked. */
    private static String attachments(Scenario scenario) {
        List<Panel> panels = scenario.steps().stream()
                .filter(step -> !step.attachment().isEmpty())
                .map(step -> new Panel(
                        step.keyword().strip(),
                        Panel.cropped(step.attachment(), ATTACHMENT_LINES_SHOWN, TextWidth.SCREEN / 2 - 3)))
                .toList();
        return Panel.sideBySide(panels.size() <= 2 ? panels : List.of(panels.get(0), panels.get(panels.size() - 1)));
    }
}
