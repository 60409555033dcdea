package workbook.ui.report;

import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import workbook.check.Checked;
import workbook.check.Compared;
import workbook.check.Comparison;
import workbook.check.Counterexample;
import workbook.check.Finding;
import workbook.check.Trial;
import workbook.picture.Panel;
import workbook.text.Prose;
import workbook.practice.folder.PracticeFolder;
import workbook.picture.Drawing;
import workbook.catalog.Generator;
import workbook.code.Verdict;
import workbook.ui.terminal.Screen.Style;

/** The screen for a file that was checked on examples, or against trusted files. */
public final class ComparisonReport {
    private static final int FEW_INPUTS = 20;

    private final Screen screen;
    private final CheckReport parts;
    private final Compared compared;
    private final Comparison.Sources sources;
    private final Compared.Inputs inputs;

    public ComparisonReport(Screen screen, PracticeFolder folder, Compared compared) {
        this.screen = screen;
        this.parts = new CheckReport(screen, folder);
        this.compared = compared;
        this.sources = compared.sources();
        this.inputs = compared.inputs();
    }

    public void show() {
        Checked checked = compared.checked();
        screen.line(
                Style.BOLD,
                checked.file() + ": " + checked.finding().verdict().word()
                        + (sources.trusted().isEmpty() ? "" : " (seed " + checked.seed() + ")"));
        checked.notes().forEach(note -> screen.say(Style.YELLOW, note));
        if (checked.finding() instanceof Finding.Passed passed) {
            showPassed(passed);
        } else if (checked.finding() instanceof Finding.Failed failed) {
            showFailed(failed);
        } else {
            parts.show(checked.finding());
        }
    }

    public void showInputFile(Path file) {
        screen.line("The input is in " + file);
    }

    public void showSaved(Path feature) {
        screen.line("Saved as " + feature + "\nTo run it again, add: --examples " + CommandText.quoted(feature));
    }

    /** The result in a few words, for scripts. */
    static String remark(Compared compared) {
        return compared.checked().finding() instanceof Finding.Passed
                ? Prose.count(compared.examples().rows().size(), "example") + " and "
                        + Prose.count(
                                compared.inputs().tried(),
                                compared.inputs().guessed() ? "guessed input" : "other input")
                : CheckRows.remark(compared.checked());
    }

    /** A warning for a pass that rests on very few inputs. */
    static Optional<String> fewInputs(Compared compared) {
        int tried = compared.inputs().tried();
        return Optional.of(
                        tried == 0
                                ? "No other input could be made, so only the examples were checked."
                                : "That is very few inputs, so a fault may be left. Wider limits give more inputs.")
                .filter(any -> tried < FEW_INPUTS
                        && !compared.sources().trusted().isEmpty()
                        && compared.checked().finding() instanceof Finding.Passed);
    }

    private void showPassed(Finding.Passed passed) {
        compared.examples()
                .file()
                .ifPresent(file -> screen.say(
                        Style.GREEN,
                        "It passes the "
                                + Prose.count(compared.examples().rows().size(), "example") + " in " + file));
        if (sources.trusted().isEmpty()) {
            screen.say("To try other inputs too, name a solution that you trust: --against Right.java");
        } else if (inputs.tried() > 0) {
            screen.say(
                    Style.GREEN,
                    "It answers as " + trusted() + " on "
                            + Prose.count(inputs.tried(), inputs.guessed() ? "guessed input" : "input")
                            + ". That is no proof, but we found no fault.");
        }
        fewInputs(compared).ifPresent(warning -> screen.say(Style.YELLOW, warning));
        if (passed.cutShort()) {
            screen.say(Style.YELLOW, "The check was cut short: one of the files takes long, so they got fewer inputs.");
        }
        showDropped();
        parts.showWarnings(passed);
        showSpeed(passed);
        if (inputs.guessed()) {
            screen.blank();
            showGuess("The guessed inputs are all small, so speed was not checked.");
        }
    }

