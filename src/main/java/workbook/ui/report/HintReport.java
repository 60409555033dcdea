package workbook.ui.report;

import workbook.kata.Kata;
import workbook.practice.Advice;
import workbook.practice.NextStep;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.Scenario;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** Shows the hints for one verdict. A hint that is on screen already is not shown again. */
public final class HintReport {
    private final Screen screen;
    private final PracticeFolder folder;
    private int tiersOnScreen;

    public HintReport(Screen screen, PracticeFolder folder) {
        this.screen = screen;
        this.folder = folder;
    }

    /** For a command that has not shown the failure. */
    public void showWhatIsRed(NextStep.Tested step, Advice advice) {
        if (step instanceof NextStep.PassCheck) {
            screen.say("Every scenario is green, but your file fails the check. To see the case, run "
                    + CommandText.suggest(folder, "watch " + step.kata().id()));
        }
        if (advice instanceof Advice.OnRule red) {
            screen.say(Style.BOLD, red.rule().heading());
        }
    }

    public void show(Advice advice) {
        if (advice instanceof Advice.OnRule rule && !rule.kataHasHints()) {
            screen.say(
                    "This kata has no hints. Its author can add them in a file hints.md. To try your methods one at a time, run "
                            + CommandText.suggest(
                                    folder, "jshell " + rule.kata().id()));
        } else if (advice instanceof Advice.OnRule rule && rule.rule().equals(Scenario.Rule.NONE)) {
            screen.say(
                    "This test does not belong to one of our rules, so it has no hints. To try your methods one at a time, run "
                            + CommandText.suggest(
                                    folder, "jshell " + rule.kata().id()));
        } else if (advice instanceof Advice.OnRule rule
                && rule.hint().tiers().isEmpty()
                && !rule.rule().tag().isEmpty()) {
            screen.say("This kata has no hints for this rule. Its author can add them in hints.md.");
        } else if (advice instanceof Advice.OnRule rule) {
            showTiers(rule.kata(), rule.hint());
        } else if (advice instanceof Advice.OnRiddle riddle) {
            new GradeReport(screen).showRiddle(riddle);
        } else if (advice instanceof Advice.None none) {
            showWhyNone(none.step());
        }
    }

    private void showTiers(Kata kata, Advice.Hint hint) {
        if (hint.tiers().isEmpty()) {
            screen.say(
                    "This scenario does not belong to one of our rules, so it has no hints. To try it a step at a time, run "
                            + CommandText.suggest(folder, "jshell " + kata.id()) + " and type "
                            + kata.pictures().loader()
                            + "(example(\"its title\"))");
            return;
        }
        for (int tier = tiersOnScreen; tier < hint.seen(); tier++) {
            screen.say("Hint " + (tier + 1) + " of " + hint.tiers().size() + ": "
                    + hint.tiers().get(tier));
        }
        if (hint.seen() == hint.tiers().size()) {
            screen.say(
                    Style.FAINT,
                    "That is the last hint. For the whole solution: "
                            + CommandText.suggest(folder, "solution " + kata.id()));
        }
        tiersOnScreen = hint.seen();
    }

    private void showWhyNone(NextStep step) {
        if (step instanceof NextStep.FixScenario wrong) {
            screen.say("The rules do not give what this scenario expects. Fix "
                    + wrong.scenario().link());
        } else if (step instanceof NextStep.FixFile) {
            screen.say("No rule can be tried until your file compiles and has the method solution. Fix that first.");
        } else if (step instanceof NextStep.PassCheck) {
            screen.say(folder.idea(step.kata())
                    .map(readme ->
                            "No rule of ours fits this case. Follow it by hand, or read \"The idea\" in " + readme)
                    .orElse("This kata has no hint for this case. Follow the case by hand."));
        } else if (step instanceof NextStep.Tested) {
            screen.line("No scenario of " + step.kata().id() + " is red, so there is no hint to give.");
        } else {
            screen.line("First fix the error above.");
        }
    }
}
