package workbook.ui.report;

import java.util.List;
import java.util.Locale;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.jr.ob.JSON;
import workbook.check.CheckedFile;
import workbook.code.Verdict;
import workbook.kata.parts.Mistake;
import workbook.practice.NextStep;
import workbook.practice.folder.SaveLog;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.grade.Grade;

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

    public static String of(CheckedFile checked) {
        return WRITER.asString(CheckJson.of(checked));
    }

    public static String of(SaveLog.Save save) {
        boolean cutShort = save.state() == SaveLog.State.CUT_SHORT;
        String state = (cutShort ? SaveLog.State.BROKEN : save.state()).name().toLowerCase(Locale.ROOT);
        return WRITER.asString(new OfSave(save.number(), state, save.time().toString(), cutShort));
    }

    public static String of(Grade grade) {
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
                grade.ungraded().stream().map(each -> each.scenario().place()).toList()));
    }

    private static List<String> names(List<Mistake> mistakes) {
        return mistakes.stream().map(Mistake::name).toList();
    }
}