    private void showSpeed(Finding.Passed passed) {
        if (inputs.timing() == Compared.Timing.NONE || inputs.tried() == 0) {
            return;
        }
        double millis = CheckReport.millis(passed.slowest().theirs().time());
        String size = passed.kata().cases().summary(passed.slowest().input().arguments());
        screen.say(
                inputs.timing() == Compared.Timing.BOTH
                        ? String.format(
                                Locale.ROOT,
                                "Speed: %,.1f ms at full size (%s). %s takes %,.1f ms. %s",
                                millis,
                                size,
                                name(sources.trusted().get(0)),
                                CheckReport.millis(passed.reference()),
                                CheckReport.OUR_LIMITS)
                        : String.format(
                                Locale.ROOT,
                                "Speed: %,.1f ms at full size (%s). There is no trusted answer at that size, so yours was not compared.",
                                millis,
                                size));
    }

    private void showFailed(Finding.Failed failed) {
        Counterexample example = failed.example();
        Trial trial = example.trial();
        Object[] arguments = trial.input().arguments();
        Method solution = example.kata().solution();
        if (trial.verdict() == Verdict.SLOW) {
            screen.say(Style.RED, "It gives " + CheckReport.noAnswer(example));
        } else {
            screen.say(compared.failedExample()
                            .map(place -> "It fails " + place + ": ")
                            .orElse(
                                    example.isGuessed()
                                            ? "It does not answer as " + trusted() + " on "
                                            : "It fails on ")
                    + example.summary() + ".");
        }
        if (failed.cutShort() && trial.verdict() != Verdict.SLOW) {
            screen.say(Style.FAINT, "The search was cut short to save time, so a smaller case may fail too.");
        }
        screen.blank();
        if (trial.theirs().fault().isEmpty()) {
            parts.show(Drawing.mismatch(
                    solution, arguments, trial.right().value(), trial.theirs().value()));
        } else {
            if (screen.pictures(Panel.sideBySide(Drawing.grids(solution, arguments)))) {
                screen.blank();
            }
            new FailureReport(screen).show(trial.theirs().fault().get());
        }
        if (compared.hasTrustedAnswer()) {
            parts.showInput(example);
            parts.showScenario(example);
        }
        screen.blank();
        if (example.isGuessed()
                && compared.failedExample().isPresent()
                && compared.examples().guessed()) {
            screen.say(
                    Style.YELLOW,
                    "This example was saved from a guessed input. If the puzzle does not allow it, your code may be right.");
        } else if (example.isGuessed()) {
            showGuess("This input is guessed. If the puzzle does not allow it, your code may be right.");
            screen.blank();
        }
    }

    private void showDropped() {
        inputs.dropped()
                .forEach((why, count) -> screen.say(
                        inputs.guessed() ? Style.FAINT : Style.YELLOW,
                        (switch (why) {
                                    case CRASH -> "We dropped %s on which a trusted file crashes.";
                                    case TOO_SLOW -> "We dropped %s on which a trusted file is too slow.";
                                    case NONE_FOUND ->
                                        "We dropped %s on which a trusted file finds no answer, and returns the largest or the smallest int or long.";
                                    case DISAGREEMENT -> "We dropped %s on which the trusted files disagree.";
                                })
                                .formatted(Prose.count(count, "input"))));
    }

    private void showGuess(String warning) {
        screen.say(Style.YELLOW, warning);
        if (sources.inputs().isPresent()) {
            screen.say(sources.inputs().get()
                    + " says that its limits are guessed. Correct them, and delete its line with " + Generator.GUESSED
                    + ".");
            return;
        }
        screen.line(
                compared.examples().file().isPresent()
                        ? "From the examples, we assumed:"
                        : "There are no examples (see --examples), so from the types we assumed:");
        inputs.assumptions().forEach(assumption -> screen.sayIndented(Style.FAINT, "  - ", assumption));
        screen.line("To state the real limits, write these out as code, and correct them:");
        screen.line("  " + CommandText.program() + " new my-kata --from "
                + CommandText.quoted(sources.trusted().get(0))
                + compared.examples()
                        .file()
                        .map(file -> " --examples " + CommandText.quoted(file))
                        .orElse("")
                + sources.method()
                        .map(method -> " --method " + CommandText.quoted(method))
                        .orElse(""));
        screen.line("Then check again with: --inputs " + Path.of("my-kata", "Inputs.java"));
    }

    private String trusted() {
        return sources.trusted().size() == 1
                ? name(sources.trusted().get(0)) + " does"
                : "the " + sources.trusted().size() + " trusted files do";
    }

    /** The learner's file often has the same name, in another folder. */
    private String name(Path file) {
        return Objects.equals(file.getFileName(), sources.file().getFileName())
                ? file.toString()
                : String.valueOf(file.getFileName());
    }
}
