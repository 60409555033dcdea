package workbook.scenarios;

import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterType;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.kata.Kata;

/** The phrases that a kata's steps know. */
public record Phrases(Kata<?> kata) {
    /** Every save asks for them again. */
    private static final Map<Kata<?>, List<Pattern>> REGEXES = Collections.synchronizedMap(new WeakHashMap<>());

    /** {@code example} is a step from the kata's own features. */
    public record Phrase(String keyword, String pattern, Scenario.Step example) {}

    /** Given, When and Then, each in the order in which the features first use them. */
    public List<Phrase> all() {
        List<Scenario.Step> steps = ourSteps();
        ExpressionFactory expressions = expressions();
        return Stream.of(
                        phrases("Given", patterns(Given.class, Given::value), expressions, steps),
                        phrases("When", patterns(When.class, When::value), expressions, steps),
                        phrases("Then", checks(), expressions, steps))
                .flatMap(Function.identity())
                .toList();
    }

    /** The patterns that assert something. */
    Set<String> checks() {
        return patterns(Then.class, Then::value);
    }

    /** Whether a step has these words. */
    public boolean has(String words) {
        return REGEXES.computeIfAbsent(kata, any -> regexes()).stream()
                .anyMatch(regex -> regex.matcher(words).matches());
    }

    private List<Pattern> regexes() {
        ExpressionFactory expressions = expressions();
        return Stream.of(patterns(Given.class, Given::value), patterns(When.class, When::value), checks())
                .flatMap(Set::stream)
                .map(pattern -> expressions.createExpression(pattern).getRegexp())
                .toList();
    }

    /** The step in our features, or the learner's own pattern, that is most like these words. */
    String nearest(String words, List<String> theirs) {
        List<String> known = Stream.of(
                        ourSteps().stream().map(Scenario.Step::words).filter(this::has),
                        LateSteps.of(kata).stream().map(LateSteps.Definition::sample),
                        theirs.stream())
                .flatMap(Function.identity())
                .distinct()
                .toList();
        return Nearest.to(words, known, 1).get(0);
    }

    private Stream<Phrase> phrases(
            String keyword, Set<String> patterns, ExpressionFactory expressions, List<Scenario.Step> steps) {
        return patterns.stream()
                .map(pattern -> new Phrase(keyword, pattern, firstUse(expressions, pattern, steps)))
                .sorted(Comparator.comparingInt(
                        phrase -> steps.contains(phrase.example()) ? steps.indexOf(phrase.example()) : steps.size()));
    }

    private Scenario.Step firstUse(ExpressionFactory expressions, String pattern, List<Scenario.Step> steps) {
        Pattern regex = expressions.createExpression(pattern).getRegexp();
        return steps.stream()
                .filter(step -> regex.matcher(step.words()).matches())
                .findFirst()
                .or(() -> LateSteps.of(kata).stream()
                        .filter(late -> late.pattern().equals(pattern))
                        .map(late -> new Scenario.Step(0, late.keyword() + " ", late.sample(), ""))
                        .findFirst())
                .orElseThrow(() -> new IllegalStateException("No feature uses the phrase " + pattern));
    }

    private ExpressionFactory expressions() {
        ParameterTypeRegistry types = new ParameterTypeRegistry(Locale.ENGLISH);
        for (Method method : kata.steps().getDeclaredMethods()) {
            io.cucumber.java.ParameterType type = method.getAnnotation(io.cucumber.java.ParameterType.class);
            if (type != null) {
                types.defineParameterType(new ParameterType<>(
                        method.getName(), type.value(), String.class, (@Nullable String text) -> text));
            }
        }
        return new ExpressionFactory(types);
    }

    private <A extends Annotation> Set<String> patterns(Class<A> keyword, Function<A, String> pattern) {
        return Stream.concat(
                        Stream.of(kata.steps().getDeclaredMethods())
                                .flatMap(method -> Stream.ofNullable(method.getAnnotation(keyword)))
                                .map(pattern),
                        LateSteps.of(kata).stream()
                                .filter(late -> late.keyword().equals(keyword.getSimpleName()))
                                .map(LateSteps.Definition::pattern))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private List<Scenario.Step> ourSteps() {
        return FeatureFile.of(kata).stream()
                .flatMap(file -> file.scenarios().stream())
                .flatMap(scenario -> scenario.steps().stream())
                .toList();
    }
}
