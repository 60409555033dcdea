package workbook.ui.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import workbook.code.Fault;
import workbook.code.Verdict;
import workbook.kata.Kata;
import workbook.picture.Panel;
import workbook.practice.Advice;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.Outcome;
import workbook.scenarios.Scenario;
import workbook.scenarios.grade.Grade;
import workbook.scenarios.grade.Riddle;
import workbook.scenarios.own.StandIn;
import workbook.text.Prose;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** What a learner's scenarios and tests catch, and what they miss. */
public record GradeReport(Screen screen) {
    private static final int INVALID_DRAWN = 3;

    public void show(Grade grade) {
        List<Riddle> missed = grade.riddles();
        grade.invalid().stream().limit(INVALID_DRAWN).forEach(invalid -> {
            showInvalid(invalid);
            screen.blank();
        });
        for (Grade.Catch valid : grade.valid()) {
            screen.say(title(valid.scenario()));
            valid.first()
                    .forEach(
                            mistake -> screen.say(Style.GREEN, "  catches a solution that " + mistake.habit(), "    "));
            int again = valid.mistakes().size() - valid.first().size();
            if (valid.first().isEmpty()) {
                screen.line(
                        Style.FAINT,
                        again == 0
                                ? "  catches no known mistake"
                                : "  catches nothing new (" + again + " caught above)");
            }
        }
        for (Outcome invalid : grade.invalid()) {
            screen.say(title(invalid.scenario()));
            screen.line(Style.RED, "  is invalid, and earns nothing");
        }
        for (StandIn.Ungraded ungraded : grade.ungraded()) {
            screen.say(title(ungraded.scenario()));
            screen.say(Style.FAINT, "  is run, but not graded: " + reason(ungraded), "    ");
        }
        showMissed(missed);
        screen.blank();
        showScore(grade, 0);
        if (!missed.isEmpty()) {
            screen.line("For a hint about the first mistake that you miss, add --hint");
        }
    }

    void showScore(Grade grade, int gained) {
        int all = Grade.scored(grade.kata()).size();
        List<Scenario> graded = Stream.concat(
                        grade.valid().stream().map(Grade.Catch::scenario),
                        grade.invalid().stream().map(Outcome::scenario))
                .toList();
        int tests = (int) graded.stream().filter(Scenario::isJunit).count();
        int scenarios = graded.size() - tests;
        String counted = tests == 0
                ? Prose.count(scenarios, "scenario")
                : (scenarios == 0 ? "" : Prose.count(scenarios, "scenario") + " and ") + Prose.count(tests, "test");
        screen.say(
                grade.isFull() ? Style.GREEN : Style.BOLD,
                RunReport.bar(grade.caught().size(), all) + " Your " + counted
                        + (graded.size() == 1 ? " catches " : " catch ")
                        + grade.caught().size() + " of " + all + " mistakes"
                        + (gained > 0 ? " (+" + gained + ")" : "")
                        + (grade.invalid().isEmpty()
                                ? "."
                                : "; " + grade.invalid().size() + " invalid."));
        if (!grade.kata().editedReferences().isEmpty()) {
            screen.say(
                    Style.FAINT, "This kata has no folder wrong/, so its mistakes are small edits of its reference.");
        } else if (all == 0) {
            screen.say(
                    Style.FAINT,
                    "This kata has no known mistakes to catch. Its author can add wrong solutions in a folder wrong/.");
        }
    }

    /** With the right outcome, where the scenario got as far as expecting one. */
    void showInvalid(Outcome invalid) {
        screen.say(Style.BOLD, "Invalid: " + FailureReport.title(invalid.scenario()));
        if (invalid instanceof Outcome.Invalid error) {
            screen.say(Style.RED, error.message());
        } else if (invalid instanceof Outcome.Wrong wrong) {
            screen.line(Style.FAINT, invalid.scenario().link(wrong.line()));
            screen.blank();
            if (invalid.scenario().isJunit()) {
                new FailureReport(screen).showSteps(wrong);
                screen.blank();
            }
            if (screen.pictures(Panel.sideBySide(wrong.mismatch().panelsByTheRules()))) {
                screen.blank();
            }
            screen.say(Style.RED, wrong.mismatch().sentenceByTheRules());
        } else if (invalid instanceof Outcome.Crashed crashed) {
            if (crashed.verdict() != Verdict.COMPILE_ERROR) {
                screen.line("It fails on the reference too.");
            }
            new FailureReport(screen).show(crashed.fault());
        }
    }

    /** One line for the screen of test-first. */
    void showUngraded(List<StandIn.Ungraded> ungraded) {
        if (!ungraded.isEmpty()) {
            String more = ungraded.size() == 1 ? "" : " Others not graded: " + (ungraded.size() - 1) + ".";
            screen.say(
                    Style.FAINT,
                    "Run, but not graded: "
                            + FailureReport.title(ungraded.get(0).scenario()) + ", because " + reason(ungraded.get(0))
                            + more);
        }
    }

    private static String reason(StandIn.Ungraded ungraded) {
        return switch (ungraded.why()) {
            case OWN_METHOD -> "it uses " + ungraded.detail() + ", which only you have.";
            case NO_CALL -> "it calls none of the kata's methods.";
            case EXPECTS_EXCEPTION -> "it expects an exception, and the puzzle has none.";
            case OUTSIDE_LIMITS -> "its input is outside the puzzle. " + ungraded.detail();
        };
    }

    /** The score, and one tier more of the first missed mistake's riddle. */
    public void showHint(Grade grade, Advice.OnRiddle advice) {
        showScore(grade, 0);
        showRiddle(advice);
    }

    public void showSolutionInTheWay(Fault fault) {
        new FailureReport(screen).show(fault);
        screen.say("Your JUnit tests need that file, so they are not graded until you fix it.");
        screen.blank();
    }

    public void showNoScenarios(Kata kata, PracticeFolder folder) {
        screen.line("There is no scenario in " + folder.of(kata).resolve("*.feature") + " yet, and no JUnit test.");
        screen.line("For the rules and a worked example, run "
                + CommandText.suggest(folder, "start " + CommandText.name(kata) + " --test-first"));
    }

    void showRiddle(Advice.OnRiddle advice) {
        Riddle riddle = advice.riddle();
        screen.say("Under the rule \"" + riddle.rule().sentence() + "\":");
        screen.say(Style.YELLOW, riddle.sentence());
        if (advice.withAnswer()) {
            screen.line("This scenario catches it:");
            screen.blank();
            screen.line(riddle.answer().gherkin().indent(4));
        } else {
            screen.line(Style.FAINT, "Ask again for a scenario that catches it.");
        }
    }

    private void showMissed(List<Riddle> missed) {
        Map<String, Integer> byRule = new LinkedHashMap<>();
        missed.forEach(riddle -> byRule.merge(riddle.rule().sentence(), 1, Integer::sum));
        if (!byRule.isEmpty()) {
            screen.blank();
            screen.line(Style.BOLD, "You still miss mistakes in these rules:");
            byRule.forEach((rule, count) -> screen.line("  " + count + "  " + rule));
        }
    }

    private static String title(Scenario scenario) {
        return FailureReport.title(scenario) + " (" + scenario.link() + ")";
    }
}
