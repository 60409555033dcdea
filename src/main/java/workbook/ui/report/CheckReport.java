package workbook.ui.report;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import workbook.catalog.ExampleFile;
import workbook.check.CheckedFile;
import workbook.check.Counterexample;
import workbook.check.Coverage;
import workbook.check.Finding;
import workbook.check.SpeedLimit;
import workbook.check.Trial;
import workbook.code.Fault;
import workbook.code.Reason;
import workbook.code.Verdict;
import workbook.kata.Generator;
import workbook.kata.Kata;
import workbook.picture.Drawing;
import workbook.picture.Panel;
import workbook.practice.folder.PracticeFolder;
import workbook.text.Messages;
import workbook.ui.terminal.CommandText;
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

    /** Writes down a case that the screen could not show, or that the learner wants to keep, and says where it is. */
    public void handOver(Counterexample example, boolean save) {
        boolean hasScenario = example.feature().isPresent();
        Optional<Kata> kata = checked.kata();
        if (!example.fitsTheScreen() || (save && !hasScenario)) {
            Path input = save && kata.isPresent()
                    ? folder.add(kata.get(), example.name(), ".txt", example.text())
                    : example.writeToTemporaryFile();
            screen.line(message("check.inputFile", CommandText.quoted(input)));
            kata.ifPresent(known -> screen.line(message(
                    "check.howToRunInput",
                    CommandText.suggest(
                            folder,
                            "solve " + CommandText.name(known) + " " + CommandText.quoted(input) + " --solution "
                                    + CommandText.quoted(checked.file())))));
        }
        if (hasScenario && save) {
            Path feature = kata.isPresent() ? folder.add(example) : example.writeBeside(checked.file());
            screen.line(message("check.savedAs", feature));
            screen.line(
                    kata.isPresent()
                            ? message("check.exampleInJshell", example.name())
                            : message("check.howToRunAgain", CommandText.quoted(feature)));
        } else if (hasScenario && kata.isPresent()) {
            screen.line(message("check.howToSave", checked.seed()));
        }
    }

    void showFinding() {
        if (checked.finding() instanceof Finding.Passed passed) {
            showPass(passed);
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
            showLimits(failed.example().kata());
        }
    }

    private void showPass(Finding.Passed passed) {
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
                            ? message("check.agreesWithFile", firstTrusted(), made)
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
            showLimits(passed.kata());
        }
    }

    private void showSpeed(Finding.Passed passed, Trial slowest) {
        double millis = millis(slowest.theirs().time());
        String size = passed.kata().cases().summary(slowest.input().arguments());
        String limits = message(
                "check.limitsAreOurs", Messages.count(SpeedLimit.MOST_STEPS, "step"), SpeedLimit.MOST_TIME.toSeconds());
        screen.say(passed.reference()
                .map(CheckReport::millis)
                .map(reference -> trusted().isEmpty()
                        ? message(
                                "check.speedBesideReference",
                                millis,
                                Messages.count(slowest.theirs().steps(), "step"),
                                size,
                                millis / reference,
                                limits)
                        : message("check.speedBesideTrusted", millis, size, firstTrusted(), reference, limits))
                .orElse(message("check.speedAlone", millis, size)));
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
                    ? message("check.differsFromFile", firstTrusted(), input)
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

    /** Says which limits are not confirmed, and how to correct them. */
    private void showLimits(Kata kata) {
        if (kata.cases().limits().isPresent()) {
            screen.detail(new LimitsReport(screen, kata.cases().limits().get())::show);
        } else if (kata.cases().areGuessed()) {
            screen.say(message(
                    "check.generatorIsGuessed",
                    kata.cases().generator().orElseThrow().file(),
                    Generator.GUESSED));
        }
    }

    private List<Path> trusted() {
        return checked.basis().trusted();
    }

    /** The learner's file often has the same name, in another folder. */
    private String firstTrusted() {
        Path file = trusted().get(0);
        return Objects.equals(file.getFileName(), checked.file().getFileName())
                ? file.toString()
                : String.valueOf(file.getFileName());
    }

    private static double millis(Duration time) {
        return Math.max(1, time.toNanos()) / 1e6;
    }
}
