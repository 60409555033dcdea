package workbook.ui.report;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.jr.ob.JSON;
import workbook.check.Checked;
import workbook.check.Compared;
import workbook.check.Diagnosis;
import workbook.check.Finding;
import workbook.check.Trial;
import workbook.kata.Kata;
import workbook.kata.Mistake;
import workbook.scenarios.grade.Grade;
import workbook.scenarios.grade.Grading;
import workbook.practice.NextStep;
import workbook.practice.folder.SaveLog;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.code.Verdict;

/**
 * Writes results for scripts, as one line of JSON each. The records' components are the released fields, so keep their
 * names.
 */
public final class JsonReport {
    /** ASCII, so that it is the same in every charset. */
    static final JSON WRITER = JSON.builder(JsonFactory.builder()
                    .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                    .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
                    .build())
            .enable(JSON.Feature.WRITE_NULL_PROPERTIES, JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
            .build();

    private record OfRun(
            String kata, String verdict, int passed, int failed, int skipped, int testsPassed, int testsFailed) {}

    record OfCheck(
            String file,
            @Nullable String kata,
            String verdict,
            @Nullable Object input,
            @Nullable Object expected,
            @Nullable Object actual,
            @Nullable String scenario,
            @Nullable String diagnosis,
            long seed,
            String message,
            @Nullable String mistake,
            @Nullable String rule,
            List<String> otherRules,
            @Nullable String exception,
            @Nullable Integer line,
            List<String> warnings,
            boolean cutShort,
            List<String> assumptions) {}

    private record OfGrade(
            String kata,
            List<String> caught,
            List<String> missed,
            List<String> invalid,
            List<OfScenario> scenarios,
            List<String> ungraded) {}

    private record OfSave(int save, String state, String time, boolean cutShort) {}

    private record OfScenario(String place, String title, List<String> catches) {}

    private JsonReport() {}

    public static String of(Run run) {
        return WRITER.asString(new OfRun(
                run.kata().id(),
                run.verdict().word(),
                run.passed(),
                run.failed(),
                run.skipped(),
                run.own().count(Outcome.Passed.class),
                run.own().count(Outcome.Failed.class)));
    }

    /** Under watch, a file that cannot be read must not end the command. */
    static String of(NextStep step) {
        return step instanceof NextStep.Tested tested
                ? of(tested.run())
                : WRITER.asString(new OfRun(step.kata().id(), Verdict.BAD_INPUT.word(), 0, 0, 0, 0, 0));
    }

    public static String of(Checked checked) {
        return of(checked, CheckRows.remark(checked), Optional.empty(), List.of(), true);
    }

    public static String of(Compared compared) {
        return of(
                compared.checked(),
                ComparisonReport.remark(compared),
                ComparisonReport.fewInputs(compared),
                compared.assumptions(),
                compared.hasTrustedAnswer());
    }

    private static String of(
            Checked checked, String message, Optional<String> warning, List<String> assumptions, boolean hasAnswer) {
        Finding finding = checked.finding();
        Optional<Finding.Failed> failed =
                finding instanceof Finding.Failed found ? Optional.of(found) : Optional.empty();
        Optional<Trial> trial = failed.map(found -> found.example().trial());
        Optional<Finding.Passed> passed =
                finding instanceof Finding.Passed right ? Optional.of(right) : Optional.empty();
        Optional<Fault> fault = finding instanceof Finding.Unusable unusable
                ? Optional.of(unusable.fault())
                : trial.flatMap(found -> found.theirs().fault());
        return WRITER.asString(new OfCheck(
                checked.file().toString(),
                checked.kata().map(Kata::id).orElse(null),
                finding.verdict().word(),
                trial.filter(found -> found.verdict() != Verdict.SLOW)
                        .map(found -> found.input().arguments())
                        .orElse(null),
                trial.map(found -> found.right().value()).orElse(null),
                trial.map(found -> found.theirs().value()).orElse(null),
                failed.filter(any -> hasAnswer)
                        .flatMap(found -> found.example().feature())
                        .orElse(null),
                failed.flatMap(Finding.Failed::diagnosis)
                        .map(Diagnosis::sentence)
                        .orElse(null),
                checked.seed(),
                message,
                failed.flatMap(Finding.Failed::diagnosis)
                        .flatMap(Diagnosis::mistake)
                        .map(Mistake::name)
                        .orElse(null),
                failed.flatMap(found -> found.example().rule())
                        .map(Scenario.Rule::tag)
                        .orElse(null),
                failed.stream()
                        .flatMap(found -> found.otherRules().stream())
                        .map(Scenario.Rule::tag)
                        .toList(),
                fault.flatMap(Fault::exception).orElse(null),
                fault.flatMap(Fault::place)
                        .filter(place -> place.file().equals(checked.file()))
                        .map(Place::line)
                        .orElse(null),
                Stream.concat(
                                warning.stream(),
                                passed.stream()
                                        .flatMap(right -> right.warnings().stream())
                                        .map(CheckSentences::warning))
                        .toList(),
                passed.map(Finding.Passed::cutShort)
                        .or(() -> failed.map(Finding.Failed::cutShort))
                        .orElse(false),
                assumptions));
    }

    public static String of(SaveLog.Save save) {
        boolean cutShort = save.state() == SaveLog.State.CUT_SHORT;
        String state = (cutShort ? SaveLog.State.BROKEN : save.state()).name().toLowerCase(Locale.ROOT);
        return WRITER.asString(new OfSave(save.number(), state, save.time().toString(), cutShort));
    }

    public static String of(Grading grading) {
        Grade grade = grading.grade();
        List<String> invalid = grade.invalid().stream()
                .map(outcome -> outcome.scenario().place())
                .toList();
        List<OfScenario> scenarios = grade.valid().stream()
                .map(valid -> new OfScenario(
                        valid.scenario().place(), valid.scenario().title(), names(valid.mistakes())))
                .toList();
        return WRITER.asString(new OfGrade(
                grade.kata().id(),
                names(grade.caught()),
                names(grade.missed()),
                invalid,
                scenarios,
                grading.ungraded().stream().map(each -> each.scenario().place()).toList()));
    }

    private static List<String> names(List<Mistake> mistakes) {
        return mistakes.stream().map(Mistake::name).toList();
    }
}
