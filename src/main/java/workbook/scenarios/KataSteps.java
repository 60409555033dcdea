package workbook.scenarios;

import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterType;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import workbook.kata.Kata;
import workbook.text.Language;

/**
 * All the step definitions of one kata. They are values and not annotated methods for Cucumber to find, because the plain
 * steps are made from the kata's parameters, and a user's folder is on no class path.
 */
public record KataSteps(List<Definition> definitions, List<Parameter> parameters) {
    /** Every save asks for them again. */
    private static final Map<Kata, KataSteps> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    /**
     * One phrase of a step.
     *
     * @param meaning the same for the phrases of one step in each language
     * @param sample words that match it, to show where no feature uses it
     */
    public record Definition(
            Scenario.Role role,
            String meaning,
            Language language,
            String pattern,
            String sample,
            List<Type> types,
            BiConsumer<ScenarioState, Object[]> action) {
        /** Whether it is one of the steps that every puzzle has. */
        boolean isPlain() {
            return meaning.startsWith(PlainSteps.MEANING);
        }

        public Definition doing(BiConsumer<ScenarioState, Object[]> other) {
            return new Definition(role, meaning, language, pattern, sample, types, other);
        }
    }

    /** A parameter type. {@code transform} takes the groups of the expression. */
    public record Parameter(
            String name, String regex, Type type, BiFunction<ScenarioState, Object[], @Nullable Object> transform) {}

    /** Throws {@link BadInput} for an error in the kata's own steps. */
    public static KataSteps of(Kata kata) {
        KataSteps steps = KNOWN.get(kata);
        if (steps == null) {
            steps = new KataSteps(new ArrayList<>(), new ArrayList<>());
            new AnnotatedSteps(kata.parts(), false).addTo(steps, "Steps");
            new AnnotatedSteps(kata.stepsFile(), true).addTo(steps, "");
            if (kata.usesPlainSteps()) {
                steps.addPlainSteps(kata);
            }
            KNOWN.put(kata, steps);
        }
        return steps;
    }

    /** The same step in the learner's language. It is empty if this phrase is in that language, or if the step has no other. */
    Optional<Definition> twinOf(Definition step) {
        return definitions.stream()
                .filter(other -> step.language != Language.current()
                        && other.language == Language.current()
                        && other.meaning.equals(step.meaning))
                .findFirst();
    }

    /** A step of the kata's own may have the words of a Korean phrase, or of the one for exceptions. It keeps them. */
    private void addPlainSteps(Kata kata) {
        ExpressionFactory expressions = expressions();
        List<Pattern> own = definitions.stream()
                .map(step -> expressions.createExpression(step.pattern).getRegexp())
                .toList();
        boolean mayThrow =
                kata.mayThrow() && definitions.stream().noneMatch(step -> PlainSteps.expectsException(step.pattern));
        for (Language language : Language.values()) {
            language.during(() -> PlainSteps.of(kata, mayThrow)).stream()
                    .filter(step -> language == Language.ENGLISH
                            || own.stream()
                                    .noneMatch(
                                            regex -> regex.matcher(step.sample).matches()))
                    .forEach(definitions::add);
        }
    }

    /** For matching words to the definitions without running them. */
    ExpressionFactory expressions() {
        ParameterTypeRegistry types = new ParameterTypeRegistry(Locale.ENGLISH);
        parameters.forEach(type -> types.defineParameterType(
                new ParameterType<>(type.name, type.regex, String.class, (@Nullable String text) -> text)));
        return new ExpressionFactory(types);
    }
}
