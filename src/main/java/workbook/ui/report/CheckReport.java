package workbook.ui.report;

import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import workbook.check.Checked;
import workbook.check.Counterexample;
import workbook.check.Finding;
import workbook.check.SpeedLimit;
import workbook.check.Trial;
import workbook.kata.Kata;
import workbook.text.Literal;
import workbook.picture.Mismatch;
import workbook.picture.Panel;
import workbook.text.Prose;
import workbook.text.TextWidth;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.Outcome;
import workbook.code.source.JudgeWarning;
import workbook.code.Verdict;
import workbook.ui.terminal.Screen.Style;

/** The screen for one checked file. */
public record CheckReport(Screen screen, PracticeFolder folder) {
    static final String OUR_LIMITS = "The limits of %s and %d s are ours, not the judge's."
            .formatted(Prose.count(SpeedLimit.MOST_STEPS, "step"), SpeedLimit.MOST_TIME.toSeconds());

    private static final int LONGEST_INPUT_SHOWN = 600;
    private static final int SCENARIO_LINES_SHOWN = 32;

    /** An export has merged the helpers and written plain spaces, so only the other warnings still hold. */
    public void showExportWarnings(List<JudgeWarning> warnings) {
        warnings.stream()
                .filter(warning -> warning instanceof JudgeWarning.NewerJava || warning instanceof JudgeWarning.NoClass)
                .forEach(warning -> screen.say(Style.YELLOW, CheckSentences.warning(warning)));
    }

    /** The verdict, the reason, and the failing input in every form that fits the screen. */
    public void show(Checked checked) {
        Finding finding = checked.finding();
        showVerdict(checked);
        show(finding);
        if (finding instanceof Finding.Failed failed) {
            showInput(failed.example());
            showScenario(failed.example());
            screen.blank();
        }
    }

    public void showVerdict(Checked checked) {
        String kata = checked.kata()
                .map(known -> " (" + known.id() + ", seed " + checked.seed() + ")")
                .orElse("");
        screen.line(
                Style.BOLD, checked.file() + ": " + checked.finding().verdict().word() + kata);
        checked.notes().forEach(note -> screen.say(Style.FAINT, note));
    }

    public static boolean canShowInput(Counterexample example) {
        Object[] arguments = example.trial().input().arguments();
        return Literal.shortened(arguments, LONGEST_INPUT_SHOWN + 1).length() <= LONGEST_INPUT_SHOWN;
    }

    public void showInputFile(Path input, Kata<?> kata, Path solution) {
        String name = CommandText.quoted(input);
        screen.line("The input is in " + name + "\nTo run it: "
                + CommandText.suggest(
                        folder,
                        "solve " + CommandText.name(kata) + " " + name + " --solution "
                                + CommandText.quoted(solution)));
    }

    public void showSaved(Counterexample example, Path feature) {
        screen.line("Saved as " + feature + "\nIn JShell it is example(\"" + example.name() + "\")");
    }

    public void showHowToSave(long seed) {
        screen.line("To keep it as a scenario, add: --seed " + seed + " --save");
    }

    void show(Finding finding) {
        if (finding instanceof Finding.Passed passed) {
            show(passed.kata(), passed);
            noteGuess(passed.kata(), passed.slowest(), "So the real puzzle may have inputs that we did not try.");
        } else if (finding instanceof Finding.Failed failed) {
            show(failed);
            noteGuess(
                    failed.example().kata(),
                    failed.example().trial(),
                    "So this input may be illegal, and your code may be right.");
        } else if (finding instanceof Finding.Unusable unusable) {
            new FailureReport(screen).show(unusable.fault());
        }
    }

    private void noteGuess(Kata<?> kata, Trial trial, String consequence) {
        if (kata.cases().isGuessed(trial.input().arguments())) {
            screen.say(
                    Style.YELLOW,
                    "This kata's limits are guessed. " + consequence + " State the real ones in "
                            + kata.folder().orElseThrow().resolve("Inputs.java"));
        }
    }

    private void show(Kata<?> kata, Finding.Passed passed) {
        screen.say(
                Style.GREEN,
                "Right on " + cases(passed.cases(), passed.cutShort()) + ". That is no proof, but we found no fault.");
        if (passed.cutShort()) {
            screen.say(
                    Style.YELLOW, "The check was cut short: your code takes long on each call, so it got fewer cases.");
        }
        showWarnings(passed);

        double millis = millis(passed.slowest().theirs().time());
        screen.say(String.format(
                Locale.ROOT,
                "Speed: %,.1f ms and %s at full size (%s), %,.1f times the reference's time. %s",
                millis,
                Prose.count(passed.slowest().theirs().steps(), "step"),
                kata.cases().summary(passed.slowest().input().arguments()),
                millis / millis(passed.reference()),
                OUR_LIMITS));
    }

