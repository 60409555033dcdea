package workbook.ui.report;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import workbook.catalog.ExampleFile;
import workbook.check.CheckedFile;
import workbook.check.Counterexample;
import workbook.check.Coverage;
import workbook.check.Finding;
import workbook.check.SpeedLimit;
import workbook.check.Trial;
import workbook.code.Reason;
import workbook.code.Verdict;
import workbook.kata.Generator;
import workbook.kata.Kata;
import workbook.picture.Drawing;
import workbook.picture.Panel;
import workbook.practice.folder.PracticeFolder;
import workbook.text.Prose;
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
                .map(kata -> " (" + kata.id() + ", seed " + checked.seed() + ")")
                .orElse(trusted().isEmpty() ? "" : " (seed " + checked.seed() + ")");
        screen.line(
                Style.BOLD, checked.file() + ": " + checked.finding().verdict().word() + seed);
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
            screen.line("The input is in " + CommandText.quoted(input));
            kata.ifPresent(known -> screen.line("To run it: "
                    + CommandText.suggest(
                            folder,
                            "solve " + CommandText.name(known) + " " + CommandText.quoted(input) + " --solution "
                                    + CommandText.quoted(checked.file()))));
        }
        if (hasScenario && save) {
            Path feature = kata.isPresent() ? folder.add(example) : example.writeBeside(checked.file());
            screen.line("Saved as " + feature);
            screen.line(
                    kata.isPresent()
                            ? "In JShell it is example(\"" + example.name() + "\")"
                            : "To run it again, add: --examples " + CommandText.quoted(feature));
        } else if (hasScenario && kata.isPresent()) {
            screen.line("To keep it as a scenario, add: --seed " + checked.seed() + " --save");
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
        if (example.fitsTheScreen() && example.trial().isCompared()) {
            Object[] arguments = example.trial().input().arguments();
            screen.blank();
            screen.line(Style.BOLD, "For the judge's custom test:");
            for (int i = 0; i < arguments.length; i++) {
                new FailureReport(screen).showField(Drawing.name(example.kata().solution(), i), arguments[i]);
            }
            new FailureReport(screen)
                    .showField("Return", example.trial().right().value());
        }
    }

    void showGuess(Finding.Failed failed) {
        if (checked.failedExample().isPresent()) {
            screen.say(
                    Style.YELLOW,
                    "This example was saved from a guessed input. If the puzzle does not allow it, your code may be right.");
        } else if (failed.example().isGuessed()) {
            showLimits(
                    failed.example().kata(),
                    "This input is guessed. If the puzzle does not allow it, your code may be right.");
        }
    }

    private void showPass(Finding.Passed passed) {
        Coverage coverage = passed.coverage();
        ExampleFile examples = checked.basis().examples();
        examples.file()
                .ifPresent(file -> screen.say(
                        Style.GREEN,
                        "It passes the " + Prose.count(examples.rows().size(), "example") + " in " + file));
        String made = Prose.count(coverage.made(), coverage.guessed() ? "guessed input" : "input");
        if (checked.kata().isPresent()) {
            String cases = Prose.count(coverage.cases(), "case");
            screen.say(
                    Style.GREEN,
                    coverage.cutShort()
                            ? "Right on " + cases + ". That is no proof, but we found no fault."
                            : "Right on all " + cases + ". That is no proof, but we found no fault.");
        } else if (trusted().isEmpty()) {
            screen.say("To try other inputs too, name a solution that you trust: --against Right.java");
        } else if (coverage.made() > 0) {
            screen.say(
                    Style.GREEN,
                    trusted().size() == 1
                            ? "It answers as " + firstTrusted() + " does on " + made
                                    + ". That is no proof, but we found no fault."
                            : "It answers as the " + trusted().size() + " trusted files do on " + made
                                    + ". That is no proof, but we found no fault.");
        }
        CheckSentences.fewInputs(passed).ifPresent(warning -> screen.say(Style.YELLOW, warning));
        if (coverage.cutShort()) {
            screen.say(
                    Style.YELLOW,
                    trusted().isEmpty()
                            ? "The check was cut short: your code takes long on each call, so it got fewer cases."
                            : "The check was cut short: one of the files takes long, so they got fewer inputs.");
        }
        coverage.dropped()
                .forEach((why, count) -> screen.say(
                        coverage.guessed() ? Style.FAINT : Style.YELLOW, CheckSentences.dropped(why, count)));
        passed.warnings().forEach(warning -> screen.say(Style.YELLOW, CheckSentences.warning(warning)));
        if (passed.staticsLeak()) {
            screen.say(
                    Style.YELLOW,
                    "A second call goes wrong, because a static field keeps its value. The judge resets such fields for each case, and so did we.");
        }
        passed.slowest().ifPresent(slowest -> showSpeed(passed, slowest));
        if (coverage.guessed()) {
            screen.blank();
            showLimits(passed.kata(), "The guessed inputs are all small, so speed was not checked.");
        }
    }

    private void showSpeed(Finding.Passed passed, Trial slowest) {
        double millis = millis(slowest.theirs().time());
        String size = passed.kata().cases().summary(slowest.input().arguments());
        String limits = "The limits of %s and %d s are ours, not the judge's."
                .formatted(Prose.count(SpeedLimit.MOST_STEPS, "step"), SpeedLimit.MOST_TIME.toSeconds());
        screen.say(passed.reference()
                .map(CheckReport::millis)
                .map(reference -> trusted().isEmpty()
                        ? String.format(
                                Locale.ROOT,
                                "Speed: %,.1f ms and %s at full size (%s), %,.1f times the reference's time. %s",
                                millis,
                                Prose.count(slowest.theirs().steps(), "step"),
                                size,
                                millis / reference,
                                limits)
                        : String.format(
                                Locale.ROOT,
                                "Speed: %,.1f ms at full size (%s). %s takes %,.1f ms. %s",
                                millis,
                                size,
                                firstTrusted(),
                                reference,
                                limits))
                .orElse(String.format(
                        Locale.ROOT,
                        "Speed: %,.1f ms at full size (%s). There is no trusted answer at that size, so yours was not compared.",
                        millis,
                        size)));
    }

    /** What went wrong and why, in about a screen. */
    private void showFailure(Finding.Failed failed) {
        Counterexample example = failed.example();
        FailureReport report = new FailureReport(screen);
        screen.say(opening(example));
        if (failed.cutShort()) {
            screen.say(Style.FAINT, "The search was cut short to save time, so a smaller case may fail too.");
        }
        screen.blank();
        example.trial()
                .theirs()
                .fault()
                .ifPresentOrElse(
                        fault -> {
                            List<Panel> grids = Drawing.grids(
                                    example.kata().solution(),
                                    example.trial().input().arguments());
                            if (example.kata().usesPlainSteps() && screen.pictures(Panel.sideBySide(grids))) {
                                screen.blank();
                            }
                            report.show(fault);
                        },
                        () -> report.show(failed.mismatch()));
        failed.pictures().call().ifPresent(report::showPrinted);
        failed.pictures().ofTheStep().ifPresent(step -> {
            screen.blank();
            report.show(step);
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
            return "It fails " + checked.failedExample().get() + ": " + input + ".";
        }
        if (example.isGuessed() && !trusted().isEmpty()) {
            return trusted().size() == 1
                    ? "It does not answer as " + firstTrusted() + " does on " + input + "."
                    : "It does not answer as the " + trusted().size() + " trusted files do on " + input + ".";
        }
        if (example.trial().verdict() == Verdict.CRASH) {
            return "It crashes on " + input + ".";
        }
        return example.isGuessed() ? "It differs from the reference on " + input + "." : "It fails on " + input + ".";
    }

    private void showSlow(Finding.Failed failed) {
        Counterexample example = failed.example();
        String cases = Prose.count(failed.coverage().cases(), "case");
        screen.say(
                failed.cutShort()
                        ? "Answers: right on " + cases
                                + " before this one. The check was cut short, so it tried fewer than usual."
                        : "Answers: right on all " + cases + " before this one.");
        screen.say(
                Style.RED,
                example.trial().theirs().failsWith(Reason.OUT_OF_STEPS)
                        ? "Speed: no answer after %s on %s. A step is one turn of a loop, or one call. This limit is ours, not the judge's."
                                .formatted(Prose.count(SpeedLimit.MOST_STEPS, "step"), example.summary())
                        : "Speed: no answer in time on %s. The limit of %d s is ours, not the judge's."
                                .formatted(example.summary(), SpeedLimit.MOST_TIME.toSeconds()));
        example.trial()
                .theirs()
                .fault()
                .filter(fault -> !fault.excerpt().isEmpty())
                .ifPresent(fault -> screen.line("It had reached " + fault.excerpt()));
        failed.diagnosis().ifPresent(found -> screen.say(Style.YELLOW, found.sentence()));
        folder.idea(example.kata()).ifPresent(readme -> screen.say("For a faster way, see \"The idea\" in " + readme));
    }

    /** Says where the guessed limits are, and how to correct them. */
    private void showLimits(Kata kata, String warning) {
        CheckedFile.Basis basis = checked.basis();
        screen.say(Style.YELLOW, warning);
        if (basis.assumptions().isEmpty()) {
            screen.say(kata.cases().generator().orElseThrow().file()
                    + " says that its limits are guessed. Correct them, and delete its line with " + Generator.GUESSED
                    + ".");
            return;
        }
        screen.line(
                basis.examples().file().isPresent()
                        ? "From the examples, we assumed:"
                        : "There are no examples (see --examples), so from the types we assumed:");
        basis.assumptions().forEach(assumption -> screen.sayIndented(Style.FAINT, "  - ", assumption));
        screen.line("To state the real limits, write these out as code, and correct them:");
        screen.line("  " + CommandText.program() + " new my-kata --from "
                + CommandText.quoted(trusted().get(0))
                + basis.examples()
                        .file()
                        .map(file -> " --examples " + CommandText.quoted(file))
                        .orElse("")
                + basis.method()
                        .map(method -> " --method " + CommandText.quoted(method))
                        .orElse(""));
        screen.line("Then check again with: --inputs " + Path.of("my-kata", "Inputs.java"));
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
