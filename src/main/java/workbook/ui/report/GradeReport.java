package workbook.ui.report;

import static workbook.text.Messages.message;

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
import workbook.text.Messages;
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
                    .forEach(mistake ->
                            screen.say(Style.GREEN, "  " + message("grade.catches", mistake.habit()), "    "));
            int again = valid.mistakes().size() - valid.first().size();
            if (valid.first().isEmpty()) {
                screen.line(
                        Style.FAINT,
                        again == 0
                                ? "  " + message("grade.catchesNoKnownMistake")
                                : "  " + message("grade.catchesNothingNew", again));
            }
        }
        for (Outcome invalid : grade.invalid()) {
            screen.say(title(invalid.scenario()));
            screen.line(Style.RED, "  " + message("grade.isInvalid"));
        }
        for (StandIn.Ungraded ungraded : grade.ungraded()) {
            screen.say(title(ungraded.scenario()));
            screen.say(Style.FAINT, "  " + message("grade.notGraded", reason(ungraded)), "    ");
        }
        showMissed(missed);
        screen.blank();
        showScore(grade, 0);
        if (!missed.isEmpty()) {
            screen.line(message("grade.howToGetHint"));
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
                ? Messages.count(scenarios, "scenario")
                : scenarios == 0
                        ? Messages.count(tests, "test")
                        : message("text.and", Messages.count(scenarios, "scenario"), Messages.count(tests, "test"));
        String score = message("grade.score", grade.caught().size(), all);
        String gain = gained > 0 ? " (+" + gained + ")" : "";
        String invalid = grade.invalid().isEmpty()
                ? ""
                : message("grade.invalidCount", grade.invalid().size());
        String sentence = graded.size() == 1
                ? message("grade.scoreOfOne", counted, score, gain, invalid)
                : message("grade.scoreOfSeveral", counted, score, gain, invalid);
        screen.say(
                grade.isFull() ? Style.GREEN : Style.BOLD,
                RunReport.bar(grade.caught().size(), all) + " " + sentence);
        if (!grade.kata().editedReferences().isEmpty()) {
            screen.say(Style.FAINT, message("grade.mistakesAreEdits"));
        } else if (all == 0) {
            screen.say(Style.FAINT, message("grade.noMistakes"));
        }
    }

    /** With the right outcome, where the scenario got as far as expecting one. */
    void showInvalid(Outcome invalid) {
        screen.say(Style.BOLD, message("grade.invalidTitle", FailureReport.title(invalid.scenario())));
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
                screen.line(message("grade.failsOnReference"));
            }
            new FailureReport(screen).show(crashed.fault());
        }
    }

    /** One line for the screen of test-first. */
    void showUngraded(List<StandIn.Ungraded> ungraded) {
        if (!ungraded.isEmpty()) {
            String more = ungraded.size() == 1 ? "" : " " + message("grade.othersNotGraded", ungraded.size() - 1);
            screen.say(
                    Style.FAINT,
                    message(
                            "grade.runButNotGraded",
                            FailureReport.title(ungraded.get(0).scenario()),
                            reason(ungraded.get(0)),
                            more));
        }
    }

    private static String reason(StandIn.Ungraded ungraded) {
        return switch (ungraded.why()) {
            case OWN_METHOD -> message("grade.usesOwnCode", ungraded.detail());
            case NO_CALL -> message("grade.makesNoCall");
            case EXPECTS_EXCEPTION -> message("grade.expectsException");
            case OUTSIDE_LIMITS -> message("grade.outsideLimits") + " " + ungraded.detail();
        };
    }

    /** The score, and one tier more of the first missed mistake's riddle. */
    public void showHint(Grade grade, Advice.OnRiddle advice) {
        showScore(grade, 0);
        showRiddle(advice);
    }

    public void showSolutionInTheWay(Fault fault) {
        new FailureReport(screen).show(fault);
        screen.say(message("grade.testsNeedSolution"));
        screen.blank();
    }

    public void showNoScenarios(Kata kata, PracticeFolder folder) {
        screen.line(message("grade.nothingToGrade", folder.of(kata).resolve("*.feature")));
        screen.line(message(
                "grade.pointToWorksheet",
                CommandText.suggest(folder, "start " + CommandText.name(kata) + " --test-first")));
    }

    void showRiddle(Advice.OnRiddle advice) {
        Riddle riddle = advice.riddle();
        screen.say(message("grade.underRule", riddle.rule().sentence()));
        screen.say(Style.YELLOW, riddle.sentence());
        if (advice.withAnswer()) {
            screen.line(message("grade.answerToRiddle"));
            screen.blank();
            screen.line(riddle.answer().gherkin().indent(4));
        } else {
            screen.line(Style.FAINT, message("grade.askAgainForScenario"));
        }
    }

    private void showMissed(List<Riddle> missed) {
        Map<String, Integer> byRule = new LinkedHashMap<>();
        missed.forEach(riddle -> byRule.merge(riddle.rule().sentence(), 1, Integer::sum));
        if (!byRule.isEmpty()) {
            screen.blank();
            screen.line(Style.BOLD, message("grade.missedRules"));
            byRule.forEach((rule, count) -> screen.line("  " + count + "  " + rule));
        }
    }

    private static String title(Scenario scenario) {
        return FailureReport.title(scenario) + " (" + scenario.link() + ")";
    }
}
