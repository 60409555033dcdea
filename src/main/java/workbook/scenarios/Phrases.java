package workbook.scenarios;

import io.cucumber.cucumberexpressions.Expression;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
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
import workbook.text.Keyword;
import workbook.text.Language;

/** The phrases that a kata's steps know. */
public record Phrases(Kata kata) {
    /** Every save asks for them again. */
    private static final Map<Kata, Map<Definition, Expression>> EXPRESSIONS =
            Collections.synchronizedMap(new WeakHashMap<>());

    /** {@code example} is a step from the kata's own features, if one of them uses the phrase. */
    public record Phrase(Scenario.Role role, String pattern, Scenario.Step example) {
        public String keyword() {
            return Keyword.valueOf(role.name()).text().strip();
        }
    }

    /** The phrases in the learner's language: Given, When and Then, each in the order in which the features first use them. */
    public List<Phrase> all() {
        List<Scenario.Step> steps = ourSteps();
        return expressions().entrySet().stream()
                .filter(each -> KataSteps.of(kata).twinOf(each.getKey()).isEmpty())
                .map(each -> phrase(each.getKey(), each.getValue().getRegexp(), steps))
                .sorted(Comparator.comparing(Phrase::role)
                        .thenComparingInt(phrase ->
                                steps.contains(phrase.example()) ? steps.indexOf(phrase.example()) : steps.size()))
                .toList();
    }

    /** Whether a step has these words. */
    public boolean has(String words) {
        return languagesOf(words).findAny().isPresent();
    }

    /** Whether a learner's step with these words clashes with ours. A Korean phrase of ours gives way to theirs. */
    public boolean clashWith(String words) {
        return languagesOf(words).anyMatch(Language.ENGLISH::equals);
    }

    private Stream<Language> languagesOf(String words) {
        return expressions().entrySet().stream()
                .filter(each -> each.getValue().getRegexp().matcher(words).matches())
                .map(each -> each.getKey().language());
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
        return new Phrase(
                step.role(),
                step.pattern(),
                used.stream()
                        .filter(each -> regex.matcher(each.words()).matches())
                        .findFirst()
                        .orElse(new Scenario.Step(
                                0, Keyword.valueOf(step.role().name()).text(), step.sample(), "")));
    }

    Map<Definition, Expression> expressions() {
        KataSteps steps = KataSteps.of(kata);
        return EXPRESSIONS.computeIfAbsent(kata, any -> {
            ExpressionFactory factory = steps.expressions();
            Map<Definition, Expression> all = new LinkedHashMap<>();
            steps.definitions().forEach(step -> all.put(step, factory.createExpression(step.pattern())));
            return all;
        });
    }

    private List<Scenario.Step> ourSteps() {
        return FeatureFile.scenarios(FeatureFile.of(kata)).stream()
                .flatMap(scenario -> scenario.steps().stream())
                .toList();
    }
}
