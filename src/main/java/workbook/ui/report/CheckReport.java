package workbook.ui.report;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import workbook.check.CheckedFile;
import workbook.check.Counterexample;
import workbook.check.Finding;
import workbook.check.SpeedLimit;
import workbook.code.Fault;
import workbook.code.Reason;
import workbook.code.Verdict;
import workbook.picture.Drawing;
import workbook.picture.Panel;
import workbook.practice.folder.PracticeFolder;
import workbook.text.Messages;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** The screen for one checked file, whether it solves a kata or any other puzzle. */
public record CheckReport(Screen screen, PracticeFolder folder, CheckedFile checked) {
    private static final int SCENARIO_LINES_SHOWN = 32;

    /** The verdict, the reason, and the failing input in every form that fits the screen. */
    public void show() {
        showVerdict();
        showFinding();
        checked.failure().ifPresent(failed -> {
            showInput(failed.example());
            failed.example()
                    .scenario()
                    .filter(text -> text.lines().count() <= SCENARIO_LINES_SHOWN)
                    .ifPresent(text -> screen.line("\n" + text));
            screen.blank();
            if (failed.example().isGuessed()) {
                showGuess(failed);
                screen.blank();
            }
        });
    }

    public void showVerdict() {
        String seed = checked.kata()
                .map(kata -> " " + message("check.kataAndSeed", kata.id(), checked.seed()))
                .orElse(
                        trusted().isEmpty() && checked.limits().isEmpty()
                                ? ""
                                : " " + message("check.seedAlone", checked.seed()));
        screen.line(
                Style.BOLD, checked.file() + ": " + checked.finding().verdict().shown() + seed);
        checked.notes().forEach(note -> screen.say(checked.kata().isPresent() ? Style.FAINT : Style.YELLOW, note));
    }

    void showFinding() {
        if (checked.finding() instanceof Finding.Passed passed) {
            new PassReport(screen, checked).show(passed);
        } else if (checked.finding() instanceof Finding.Failed failed) {
            if (failed.example().trial().verdict() == Verdict.SLOW) {
                showSlow(failed);
            } else {
                showFailure(failed);
            }
        } else if (checked.finding() instanceof Finding.Unusable unusable) {
            new FailureReport(screen).show(unusable.fault());
        }
    }

    void showInput(Counterexample example) {
        if (example.fitsTheScreen()) {
            Object[] arguments = example.trial().input().arguments();
            screen.blank();
            screen.line(Style.BOLD, message("check.customTest"));
            for (int i = 0; i < arguments.length; i++) {
                new FailureReport(screen).showField(Drawing.name(example.kata().solution(), i), arguments[i]);
            }
            Optional<String> exception = example.trial().right().fault().flatMap(Fault::exception);
            if (exception.isPresent()) {
                screen.line("  " + message("check.mustThrow", exception.get()));
            } else if (example.trial().isCompared()) {
                new FailureReport(screen)
                        .showField(
                                message("check.returnValue"),
                                example.trial().right().value());
            }
        }
    }

    void showGuess(Finding.Failed failed) {
        if (checked.failedExample().isPresent()) {
            screen.say(Style.YELLOW, message("check.exampleIsGuessed"));
        } else if (failed.example().isGuessed()) {
            screen.say(Style.YELLOW, message("check.inputIsGuessed"));
            LimitsReport.showUnconfirmed(screen, failed.example().kata());
        }
    }

    /** What went wrong and why, in about a screen. */
    private void showFailure(Finding.Failed failed) {
        Counterexample example = failed.example();
        FailureReport report = new FailureReport(screen);
        screen.say(opening(example));
        if (failed.cutShort()) {
            screen.say(Style.FAINT, message("check.shrinkingCutShort"));
        }
        screen.blank();
        example.trial()
                .theirs()
                .fault()
                .ifPresentOrElse(
                        fault -> {
                            if (example.kata().usesPlainSteps() && screen.pictures(Panel.sideBySide(failed.given()))) {
                                screen.blank();
                            }
                            report.show(fault);
                        },
                        () -> report.show(failed.mismatch()));
        report.showClues(failed);
        failed.pictures().call().ifPresent(report::showPrinted);
        failed.pictures().ofTheStep().ifPresent(step -> {
            screen.blank();
            screen.detail(() -> report.show(step));
        });
        if (checked.kata().isPresent()) {
            screen.blank();
            screen.say(Style.YELLOW, CheckSentences.explanation(failed));
            failed.diagnosis()
                    .filter(found -> found.mistake().isPresent())
                    .ifPresent(found -> screen.say(found.rule().heading()));
            CheckSentences.otherRules(failed).ifPresent(screen::say);
        }
    }

    private String opening(Counterexample example) {
        String input = example.summary();
        if (checked.failedExample().isPresent()) {
            return message("check.failsExample", checked.failedExample().get(), input);
        }
        if (example.isGuessed() && !trusted().isEmpty()) {
            return trusted().size() == 1
                    ? message("check.differsFromFile", CheckSentences.firstTrusted(checked), input)
                    : message("check.differsFromFiles", trusted().size(), input);
        }
        if (!example.trial().isCompared() && example.trial().verdict() == Verdict.TIMEOUT) {
            return message("check.failsOn", input);
        }
        if (example.trial().verdict() == Verdict.CRASH) {
            return message("check.crashesOn", input);
        }
        return example.isGuessed() ? message("check.differsFromReference", input) : message("check.failsOn", input);
    }

    private void showSlow(Finding.Failed failed) {
        Counterexample example = failed.example();
        String cases = Messages.count(failed.coverage().cases(), "case");
        if (failed.coverage().compared()) {
            screen.say(
                    failed.cutShort()
                            ? message("check.rightOnSomeBefore", cases)
                            : message("check.rightOnAllBefore", cases));
        }
        screen.say(
                Style.RED,
                example.trial().theirs().failsWith(Reason.OUT_OF_STEPS)
                        ? message("check.outOfSteps", Messages.count(SpeedLimit.MOST_STEPS, "step"), example.summary())
                        : message("check.outOfTime", example.summary(), SpeedLimit.MOST_TIME.toSeconds()));
        example.trial()
                .theirs()
                .fault()
                .filter(fault -> !fault.excerpt().isEmpty())
                .ifPresent(fault -> screen.line(message("check.lineReached", fault.excerpt())));
        failed.diagnosis().ifPresent(found -> screen.say(Style.YELLOW, found.sentence()));
        folder.idea(example.kata()).ifPresent(readme -> screen.say(message("check.pointToIdea", readme)));
    }

    private List<Path> trusted() {
        return checked.basis().trusted();
    }
}
