package workbook.view;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apiguardian.api.API;
import workbook.contract.Kata;
import workbook.contract.Panel;
import workbook.contract.Prose;
import workbook.grade.Grade;
import workbook.grade.Riddle;
import workbook.practice.Advice;
import workbook.practice.PracticeFolder;
import workbook.scenarios.Outcome;
import workbook.scenarios.Scenario;
import workbook.view.Screen.Style;

/** What a learner's scenarios catch, and what they miss. */
@API(status = INTERNAL)
public record GradeReport(Screen screen) {
    private static final int INVALID_DRAWN = 3;

    /** {@code missed} has a riddle for each mistake that the grade misses. */
    public void show(Grade grade, List<Riddle> missed) {
        grade.invalid().stream().limit(INVALID_DRAWN).forEach(invalid -> {
            showInvalid(invalid);
            screen.blank();
        });
        for (Grade.Catch valid : grade.valid()) {
            screen.say(title(valid.scenario()));
            valid.first()
                    .forEach(mistake -> screen.say(Style.GREEN, "  catches a solver that " + mistake.habit(), "    "));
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
        showMissed(missed);
        screen.blank();
        showScore(grade, 0);
        if (!missed.isEmpty()) {
            screen.line("To hear more of the first that you miss, add --hint");
        }
    }

    void showScore(Grade grade, int gained) {
        int all = Grade.scored(grade.kata()).size();
        int scenarios = grade.valid().size() + grade.invalid().size();
        screen.say(
                grade.isFull() ? Style.GREEN : Style.BOLD,
                RunReport.bar(grade.caught().size(), all) + " Your " + Prose.count(scenarios, "scenario")
                        + (scenarios == 1 ? " catches " : " catch ")
                        + grade.caught().size() + " of " + all + " mistakes"
                        + (gained > 0 ? " (+" + gained + ")" : "")
                        + (grade.invalid().isEmpty()
                                ? "."
                                : "; " + grade.invalid().size() + " invalid."));
    }

    /** With the right outcome, where the scenario got as far as expecting one. */
    void showInvalid(Outcome invalid) {
        screen.say(Style.BOLD, "Invalid: " + invalid.scenario().title());
        if (invalid instanceof Outcome.Invalid slip) {
            screen.say(Style.RED, slip.message());
        } else if (invalid instanceof Outcome.Wrong wrong) {
            screen.line(Style.FAINT, invalid.scenario().file() + ":" + wrong.line());
            screen.blank();
            screen.pictures(Panel.sideBySide(wrong.mismatch().panelsByTheRules()));
            screen.blank();
            screen.say(Style.RED, wrong.mismatch().sentenceByTheRules());
        }
    }

    /** The score, and one tier more of the first missed mistake's riddle. */
    public void showHint(Grade grade, Advice.OnRiddle advice) {
        showScore(grade, 0);
        showRiddle(advice);
    }

    public void showNoScenarios(Kata<?> kata, PracticeFolder folder) {
        screen.line("There is no scenario in " + folder.of(kata).resolve("*.feature") + " yet.");
        screen.line("For the rules and a worked example, run "
                + CommandText.suggest(folder, "start " + kata.id() + " --test-first"));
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
            screen.line(Style.BOLD, "Mistakes still hide under these rules:");
            byRule.forEach((rule, count) -> screen.line("  " + count + "  " + rule));
        }
    }

    private static String title(Scenario scenario) {
        return scenario.title() + " (" + scenario.place() + ")";
    }
}