    void showWarnings(Finding.Passed passed) {
        passed.warnings().forEach(warning -> screen.say(Style.YELLOW, CheckSentences.warning(warning)));
        if (passed.staticsLeak()) {
            screen.say(
                    Style.YELLOW,
                    "A second call goes wrong, because a static field keeps its value. The judge resets such fields for each case, and so did we.");
        }
    }

    /** What went wrong and why, in about a screen. */
    private void show(Finding.Failed failed) {
        Verdict verdict = failed.example().trial().verdict();
        if (verdict == Verdict.SLOW) {
            showSlow(failed);
            return;
        }
        screen.say("It "
                + (verdict == Verdict.CRASH
                        ? "crashes"
                        : failed.example().isGuessed() ? "differs from the reference" : "fails")
                + " on " + failed.example().summary() + ".");
        if (failed.cutShort()) {
            screen.say(Style.FAINT, "The search was cut short to save time, so a smaller case may fail too.");
        }
        screen.blank();
        showFailure(failed);
        screen.blank();
        screen.say(Style.YELLOW, CheckSentences.explanation(failed));
        failed.diagnosis()
                .filter(found -> found.mistake().isPresent())
                .ifPresent(found -> screen.say(found.rule().heading()));
        CheckSentences.otherRules(failed).ifPresent(screen::say);
    }

    private void showSlow(Finding.Failed failed) {
        Counterexample example = failed.example();
        screen.say("Answers: right on " + cases(failed.cases(), failed.cutShort()) + " before this one."
                + (failed.cutShort() ? " The check was cut short, so it tried fewer than usual." : ""));
        screen.say(Style.RED, "Speed: " + noAnswer(example));
        example.trial()
                .theirs()
                .fault()
                .filter(fault -> !fault.excerpt().isEmpty())
                .ifPresent(fault -> screen.line("It had reached " + fault.excerpt()));
        failed.diagnosis().ifPresent(found -> screen.say(Style.YELLOW, found.sentence()));
        folder.idea(example.kata()).ifPresent(readme -> screen.say("For a faster way, see \"The idea\" in " + readme));
    }

    void showInput(Counterexample example) {
        if (canShowInput(example)) {
            Object[] arguments = example.trial().input().arguments();
            screen.blank();
            screen.line(Style.BOLD, "For the judge's custom test:");
            for (int i = 0; i < arguments.length; i++) {
                field(example.kata().solution().getParameters()[i].getName(), arguments[i]);
            }
            field("Return", example.trial().right().value());
        }
    }

    void showScenario(Counterexample example) {
        example.scenario()
                .filter(text -> text.lines().count() <= SCENARIO_LINES_SHOWN)
                .ifPresent(text -> {
                    screen.blank();
                    screen.line(text);
                });
    }

    private void showFailure(Finding.Failed failed) {
        FailureReport report = new FailureReport(screen);
        Trial trial = failed.example().trial();
        if (trial.theirs().fault().isPresent()) {
            report.show(trial.theirs().fault().get());
        } else if (failed.drawn().orElse(null) instanceof Outcome.Wrong wrong) {
            show(wrong.mismatch());
        } else {
            showAnswers(
                    Literal.of(trial.right().value()), Literal.of(trial.theirs().value()));
        }
        failed.drawn().flatMap(Outcome.Failed::call).ifPresent(report::showPrinted);
        failed.step().ifPresent(step -> {
            screen.blank();
            show(step);
        });
    }

    void show(Mismatch mismatch) {
        if (screen.pictures(mismatch.pictures())) {
            screen.blank();
        }
        screen.say(Style.RED, mismatch.sentence());
    }

    /** From shortly before their first difference. */
    private void showAnswers(String expected, String actual) {
        int from = Math.max(0, Arrays.mismatch(expected.toCharArray(), actual.toCharArray()) - 30);
        String gap = from == 0 ? "" : "...";
        screen.line(TextWidth.cut("Expected " + gap + expected.substring(from), Panel.SCREEN));
        screen.line(Style.RED, TextWidth.cut("Yours    " + gap + actual.substring(from), Panel.SCREEN));
    }

    void field(String name, @Nullable Object value) {
        screen.line("  %-12s %s".formatted(name, Literal.of(value)));
    }

    private static String cases(int count, boolean cutShort) {
        return (cutShort ? "" : "all ") + Prose.count(count, "case");
    }

    /** Says which limit the file has passed, and on what. */
    static String noAnswer(Counterexample example) {
        return example.trial().theirs().ranOutOfSteps()
                ? "no answer after %s on %s. A step is one turn of a loop, or one call. This limit is ours, not the judge's."
                        .formatted(Prose.count(SpeedLimit.MOST_STEPS, "step"), example.summary())
                : "no answer in time on %s. The limit of %d s is ours, not the judge's."
                        .formatted(example.summary(), SpeedLimit.MOST_TIME.toSeconds());
    }

    static double millis(Duration time) {
        return Math.max(1, time.toNanos()) / 1e6;
    }
}
