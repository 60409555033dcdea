package workbook.ui.report;

import static workbook.text.Messages.message;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import workbook.code.Fault;
import workbook.code.Verdict;
import workbook.kata.Kata;
import workbook.kata.parts.Mistake;
import workbook.picture.Panel;
import workbook.practice.Advice;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.scenarios.grade.Grade;
import workbook.scenarios.grade.Riddle;
import workbook.scenarios.own.Gradable;
import workbook.text.Messages;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** What a learner's scenarios and tests catch, and what they miss. */
public record GradeReport(Screen screen) {
    private static final int INVALID_DRAWN = 3;

    public void show(Grade grade) {
        if (!grade.kata().hasReference()) {
            showEdits(grade);
            return;
        }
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
        showEachUngraded(grade);
        showMissed(missed);
        screen.blank();
        showScore(grade, 0);
        if (!missed.isEmpty()) {
            screen.line(message("grade.howToGetHint"));
        }
    }

    /** For the screen of a watch. */
    void showBriefly(Grade grade, int gained) {
        showScore(grade, gained);
        showUngraded(grade.ungraded());
        if (!grade.kata().hasReference()) {
            grade.riddles().stream().limit(1).forEach(edit -> screen.say(Style.YELLOW, edit.sentence()));
            if (!grade.missed().isEmpty()) {
                screen.say(
                        Style.FAINT,
                        message("grade.editsAreAdvice")
                                + (grade.missed().size() > 1 ? " " + message("grade.hintListsEdits") : ""));
            }
        }
    }

    /** The edits that no test notices. It names one for each line, because one new test often catches all in a line. */
    void showMissedEdits(Grade grade) {
        Set<String> lines = new HashSet<>();
        List<Mistake> shown = grade.missed().stream()
                .filter(edit -> lines.add(edit.name().replaceFirst("-\\w+$", "")))
                .toList();
        screen.line(Style.BOLD, message("grade.missedEdits"));
        shown.forEach(edit -> screen.sayIndented(Style.YELLOW, "  - ", edit.habit()));
        if (shown.size() < grade.missed().size()) {
            screen.line(
                    "  " + message("grade.moreEditsInThoseLines", grade.missed().size() - shown.size()));
        }
        screen.say(Style.FAINT, message("grade.editsAreAdvice"));
    }

    private void showEdits(Grade grade) {
        for (Grade.Catch valid : grade.valid()) {
            screen.say(title(valid.scenario()));
            screen.line(
                    valid.first().isEmpty() ? Style.FAINT : Style.GREEN,
                    "  "
                            + message(
                                    "grade.catchesEdits",
                                    Messages.count(valid.mistakes().size(), "edit"),
                                    valid.first().size()));
        }
        showEachUngraded(grade);
        screen.blank();
        showScore(grade, 0);
        if (!grade.missed().isEmpty()) {
            showMissedEdits(grade);
        }
    }

    private void showEachUngraded(Grade grade) {
        for (Gradable.Ungraded ungraded : grade.ungraded()) {
            screen.say(title(ungraded.scenario()));
            screen.say(Style.FAINT, "  " + message("grade.notGraded", reason(ungraded)), "    ");
        }
    }

    private void showScore(Grade grade, int gained) {
        int all = grade.scored().size();
        if (all == 0 && !grade.kata().hasReference()) {
            screen.say(Style.FAINT, message("grade.noEdits"));
            return;
        }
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
        String score = grade.kata().hasReference()
                ? message("grade.score", grade.caught().size(), all)
                : message("grade.scoreOfEdits", grade.caught().size(), Messages.count(all, "smallEdit"));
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

    private void showUngraded(List<Gradable.Ungraded> ungraded) {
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

    private static String reason(Gradable.Ungraded ungraded) {
        return switch (ungraded.why()) {
            case OWN_METHOD -> message("grade.usesOwnCode", ungraded.detail());
            case NO_CALL -> message("grade.makesNoCall");
            case CANNOT_FAIL -> message("grade.cannotFail");
            case TOO_MUCH_WORK -> message("grade.tooMuchWork");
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

    /** For a kata without a reference. */
    public void showNotGreen(Run run, PracticeFolder folder) {
        new RunReport(screen).show(run);
        screen.say(
                run.firstFailure().isPresent()
                        ? message("grade.needsGreen")
                        : message("grade.nothingToGrade", folder.of(run.kata())));
    }

    public void showNoScenarios(Kata kata, PracticeFolder folder) {
        screen.line(message("grade.nothingToGrade", folder.of(kata).resolve("*.feature")));
        screen.line(message(
                "grade.pointToWorksheet",
                CommandText.suggest(folder, "start " + CommandText.name(kata) + " --test-first")));
    }

    void showRiddle(Advice.OnRiddle advice) {
        Riddle riddle = advice.riddle();
        riddle.rule().ifPresent(rule -> screen.say(message("grade.underRule", rule.sentence())));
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
        missed.forEach(riddle -> riddle.rule().ifPresent(rule -> byRule.merge(rule.sentence(), 1, Integer::sum)));
        if (!byRule.isEmpty()) {
            screen.blank();
            screen.line(Style.BOLD, message("grade.missedRules"));
            byRule.forEach((rule, count) -> screen.line("  " + count + "  " + rule));
            long others =
                    missed.stream().filter(riddle -> riddle.rule().isEmpty()).count();
            screen.line(others == 0 ? "" : message("grade.missedWithoutRule", others));
        }
    }

    private static String title(Scenario scenario) {
        return FailureReport.title(scenario) + " (" + scenario.link() + ")";
    }
}
