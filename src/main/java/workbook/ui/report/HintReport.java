package workbook.ui.report;

import static workbook.text.Messages.message;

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
            screen.say(message(
                    "report.everyScenarioIsGreen",
                    CommandText.suggest(folder, "watch " + step.kata().id())));
        }
        if (advice instanceof Advice.OnRule red) {
            screen.say(Style.BOLD, red.rule().heading());
        }
    }

    public void show(Advice advice) {
        if (advice instanceof Advice.OnRule rule && !rule.kataHasHints()) {
            screen.say(message(
                    "report.thisKataHasNoHints",
                    CommandText.suggest(folder, "jshell " + rule.kata().id())));
        } else if (advice instanceof Advice.OnRule rule && rule.rule().equals(Scenario.Rule.NONE)) {
            screen.say(message(
                    "report.thisTestDoesNotBelong",
                    CommandText.suggest(folder, "jshell " + rule.kata().id())));
        } else if (advice instanceof Advice.OnRule rule
                && rule.hint().tiers().isEmpty()
                && !rule.rule().tag().isEmpty()) {
            screen.say(message("report.thisKataHasNoHintsForThisRule"));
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
            screen.say(message(
                    "report.thisScenarioDoesNotBelong",
                    CommandText.suggest(folder, "jshell " + kata.id()),
                    kata.pictures().loader()));
            return;
        }
        for (int tier = tiersOnScreen; tier < hint.seen(); tier++) {
            screen.say(message(
                    "report.hintOf", tier + 1, hint.tiers().size(), hint.tiers().get(tier)));
        }
        if (hint.seen() == hint.tiers().size()) {
            screen.say(
                    Style.FAINT,
                    message("report.thatIsLastHint", CommandText.suggest(folder, "solution " + kata.id())));
        }
        tiersOnScreen = hint.seen();
    }

    private void showWhyNone(NextStep step) {
        if (step instanceof NextStep.FixScenario wrong) {
            screen.say(message("report.rulesDoNotGiveWhat", wrong.scenario().link()));
        } else if (step instanceof NextStep.FixFile) {
            screen.say(message("report.noRuleCanBeTried"));
        } else if (step instanceof NextStep.PassCheck) {
            screen.say(folder.idea(step.kata())
                    .map(readme -> message("report.noRuleOfOursFits", readme))
                    .orElse(message("report.thisKataHasNoHint")));
        } else if (step instanceof NextStep.Tested) {
            screen.line(message("report.noScenarioOfIsRed", step.kata().id()));
        } else {
            screen.line(message("report.firstFixErrorAbove"));
        }
    }
}
