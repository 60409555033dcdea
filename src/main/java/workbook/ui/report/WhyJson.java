package workbook.ui.report;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.check.CheckedFile;
import workbook.check.Finding;
import workbook.check.why.CallInquiry;
import workbook.check.why.Inquiry;
import workbook.check.why.SearchResult;
import workbook.check.why.Stretch;
import workbook.code.Fault;
import workbook.code.Verdict;
import workbook.code.edit.Expectation;
import workbook.code.trace.Step;
import workbook.code.trace.Trace;
import workbook.code.trace.Value;
import workbook.kata.Kata;
import workbook.practice.FailureFinder;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.text.Language;

/** Writes the JSON of {@code kata why}: the fields of {@code check}, and then the trace and the fix. */
public final class WhyJson {
    private static final int LONGEST_VALUE = 200;

    private record OfStep(
            String event,
            String file,
            int line,
            String method,
            int depth,
            Map<String, String> changed,
            @Nullable String result,
            String printed,
            long leftOut) {}

    private record OfFix(
            String file,
            List<Integer> lines,
            String source,
            List<String> methods,
            @Nullable Long seed) {}

    private WhyJson() {}

    /** {@code ofCheck} has the fields of {@link CheckJson}. */
    public static String of(
            Map<String, @Nullable Object> ofCheck, Optional<Stretch> stretch, Optional<SearchResult> result) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(ofCheck);
        fields.put("trace", stretch.map(part -> steps(part.trace())).orElse(List.of()));
        fields.put("printed", stretch.map(part -> part.trace().printed()).orElse(""));
        fields.put("fix", result.orElse(null) instanceof SearchResult.Fix fix ? fix(fix) : null);
        return JsonReport.WRITER.asString(fields);
    }

    /** The fields of {@code check} for a kata's own file. For a red scenario, the input is that of its last call. */
    public static Map<String, @Nullable Object> ofKata(Path file, Run run, FailureFinder.Found found, long seed) {
        Optional<Inquiry.FromScenario> traced = found.inquiry()
                .map(Inquiry::origin)
                .filter(Inquiry.FromScenario.class::isInstance)
                .map(Inquiry.FromScenario.class::cast);
        Optional<Outcome.Failed> red = traced.map(Inquiry.FromScenario::failure).or(run::firstFailure);
        Optional<Finding> check = found.check().filter(finding -> red.isEmpty() || finding instanceof Finding.Failed);
        if (check.isPresent()) {
            return CheckJson.of(new CheckedFile(file, Optional.of(run.kata()), check.get(), List.of(), seed));
        }
        Optional<Expectation> call = found.inquiry()
                .flatMap(inquiry -> inquiry instanceof CallInquiry one ? Optional.of(one.call()) : Optional.empty());
        Optional<Fault> fault = red.flatMap(Outcome.Failed::crash);
        Optional<Scenario> scenario = red.filter(any -> run.usesTheFile()).map(Outcome::scenario);
        String remark =
                scenario.map(Scenario::title).or(() -> fault.map(Fault::brief)).orElse(message("why.scenarioHasError"));
        Map<String, @Nullable Object> fields = CheckJson.of(
                file,
                Optional.of(run.kata()),
                red.map(Outcome.Failed::verdict).orElse(Verdict.BAD_INPUT),
                seed,
                remark,
                fault);
        fields.put("input", call.map(Expectation::arguments).orElse(null));
        fields.put("expected", call.map(Expectation::result).orElse(null));
        fields.put("actual", traced.map(Inquiry.FromScenario::actual).orElse(null));
        fields.put(
                "scenario",
                scenario.filter(one -> traced.isPresent() && !one.isJunit())
                        .map(one -> Language.ENGLISH.during(() -> feature(run.kata(), one)))
                        .orElse(null));
        fields.put(
                "rule",
                scenario.map(one -> one.rule().tag())
                        .filter(tag -> !tag.isEmpty())
                        .orElse(null));
        return fields;
    }

    /** One of the kata's own scenarios is given as it is written, and not in its translation. */
    private static String feature(Kata kata, Scenario shown) {
        Scenario written = FeatureFile.scenarios(FeatureFile.of(kata)).stream()
                .filter(ours -> ours.place().equals(shown.place()))
                .findFirst()
                .orElse(shown);
        return "Feature: " + kata.title() + "\n\n" + written.gherkin().indent(2);
    }

    private static List<OfStep> steps(Trace trace) {
        List<OfStep> steps = new ArrayList<>();
        Map<String, Value> before = Map.of();
        for (Step step : trace.steps()) {
            Map<String, String> changed = new LinkedHashMap<>();
            for (Map.Entry<String, Value> variable : step.variables().entrySet()) {
                if (!variable.getValue().equals(before.get(variable.getKey()))) {
                    changed.put(variable.getKey(), variable.getValue().text(LONGEST_VALUE));
                }
            }
            steps.add(new OfStep(
                    step.kind().name().toLowerCase(Locale.ROOT),
                    trace.place(step.site()).file().toString(),
                    step.site().line(),
                    step.site().methodName(),
                    step.depth(),
                    changed,
                    step.result().map(value -> value.text(LONGEST_VALUE)).orElse(null),
                    step.printed(),
                    step.leftOut()));
            before = step.variables();
        }
        return steps;
    }

    private static OfFix fix(SearchResult.Fix fix) {
        return new OfFix(
                fix.fixed().file().toString(),
                fix.changes().stream().map(change -> change.place().line()).toList(),
                fix.fixed().text(),
                fix.methods(),
                fix.check().map(SearchResult.Checked::seed).orElse(null));
    }
}
