package workbook.scenarios;

import io.cucumber.cucumberexpressions.ExpressionFactory;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.kata.Kata;
import workbook.scenarios.KataSteps.Definition;

/** The phrases that a kata's steps know. */
public record Phrases(Kata kata) {
    /** Every save asks for them again. */
    private static final Map<Kata, Map<Definition, Pattern>> REGEXES = Collections.synchronizedMap(new WeakHashMap<>());

    /** {@code example} is a step from the kata's own features, if one of them uses the phrase. */
    public record Phrase(String keyword, String pattern, Scenario.Step example) {}

    /** Given, When and Then, each in the order in which the features first use them. */
    public List<Phrase> all() {
        List<Scenario.Step> steps = ourSteps();
        return regexes().entrySet().stream()
                .map(each -> phrase(each.getKey(), each.getValue(), steps))
                .sorted(Comparator.comparing((Phrase phrase) ->
                                Scenario.Role.valueOf(phrase.keyword().toUpperCase(Locale.ROOT)))
                        .thenComparingInt(phrase ->
                                steps.contains(phrase.example()) ? steps.indexOf(phrase.example()) : steps.size()))
                .toList();
    }

    /** Whether a step has these words. */
    public boolean has(String words) {
        return regexes().values().stream()
                .anyMatch(regex -> regex.matcher(words).matches());
    }

    /** The patterns that assert something. */
    Set<String> checks() {
        return KataSteps.of(kata).definitions().stream()
                .filter(step -> step.role() == Scenario.Role.THEN)
                .map(Definition::pattern)
                .collect(Collectors.toSet());
    }

    /** The step in our features, or the learner's own pattern, that is most like these words. */
    Optional<String> nearest(String words, List<String> theirs) {
        List<String> known = Stream.of(
                        ourSteps().stream().map(Scenario.Step::words).filter(this::has),
                        all().stream().map(phrase -> phrase.example().words()),
                        theirs.stream())
                .flatMap(Function.identity())
                .distinct()
                .toList();
        return Nearest.to(words, known, 1).stream().findFirst();
    }

    private static Phrase phrase(Definition step, Pattern regex, List<Scenario.Step> used) {
        String keyword =
                step.role().name().charAt(0) + step.role().name().substring(1).toLowerCase(Locale.ROOT);
        return new Phrase(
                keyword,
                step.pattern(),
                used.stream()
                        .filter(each -> regex.matcher(each.words()).matches())
                        .findFirst()
                        .orElse(new Scenario.Step(0, keyword + " ", step.sample(), "")));
    }

    private Map<Definition, Pattern> regexes() {
        KataSteps steps = KataSteps.of(kata);
        return REGEXES.computeIfAbsent(kata, any -> {
            ExpressionFactory expressions = steps.expressions();
            Map<Definition, Pattern> regexes = new LinkedHashMap<>();
            steps.definitions()
                    .forEach(step -> regexes.put(
                            step, expressions.createExpression(step.pattern()).getRegexp()));
            return regexes;
        });
    }

    private List<Scenario.Step> ourSteps() {
        return FeatureFile.scenarios(FeatureFile.of(kata)).stream()
                .flatMap(scenario -> scenario.steps().stream())
                .toList();
    }
}
