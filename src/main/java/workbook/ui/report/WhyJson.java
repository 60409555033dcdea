package workbook.ui.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.check.Checked;
import workbook.check.Finding;
import workbook.code.edit.Expectation;
import workbook.practice.FailureFinder;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.code.Verdict;
import workbook.code.trace.Step;
import workbook.code.trace.Trace;
import workbook.code.trace.Value;
import workbook.check.why.Inquiry;
import workbook.check.why.SearchResult;
import workbook.check.why.Stretch;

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

    private record OfFix(String file, List<Integer> lines, String source, List<String> methods, long seed) {}

    private WhyJson() {}

    /** {@code ofCheck} is one line of JSON from {@link JsonReport}. */
    public static String of(String ofCheck, Optional<Stretch> stretch, Optional<SearchResult> result) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(JsonReport.WRITER.mapFrom(ofCheck));
        fields.put("trace", stretch.map(part -> steps(part.trace())).orElse(List.of()));
        fields.put("printed", stretch.map(part -> part.trace().printed()).orElse(""));
        fields.put("fix", result.orElse(null) instanceof SearchResult.Fix fix ? fix(fix) : null);
        return JsonReport.WRITER.asString(fields);
    }

    /** The fields of {@code check} for a kata's own file. For a red scenario, the input is that of its last call. */
    public static String ofKata(Path file, Run run, FailureFinder.Found found, long seed) {
        Optional<Inquiry.FromScenario> traced = found.inquiry()
                .map(Inquiry::origin)
                .filter(Inquiry.FromScenario.class::isInstance)
                .map(Inquiry.FromScenario.class::cast);
        Optional<Outcome.Failed> red = traced.map(Inquiry.FromScenario::failure).or(run::firstFailure);
        Optional<Finding> check = found.check().filter(finding -> red.isEmpty() || finding instanceof Finding.Failed);
        if (check.isPresent()) {
            return JsonReport.of(new Checked(file, Optional.of(run.kata()), check.get(), List.of(), seed));
        }
        Optional<Expectation> call = found.inquiry().map(Inquiry::call);
        Optional<Fault> fault =
                red.orElse(null) instanceof Outcome.Crashed crashed ? Optional.of(crashed.fault()) : Optional.empty();
        Optional<Scenario> scenario = red.filter(any -> run.usesTheFile()).map(Outcome::scenario);
        return JsonReport.WRITER.asString(new JsonReport.OfCheck(
                file.toString(),
                run.kata().id(),
                red.map(Outcome.Failed::verdict).orElse(Verdict.BAD_INPUT).word(),
                call.map(Expectation::arguments).orElse(null),
                call.map(Expectation::result).orElse(null),
                traced.map(Inquiry.FromScenario::actual).orElse(null),
                scenario.filter(any -> traced.isPresent())
                        .map(one -> "Feature: " + run.kata().title() + "\n\n"
                                + one.gherkin().indent(2))
                        .orElse(null),
                null,
                seed,
                scenario.map(Scenario::title).or(() -> fault.map(Fault::brief)).orElse("a scenario has an error"),
                null,
                scenario.map(one -> one.rule().tag())
                        .filter(tag -> !tag.isEmpty())
                        .orElse(null),
                List.of(),
                fault.flatMap(Fault::exception).orElse(null),
                fault.flatMap(Fault::place)
                        .filter(place -> place.file().equals(file))
                        .map(Place::line)
                        .orElse(null),
                List.of(),
                false,
                List.of()));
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
                fix.seed());
    }
}
