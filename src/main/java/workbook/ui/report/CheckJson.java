package workbook.ui.report;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.check.CheckedFile;
import workbook.check.Diagnosis;
import workbook.check.Finding;
import workbook.check.Trial;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.code.Verdict;
import workbook.dice.limits.Limit;
import workbook.kata.Kata;
import workbook.kata.parts.Mistake;
import workbook.scenarios.Scenario;
import workbook.text.Language;

/**
 * The fields of {@code kata check --json}, by their released names. {@code kata why} adds three more. Gherkin and limits
 * are English in every language, since a script may read them.
 */
public final class CheckJson {
    private CheckJson() {}

    public static Map<String, @Nullable Object> of(CheckedFile checked) {
        Finding finding = checked.finding();
        Optional<Fault> fault = finding instanceof Finding.Unusable unusable
                ? Optional.of(unusable.fault())
                : checked.failure()
                        .flatMap(failed -> failed.example().trial().theirs().fault());
        Map<String, @Nullable Object> fields =
                of(checked.file(), checked.kata(), finding.verdict(), checked.seed(), CheckRows.remark(checked), fault);
        checked.limits().ifPresent(lines -> {
            fields.put("assumptions", inEnglish(lines.guessed()));
            fields.put("limits", inEnglish(lines.limits().all()));
            fields.put("unread", lines.unread());
        });
        fields.put(
                "overflow",
                finding.overflow()
                        .map(overflow -> overflow.line().place())
                        .filter(place -> place.file().equals(checked.file()))
                        .map(Place::line)
                        .orElse(null));
        if (finding instanceof Finding.Passed passed) {
            fields.put(
                    "warnings",
                    Stream.concat(
                                    CheckSentences.fewInputs(passed).stream(),
                                    passed.warnings().stream().map(CheckSentences::warning))
                            .toList());
            fields.put("cutShort", passed.coverage().cutShort());
        } else if (finding instanceof Finding.Failed failed) {
            Trial trial = failed.example().trial();
            fields.put(
                    "input",
                    trial.verdict() == Verdict.SLOW ? null : trial.input().arguments());
            fields.put("expected", trial.right().value());
            fields.put("actual", trial.theirs().value());
            fields.put(
                    "scenario",
                    Language.ENGLISH.during(failed.example()::feature).orElse(null));
            fields.put("diagnosis", failed.diagnosis().map(Diagnosis::sentence).orElse(null));
            fields.put(
                    "mistake",
                    failed.diagnosis()
                            .flatMap(Diagnosis::mistake)
                            .map(Mistake::name)
                            .orElse(null));
            fields.put("rule", failed.example().rule().map(Scenario.Rule::tag).orElse(null));
            fields.put(
                    "otherRules",
                    failed.otherRules().stream().map(Scenario.Rule::tag).toList());
            fields.put("cutShort", failed.cutShort());
        }
        return fields;
    }

    private static List<String> inEnglish(List<Limit> limits) {
        return Language.ENGLISH.during(
                () -> limits.stream().map(Limit::toString).toList());
    }

    /** Every field in its place. Those that only some results have are null or empty. */
    static Map<String, @Nullable Object> of(
            Path file, Optional<Kata> kata, Verdict verdict, long seed, String remark, Optional<Fault> fault) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("file", file.toString());
        fields.put("kata", kata.map(Kata::id).orElse(null));
        fields.put("verdict", verdict.word());
        Stream.of("input", "expected", "actual", "scenario", "diagnosis").forEach(name -> fields.put(name, null));
        fields.put("seed", seed);
        fields.put("message", remark);
        fields.put("mistake", null);
        fields.put("rule", null);
        fields.put("otherRules", List.of());
        fields.put("exception", fault.flatMap(Fault::exception).orElse(null));
        fields.put(
                "line",
                fault.flatMap(Fault::place)
                        .filter(place -> place.file().equals(file))
                        .map(Place::line)
                        .orElse(null));
        fields.put("warnings", List.of());
        fields.put("cutShort", false);
        Stream.of("assumptions", "limits", "unread").forEach(name -> fields.put(name, List.of()));
        fields.put("overflow", null);
        return fields;
    }
}
