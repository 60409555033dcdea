package workbook.ui.report;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import workbook.check.CheckedFile;
import workbook.check.Coverage;
import workbook.check.Diagnosis;
import workbook.check.Finding;
import workbook.check.Overflow;
import workbook.code.Evidence;
import workbook.code.Verdict;
import workbook.code.source.JudgeWarning;
import workbook.kata.KataCases;
import workbook.kata.LimitLines;
import workbook.kata.Oracle;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.Scenario;
import workbook.text.Messages;
import workbook.text.TextWidth;
import workbook.ui.terminal.CommandText;

/** The sentences that explain a check's verdict, for the screen, the table and JSON. */
public final class CheckSentences {

    /** What the names of rules may take of two lines. */
    private static final int ROOM_FOR_RULES = 2 * TextWidth.SCREEN - 40;

    private CheckSentences() {}

    static String explanation(Finding.Failed failed) {
        return failed.diagnosis()
                .map(Diagnosis::sentence)
                .orElse(
                        failed.example().kata().mistakes().isEmpty()
                                ? message("check.noMistakesToName")
                                : failed.example().trial().verdict() == Verdict.WRONG
                                        ? message("check.noRuleFits")
                                        : message("check.noRuleWithoutAnswer"));
    }

    /** One line on what is left open where the verdict is "agrees". */
    static String notTried(Finding.Passed passed) {
        KataCases cases = passed.kata().cases();
        List<String> narrow = cases.limits()
                .filter(LimitLines::hasSizes)
                .map(LimitLines::asInTheExamples)
                .orElse(List.of());
        List<String> open = new ArrayList<>();
        if (!passed.coverage().compared()) {
            open.add(message("check.openAnswers"));
        }
        if (!cases.haveRealSizes()) {
            open.add(message("check.openSizes"));
        } else if (!narrow.isEmpty()) {
            open.add(message("check.openParts", String.join(", ", narrow)));
        } else if (cases.areGuessed()) {
            open.add(message("check.openLimits"));
        }
        return message("check.notTried", String.join("; ", open));
    }

    /** The learner's file often has the same name, in another folder. */
    static String firstTrusted(CheckedFile checked) {
        Path file = checked.basis().trusted().get(0);
        return Objects.equals(file.getFileName(), checked.file().getFileName())
                ? file.toString()
                : String.valueOf(file.getFileName());
    }

    static String excerpt(Overflow overflow) {
        return new Evidence.Stack(overflow.line(), List.of(), false).text();
    }

    /** A warning for a pass that rests on very few generated inputs. */
    static Optional<String> fewInputs(Finding.Passed passed) {
        int made = passed.coverage().made();
        return Optional.of(made == 0 ? message("check.noInputsMade") : message("check.fewInputs"))
                .filter(any -> made < Coverage.FEW_INPUTS
                        && passed.kata()
                                .cases()
                                .limits()
                                .filter(lines -> lines.guessed().isEmpty()
                                        && passed.coverage().dropped().isEmpty())
                                .isEmpty()
                        && !passed.kata().cases().families().isEmpty());
    }

    static String dropped(Oracle.Drop why, int count) {
        String inputs = Messages.count(count, "input");
        return switch (why) {
            case CRASH -> message("check.droppedForCrash", inputs);
            case TOO_SLOW -> message("check.droppedAsSlow", inputs);
            case NONE_FOUND -> message("check.droppedWithoutAnswer", inputs);
            case OVERFLOW -> message("check.droppedForOverflow", inputs);
            case DISAGREEMENT -> message("check.droppedForDisagreement", inputs);
        };
    }

    static Optional<String> otherRules(Finding.Failed failed) {
        List<Scenario.Rule> rules = failed.otherRules();
        StringJoiner named = new StringJoiner(", ");
        int count = 0;
        while (count < rules.size()
                && (count == 0 || TextWidth.of(named + rules.get(count).sentence()) <= ROOM_FOR_RULES)) {
            named.add('"' + rules.get(count++).sentence() + '"');
        }
        String listed = count == rules.size()
                ? named.toString()
                : message("text.and", named, Messages.count(rules.size() - count, "moreRule"));
        return Optional.of(
                        failed.diagnosis().isPresent()
                                ? message("check.alsoRed", listed)
                                : message("check.redRules", listed))
                .filter(any -> !rules.isEmpty());
    }

    public static String warning(JudgeWarning warning) {
        if (warning instanceof JudgeWarning.NewerJava newer) {
            return message(
                    "check.newerJava",
                    newer.version(),
                    JudgeWarning.JUDGES_JAVA,
                    newer.place().line(),
                    newer.place().file().getFileName());
        }
        if (warning instanceof JudgeWarning.HasHelpers has) {
            Path folder = has.helpers().get(0).toAbsolutePath().resolve("..").normalize();
            String export = CommandText.suggest(
                    new PracticeFolder(has.helpers().get(0).resolve("../..").normalize()),
                    "export " + folder.getFileName());
            return message(
                    "check.hasHelpers",
                    has.helpers().stream()
                            .map(file -> String.valueOf(file.getFileName()))
                            .collect(Collectors.joining(", ")),
                    export);
        }
        if (warning instanceof JudgeWarning.OddCharacter odd) {
            return message("check.oddCharacter", odd.place().line());
        }
        return message("check.noClass");
    }

    static String briefWarning(JudgeWarning warning) {
        if (warning instanceof JudgeWarning.NewerJava newer) {
            return message("check.newerJavaInBrief", newer.version());
        }
        if (warning instanceof JudgeWarning.HasHelpers) {
            return message("check.hasHelpersInBrief");
        }
        return warning instanceof JudgeWarning.OddCharacter
                ? message("check.oddCharacterInBrief")
                : message("check.noClassInBrief");
    }
}
