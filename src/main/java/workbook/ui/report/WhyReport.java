package workbook.ui.report;

import workbook.ui.terminal.Screen;
import java.nio.file.Path;
import java.util.Optional;
import workbook.check.Counterexample;
import workbook.check.Finding;
import workbook.kata.Kata;
import workbook.text.Literal;
import workbook.practice.NextStep;
import workbook.practice.folder.PracticeFolder;
import workbook.picture.Drawing;
import workbook.catalog.PlainCases;
import workbook.scenarios.Outcome;
import workbook.scenarios.Scenario;
import workbook.ui.terminal.Screen.Style;
import workbook.check.why.Inquiry;
import workbook.check.why.Stretch;

/** The screen of {@code kata why}: the failing case, the learner's code at work on it, and what the search has found. */
public record WhyReport(Screen screen, PracticeFolder folder) {
    /** What the case and the trace may take together. The first tier of a fix takes four rows more. */
    private static final int ROWS = 52;

    /** What was printed comes first, because it may be long, and the rest should stay on one screen. */
    public void showTrace(Inquiry inquiry, Optional<Stretch> stretch) {
        Optional<TraceReport> report =
                stretch.map(part -> new TraceReport(screen, part, inquiry.file().workshop()));
        report.ifPresent(TraceReport::showPrinted);
        int top = screen.rows();
        showCase(inquiry);
        screen.blank();
        if (report.isPresent()) {
            report.get().show(ROWS - (screen.rows() - top));
            screen.blank();
        } else if (!inquiry.isUnwritten()) {
            screen.say("We could not trace this run. If one of your methods is very long, split it.");
        }
    }

    /** For a kata in which nothing that we can trace is red. */
    public void showNothingToTrace(NextStep step) {
        if (step instanceof NextStep.MakeGreen) {
            screen.say(
                    "We trace the check, and scenarios that use the kata's steps. Those all pass. To follow this test"
                            + " of yours, put a breakpoint in it in your IDE.");
        } else if (step.hasNothingRed()) {
            screen.say("The scenarios and the check find no fault in your code, so there is nothing to trace.");
        } else {
            screen.say("There is no run to trace until you fix the error above.");
        }
    }

    /** The trace is then of another failure than the one that the learner has just seen. */
    public void noteIfNotTraced(NextStep step) {
        if (step instanceof NextStep.MakeGreen red && red.failure().scenario().isJunit()) {
            screen.say(Style.YELLOW, "We cannot trace a JUnit test, so this is another case that your code fails.");
        }
    }

    public void showPage(Path page) {
        screen.line("To step through the run, open " + page.toAbsolutePath().normalize());
    }

    private void showCase(Inquiry inquiry) {
        CheckReport parts = new CheckReport(screen, folder);
        if (inquiry.origin() instanceof Inquiry.FromScenario red) {
            Scenario scenario = red.failure().scenario();
            screen.say(Style.BOLD, scenario.rule().heading());
            screen.say("Scenario: " + scenario.title());
            if (red.failure() instanceof Outcome.Wrong wrong) {
                parts.show(wrong.mismatch());
            }
        } else if (inquiry.origin() instanceof Inquiry.FromCheck check) {
            showCase(check, parts);
        }
        inquiry.origin().fault().ifPresent(fault -> {
            screen.say(Style.RED, fault.sentence());
            if (fault.isUnwritten()) {
                screen.line(fault.excerpt());
            }
        });
    }

    private void showCase(Inquiry.FromCheck check, CheckReport parts) {
        Finding.Failed failed = check.failed();
        Counterexample example = failed.example();
        Object[] arguments = example.trial().input().arguments();
        screen.say("The case is " + example.summary() + ".");
        boolean isDrawn = failed.drawn().orElse(null) instanceof Outcome.Wrong;
        if (isDrawn || check.fault().isEmpty()) {
            parts.show(check.mismatch());
            isDrawn |= !Drawing.grids(example.kata().solution(), arguments).isEmpty();
        }
        if (!isDrawn && CheckReport.canShowInput(example)) {
            showArguments(example.kata(), arguments, parts);
        }
        failed.diagnosis()
                .filter(found -> found.mistake().isPresent())
                .ifPresent(found -> screen.say(Style.YELLOW, found.sentence()));
        if (example.isGuessed()) {
            screen.say(Style.YELLOW, "This input is guessed. If the puzzle does not allow it, your code may be right.");
        }
    }

    /** The summary of a plain kata has the short values already. */
    private static void showArguments(Kata<?> kata, Object[] arguments, CheckReport parts) {
        for (int i = 0; i < arguments.length; i++) {
            if (!(kata.cases() instanceof PlainCases)
                    || Literal.of(arguments[i]).length() > PlainCases.LONGEST_IN_SUMMARY) {
                parts.field(kata.solution().getParameters()[i].getName(), arguments[i]);
            }
        }
    }
}
