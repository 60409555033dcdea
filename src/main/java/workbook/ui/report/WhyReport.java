package workbook.ui.report;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.Optional;
import workbook.check.Counterexample;
import workbook.check.Finding;
import workbook.check.why.Inquiry;
import workbook.check.why.Stretch;
import workbook.check.why.TestInquiry;
import workbook.kata.Kata;
import workbook.kata.KataCases;
import workbook.picture.Drawing;
import workbook.practice.NextStep;
import workbook.scenarios.Outcome;
import workbook.text.Literal;
import workbook.ui.terminal.Page;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** The screen of {@code kata why}: the failing case, the learner's code at work on it, and what the search has found. */
public record WhyReport(Screen screen) {
    /** What the case and the trace may take together in the long form. */
    private static final int ROWS_IN_FULL = 52;

    /** What was printed comes first, because it may be long, and the rest should stay together. */
    public void showInFull(Inquiry inquiry, Optional<Stretch> stretch) {
        stretch.ifPresent(part -> trace(inquiry, part).showPrinted());
        Page page = new Page(screen);
        new WhyReport(page.screen()).showCase(inquiry);
        page.printWhole();
        screen.blank();
        stretch.ifPresentOrElse(
                part -> trace(inquiry, part).show(ROWS_IN_FULL - page.rowsOfText() - 2), () -> sayWhyNoTrace(inquiry));
        screen.blank();
    }

    /** All that the screen says of the case and of what went wrong, for the page. */
    public void showFindings(Inquiry inquiry, Stretch stretch) {
        showCase(inquiry);
        inquiry.origin().fault().ifPresent(fault -> screen.line(fault.excerpt()));
        trace(inquiry, stretch).showWhatWentWrong();
    }

    private TraceReport trace(Inquiry inquiry, Stretch stretch) {
        return new TraceReport(screen, stretch, inquiry.workshop());
    }

    void sayWhyNoTrace(Inquiry inquiry) {
        if (!inquiry.isUnwritten()) {
            screen.say(inquiry instanceof TestInquiry ? message("why.testRanNoCode") : message("why.cannotTrace"));
        }
    }

    /** For a kata in which nothing that we can trace is red. */
    public void showNothingToTrace(NextStep step) {
        if (step instanceof NextStep.MakeGreen) {
            screen.say(message("why.notRepeated"));
        } else if (step.hasNothingRed()) {
            screen.say(step.kata().hasReference() ? message("why.nothingToTrace") : message("why.noRedTest"));
        } else {
            screen.say(message("why.noRunToTrace"));
        }
    }

    public void showPage(Path page) {
        screen.line(message("why.pointToPage", page.toAbsolutePath().normalize()));
    }

    void showCase(Inquiry inquiry) {
        if (inquiry.origin() instanceof Inquiry.FromScenario red) {

            new FailureReport(screen).showTitle(red.failure());
            if (inquiry instanceof TestInquiry) {
                new FailureReport(screen).showSteps(red.failure());
            }
            if (red.failure() instanceof Outcome.Wrong wrong) {
                new FailureReport(screen).show(wrong.mismatch());
            }
        } else if (inquiry.origin() instanceof Inquiry.FromCheck check) {
            showCase(check);
        }
        inquiry.origin().fault().ifPresent(fault -> {
            screen.say(Style.RED, fault.sentence());
            if (fault.isUnwritten()) {
                screen.line(fault.excerpt());
            }
        });
    }

    private void showCase(Inquiry.FromCheck check) {
        Finding.Failed failed = check.failed();
        Counterexample example = failed.example();
        Object[] arguments = example.trial().input().arguments();
        screen.say(message("why.theCase", example.summary()));
        boolean isDrawn = failed.pictures().ofTheAnswer().isPresent();
        if (isDrawn || check.fault().isEmpty()) {
            new FailureReport(screen).show(failed.mismatch());
            isDrawn |= !Drawing.grids(example.kata().solution(), arguments).isEmpty();
        }
        if (!isDrawn && example.fitsTheScreen()) {
            showArguments(example.kata(), arguments);
        }
        new FailureReport(screen).showClues(failed);
        failed.diagnosis()
                .filter(found -> found.mistake().isPresent())
                .ifPresent(found -> screen.say(Style.YELLOW, found.sentence()));
        if (example.isGuessed()) {
            screen.say(Style.YELLOW, message("check.inputIsGuessed"));
        }
    }

    /** The summary of a plain kata has the short values already. */
    private void showArguments(Kata kata, Object[] arguments) {
        for (int i = 0; i < arguments.length; i++) {
            if (kata.cases().ownSummary(arguments).isPresent()
                    || !Literal.fits(arguments[i], KataCases.LONGEST_IN_SUMMARY)) {
                new FailureReport(screen)
                        .showField(kata.solution().getParameters()[i].getName(), arguments[i]);
            }
        }
    }
}
