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
                    "watch.onlyCheckFails",
                    CommandText.suggest(folder, "watch " + step.kata().id())));
        }
        if (advice instanceof Advice.OnRule red) {
            screen.say(Style.BOLD, red.rule().heading());
        } else if (advice instanceof Advice.OnMethod green) {
            screen.say(Style.BOLD, green.rule().heading());
        }
    }

    public void show(Advice advice) {
        if (advice instanceof Advice.OnRule rule) {
            showOnRule(rule);
        } else if (advice instanceof Advice.OnMethod green) {
            screen.say(message("watch.methodKeepsRule", green.method()));
        } else if (advice instanceof Advice.OnEdits edits) {
            new GradeReport(screen).showMissedEdits(edits.grade());
        } else if (advice instanceof Advice.OnRiddle riddle) {
            new GradeReport(screen).showRiddle(riddle);
        } else if (advice instanceof Advice.None none) {
            showWhyNone(none.step());
        }
    }

    private void showOnRule(Advice.OnRule advice) {
        Kata kata = advice.kata();
        String jshell = CommandText.suggest(folder, "jshell " + kata.id());
        if (!advice.kataHasHints()) {
            screen.say(message("watch.noHints", jshell));
        } else if (advice.rule().equals(Scenario.Rule.none())) {
            screen.say(message("watch.noHintsForTest", jshell));
        } else if (!advice.hint().tiers().isEmpty()) {
            showTiers(kata, advice.hint());
        } else if (advice.rule().tag().isEmpty() && kata.hasReference()) {
            screen.say(
                    message("watch.noHintsForScenario", jshell, kata.pictures().loader()));
        } else {
            screen.say(message("watch.noHintsForRule"));
        }
    }

    private void showTiers(Kata kata, Advice.Hint hint) {
        for (int tier = tiersOnScreen; tier < hint.seen(); tier++) {
            screen.say(message(
                    "watch.hint", tier + 1, hint.tiers().size(), hint.tiers().get(tier)));
        }
        if (hint.seen() == hint.tiers().size() && kata.hasReference()) {
            screen.say(Style.FAINT, message("watch.lastHint", CommandText.suggest(folder, "solution " + kata.id())));
        }
        tiersOnScreen = hint.seen();
    }

    private void showWhyNone(NextStep step) {
        if (step instanceof NextStep.FixScenario wrong) {
            screen.say(message("watch.scenarioIsWrong", wrong.scenario().link()));
        } else if (step instanceof NextStep.FixFile && !step.kata().hasReference()) {
            screen.line(message("watch.compileFirst"));
        } else if (step instanceof NextStep.FixFile) {
            screen.say(message("watch.fixFileFirst"));
        } else if (step instanceof NextStep.PassCheck) {
            screen.say(folder.idea(step.kata())
                    .map(readme -> message("watch.noRuleForCase", readme))
                    .orElse(message("watch.noHintForCase")));
        } else if (step instanceof NextStep.Tested) {
            screen.line(message("watch.nothingToHintAt", step.kata().id()));
        } else {
            screen.line(message("watch.fixErrorFirst"));
        }
    }
}
