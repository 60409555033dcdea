package workbook.ui.report;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import workbook.check.Diagnosis;
import workbook.check.Finding;
import workbook.code.Verdict;
import workbook.code.source.JudgeWarning;
import workbook.kata.Oracle;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.Scenario;
import workbook.text.Prose;
import workbook.text.TextWidth;
import workbook.ui.terminal.CommandText;

/** The sentences that explain a check's verdict, for the screen, the table and JSON. */
public final class CheckSentences {
    private static final int FEW_INPUTS = 20;
    /** What the names of rules may take of two lines. */
    private static final int ROOM_FOR_RULES = 2 * TextWidth.SCREEN - 40;

    private CheckSentences() {}

    static String explanation(Finding.Failed failed) {
        return failed.diagnosis()
                .map(Diagnosis::sentence)
                .orElse(
                        failed.example().kata().mistakes().isEmpty()
                                ? "This kata has no known mistakes, so we cannot name yours."
                                : failed.example().trial().verdict() == Verdict.WRONG
                                        ? "We cannot name the mistake, and no single rule fits this case."
                                        : "We cannot name the mistake. This case got no answer, so we name no rule.");
    }

    /** A warning for a pass that rests on very few generated inputs. */
    static Optional<String> fewInputs(Finding.Passed passed) {
        int made = passed.coverage().made();
        return Optional.of(
                        made == 0
                                ? "No other input could be made, so only the examples were checked."
                                : "That is very few inputs, so a fault may be left. Wider limits give more inputs.")
                .filter(any ->
                        made < FEW_INPUTS && !passed.kata().cases().families().isEmpty());
    }

    static String dropped(Oracle.Drop why, int count) {
        String inputs = Prose.count(count, "input");
        return switch (why) {
            case CRASH -> "We dropped " + inputs + " on which a trusted file crashes.";
            case TOO_SLOW -> "We dropped " + inputs + " on which a trusted file is too slow.";
            case NONE_FOUND ->
                "We dropped " + inputs
                        + " on which a trusted file finds no answer, and returns the largest or the smallest int or long.";
            case DISAGREEMENT -> "We dropped " + inputs + " on which the trusted files disagree.";
        };
    }

    static Optional<String> otherRules(Finding.Failed failed) {
        List<Scenario.Rule> rules = failed.otherRules();
        StringJoiner named = new StringJoiner(", ");
        int count = 0;
        while (count < rules.size()
                && (count == 0 || named.length() + rules.get(count).sentence().length() <= ROOM_FOR_RULES)) {
            named.add('"' + rules.get(count++).sentence() + '"');
        }
        String opening = failed.diagnosis().isPresent() ? "Also red: " : "Our scenarios for these rules fail: ";
        String rest = count == rules.size() ? "" : " and " + Prose.count(rules.size() - count, "more rule");
        return rules.isEmpty() ? Optional.empty() : Optional.of(opening + named + rest + ".");
    }

    public static String warning(JudgeWarning warning) {
        if (warning instanceof JudgeWarning.NewerJava newer) {
            return "Warning: this file needs Java " + newer.version() + ", and the judge is reported to use Java "
                    + JudgeWarning.JUDGES_JAVA + ". Before you submit it, rewrite line "
                    + newer.place().line() + " of " + newer.place().file().getFileName() + " and any like it.";
        }
        if (warning instanceof JudgeWarning.HasHelpers has) {
            Path folder = has.helpers().get(0).toAbsolutePath().resolve("..").normalize();
            String export = CommandText.suggest(
                    new PracticeFolder(has.helpers().get(0).resolve("../..").normalize()),
                    "export " + folder.getFileName());
            return "The judge takes one file, and yours needs "
                    + has.helpers().stream()
                            .map(file -> String.valueOf(file.getFileName()))
                            .collect(Collectors.joining(", "))
                    + " too.\nFor the file to paste: " + export;
        }
        if (warning instanceof JudgeWarning.OddCharacter odd) {
            return "Warning: line " + odd.place().line()
                    + " has a no-break space or an invisible character, which the judge will not compile."
                    + " Before you submit the file, replace each one with an ordinary space.";
        }
        return "Warning: this file has no class, and the judge needs one. Put the code inside class Solution { ... }";
    }

    static String briefWarning(JudgeWarning warning) {
        if (warning instanceof JudgeWarning.NewerJava newer) {
            return "needs Java " + newer.version();
        }
        if (warning instanceof JudgeWarning.HasHelpers) {
            return "has helpers; kata export merges them";
        }
        return warning instanceof JudgeWarning.OddCharacter
                ? "has a no-break space or an invisible character"
                : "has no class";
    }
}
