package workbook.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import workbook.cli.Screen.Style;
import workbook.contract.Mistake;
import workbook.contract.Panel;
import workbook.contract.Prose;
import workbook.grade.Grade;
import workbook.grade.Riddle;
import workbook.scenarios.Outcome;
import workbook.scenarios.Scenario;

/** What a learner's scenarios catch, and what they miss. */
record GradeReport(KataCommand root, Screen screen) {
    private static final int INVALID_DRAWN = 3;

    void show(Grade grade) {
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
        showMissed(grade);
        screen.blank();
        showScore(grade, 0);
    }

    void showScore(Grade grade, int gained) {
        int all = Grade.scored(grade.kata()).size();
        int scenarios = grade.valid().size() + grade.invalid().size();
        screen.say(
                grade.isFull() ? Style.GREEN : Style.BOLD,
                Report.bar(grade.caught().size(), all) + " Your " + Prose.count(scenarios, "scenario")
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

    /** Shows one tier more of the first missed mistake's riddle. */
    void showRiddle(Grade grade) {
        Riddle riddle = root.practice().riddle(grade.kata(), grade.missed().get(0));
        screen.say("Under the rule \"" + riddle.rule().sentence() + "\":");
        screen.say(Style.YELLOW, riddle.sentence());
        if (root.practice().askAgain(riddle)) {
            screen.line("This scenario catches it:");
            screen.blank();
            screen.line(riddle.answer().gherkin().indent(4));
        } else {
            screen.line(Style.FAINT, "Ask again for a scenario that catches it.");
        }
    }

    static Json json(Grade grade) {
        return new Json()
                .with("kata", grade.kata().id())
                .with("caught", names(grade.caught()))
                .with("missed", names(grade.missed()))
                .with(
                        "invalid",
                        grade.invalid().stream()
                                .map(invalid -> invalid.scenario().place())
                                .toList())
                .with(
                        "scenarios",
                        grade.valid().stream()
                                .map(valid -> new Json()
                                        .with("place", valid.scenario().place())
                                        .with("title", valid.scenario().title())
                                        .with("catches", names(valid.mistakes())))
                                .toList());
    }

    private void showMissed(Grade grade) {
        Map<String, Integer> byRule = new LinkedHashMap<>();
        grade.missed()
                .forEach(mistake -> byRule.merge(
                        root.practice().riddle(grade.kata(), mistake).rule().sentence(), 1, Integer::sum));
        if (!byRule.isEmpty()) {
            screen.blank();
            screen.line(Style.BOLD, "Mistakes still hide under these rules:");
            byRule.forEach((rule, count) -> screen.line("  " + count + "  " + rule));
        }
    }

    private static String title(Scenario scenario) {
        return scenario.title() + " (" + scenario.place() + ")";
    }

    private static List<String> names(List<Mistake> mistakes) {
        return mistakes.stream().map(Mistake::name).toList();
    }
}
