package workbook.ui.report;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import workbook.catalog.ExampleFile;
import workbook.check.CheckedFile;
import workbook.check.Coverage;
import workbook.check.Finding;
import workbook.check.SpeedLimit;
import workbook.check.Trial;
import workbook.code.Verdict;
import workbook.text.Messages;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** Says what a check has tried on a file in which it found no fault, and what it has left open. */
record PassReport(Screen screen, CheckedFile checked) {
    void show(Finding.Passed passed) {
        Coverage coverage = passed.coverage();
        ExampleFile examples = checked.basis().examples();
        examples.file()
                .ifPresent(file -> screen.say(
                        Style.GREEN,
                        message(
                                "check.examplesPass",
                                Messages.count(examples.rows().size(), "example"),
                                file)));
        String made = Messages.count(coverage.made(), "newInput");
        if (checked.kata().isPresent()) {
            String cases = Messages.count(coverage.cases(), "case");
            screen.say(
                    Style.GREEN,
                    coverage.cutShort() ? message("check.rightOnSome", cases) : message("check.rightOnAll", cases));
        } else if (passed.kata().cases().families().isEmpty()) {
            screen.say(message("check.howToTryMore"));
        } else if (trusted().isEmpty()) {
            screen.say(Style.GREEN, message("check.runsWithoutFault", made));
        } else if (coverage.made() > 0) {
            screen.say(
                    Style.GREEN,
                    trusted().size() == 1
                            ? message("check.agreesWithFile", CheckSentences.firstTrusted(checked), made)
                            : message("check.agreesWithFiles", trusted().size(), made));
        }
        CheckSentences.fewInputs(passed).ifPresent(warning -> screen.say(Style.YELLOW, warning));
        if (coverage.cutShort()) {
            screen.say(
                    Style.YELLOW,
                    trusted().isEmpty() ? message("check.cutShortByYourCode") : message("check.cutShortByAFile"));
        }
        coverage.dropped()
                .forEach((why, count) -> screen.say(
                        coverage.guessed() ? Style.FAINT : Style.YELLOW, CheckSentences.dropped(why, count)));
        passed.warnings().forEach(warning -> screen.say(Style.YELLOW, CheckSentences.warning(warning)));
        if (passed.staticsLeak()) {
            screen.say(Style.YELLOW, message("check.staticFieldLeaks"));
        }
        passed.slowest().ifPresent(slowest -> showSpeed(passed, slowest));
        passed.overflow().ifPresent(overflow -> {
            screen.blank();
            screen.say(
                    Style.YELLOW,
                    message(
                            "check.overflowSeen",
                            passed.kata().cases().summary(overflow.input().arguments())));
            screen.line(CheckSentences.excerpt(overflow));
        });
        if (passed.verdict() == Verdict.AGREES) {
            screen.blank();
            screen.say(Style.YELLOW, CheckSentences.notTried(passed));
            LimitsReport.showUnconfirmed(screen, passed.kata());
        }
    }

    private void showSpeed(Finding.Passed passed, Trial slowest) {
        double millis = millis(slowest.theirs().time());
        String size = passed.kata().cases().summary(slowest.input().arguments());
        String limits = message(
                "check.limitsAreOurs", Messages.count(SpeedLimit.MOST_STEPS, "step"), SpeedLimit.MOST_TIME.toSeconds());
        screen.say(passed.reference()
                .map(PassReport::millis)
                .map(reference -> trusted().isEmpty()
                        ? message(
                                "check.speedBesideReference",
                                millis,
                                Messages.count(slowest.theirs().steps(), "step"),
                                size,
                                millis / reference,
                                limits)
                        : message(
                                "check.speedBesideTrusted",
                                millis,
                                size,
                                CheckSentences.firstTrusted(checked),
                                reference,
                                limits))
                .orElse(message("check.speedAlone", millis, size)));
    }

    private List<Path> trusted() {
        return checked.basis().trusted();
    }

    private static double millis(Duration time) {
        return Math.max(1, time.toNanos()) / 1e6;
    }
}
