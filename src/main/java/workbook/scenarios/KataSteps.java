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
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import workbook.kata.Kata;
import workbook.kata.PlainScenario;

/**
 * All the step definitions of one kata. They are values and not annotated methods for Cucumber to find, because the plain
 * steps are made from the kata's parameters, and a user's folder is on no class path.
 */
public record KataSteps(List<Definition> definitions, List<Parameter> parameters) {
    /** Every save asks for them again. */
    private static final Map<Kata, KataSteps> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    /** {@code sample} has words that match it, to show where no feature uses it. */
    public record Definition(
            Scenario.Role role,
            String pattern,
            String sample,
            List<Type> types,
            BiConsumer<ScenarioState, Object[]> action) {}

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
                steps.definitions.addAll(PlainSteps.of(kata));
                // A step of the kata's own may have these words already.
                if (kata.mayThrow()
                        && steps.definitions.stream()
                                .noneMatch(step -> step.pattern().contains(PlainScenario.THROWS))) {
                    steps.definitions.add(PlainSteps.throwing());
                }
            }
            KNOWN.put(kata, steps);
        }
        return steps;
    }

    /** For matching words to the definitions without running them. */
    ExpressionFactory expressions() {
        ParameterTypeRegistry types = new ParameterTypeRegistry(Locale.ENGLISH);
        parameters.forEach(type -> types.defineParameterType(
                new ParameterType<>(type.name, type.regex, String.class, (@Nullable String text) -> text)));
        return new ExpressionFactory(types);
    }
}
