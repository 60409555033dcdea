package workbook.scenarios;

import static workbook.text.Messages.message;

import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.java.ParameterType;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.Parts;
import workbook.code.sandbox.PlainData;
import workbook.kata.parts.Example;
import workbook.picture.Mismatch;
import workbook.scenarios.own.ComparedValues;
import workbook.text.BadInput;
import workbook.text.Language;
import workbook.text.Translations;

/**
 * Reads the steps and the parameter types that a kata has written as annotated methods.
 *
 * @param isStepsFile whether they are those of {@code Steps.java}, which call {@code new Solution()} and check with JUnit
 */
record AnnotatedSteps(Parts parts, boolean isStepsFile) {
    /** It reads the classes whose names have this ending. */
    void addTo(KataSteps steps, String ending) {
        List<Method> methods = parts.classes(ending)
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .sorted(Comparator.comparing(Method::getName))
                .toList();
        for (Method method : methods) {
            method.setAccessible(true);
            ParameterType type = method.getAnnotation(ParameterType.class);
            if (type != null) {
                steps.parameters()
                        .add(new KataSteps.Parameter(
                                type.name().isEmpty() ? method.getName() : type.name(),
                                type.value(),
                                method.getGenericReturnType(),
                                (state, groups) -> run(state, method, groups)));
                usable(method, steps::expressions);
            }
        }
        ExpressionFactory expressions = steps.expressions();
        for (Method method : methods) {
            phrasesOf(method).forEach(each -> steps.definitions().add(definition(method, each, expressions)));
        }
    }

    private KataSteps.Definition definition(Method method, Annotation annotation, ExpressionFactory expressions) {
        Scenario.Role role = roleOf(annotation);
        if (role == null || !(valueOf(annotation) instanceof String pattern)) {
            throw new BadInput(message("scenarios.otherAnnotation", parts.placeOf(method)));
        }
        usable(method, () -> expressions.createExpression(pattern));
        return new KataSteps.Definition(
                role,
                method.toString(),
                Language.of(pattern),
                pattern,
                pattern,
                List.of(method.getGenericParameterTypes()),
                (state, arguments) -> {
                    run(state, method, arguments);
                    requireCall(state, method);
                });
    }

    private static Stream<Annotation> phrasesOf(Method method) {
        return Stream.of(method.getAnnotations())
                .filter(each ->
                        each.annotationType().getName().startsWith("io.cucumber") && !(each instanceof ParameterType))
                .flatMap(
                        each -> valueOf(each) instanceof Annotation[] repeated ? Stream.of(repeated) : Stream.of(each));
    }

    /** It knows the annotations in io.cucumber.java.en and io.cucumber.java.ko by their names. */
    private static Scenario.@Nullable Role roleOf(Annotation phrase) {
        return switch (phrase.annotationType().getSimpleName()) {
            case "Given", "먼저", "조건" -> Scenario.Role.GIVEN;
            case "When", "만일", "만약" -> Scenario.Role.WHEN;
            case "Then", "그러면" -> Scenario.Role.THEN;
            default -> null;
        };
    }

    private static boolean isThen(Method step) {
        return phrasesOf(step).anyMatch(phrase -> roleOf(phrase) == Scenario.Role.THEN);
    }

    /** The phrase, or the annotations that Java has gathered because one is repeated. Any other annotation stands for itself. */
    private static Object valueOf(Annotation annotation) {
        try {
            return annotation.annotationType().getMethod("value").invoke(annotation);
        } catch (ReflectiveOperationException hasNoValue) {
            return annotation;
        }
    }

    private void usable(Method method, Runnable giveToCucumber) {
        try {
            giveToCucumber.run();
        } catch (RuntimeException refused) {
            throw new BadInput(
                    message("scenarios.unusablePhrase", parts.placeOf(method)) + "\n" + refused.getMessage());
        }
    }

    private @Nullable Object run(ScenarioState state, Method method, Object[] arguments) {
        try {
            return state.run(parts, method, arguments);
        } catch (BadInput error) {
            if (error.getCause() instanceof AssertionError failed) {
                requireCall(state, method);
                throw mismatch(state, failed);
            }
            // A step that crashes on a wrong answer, such as an array that is too short, has found a fault of the
            // solver's.
            if (error.getCause() != null) {
                state.last().ifPresent(call -> requireRight(state, call));
            }
            throw error.getCause() instanceof IllegalArgumentException refusal && refusal.getMessage() != null
                    ? new BadInput(Translations.lookUpFilled(refusal.getMessage()))
                    : error;
        }
    }

    private void requireCall(ScenarioState state, Method step) {
        if (isStepsFile && isThen(step) && !state.wasCalledFromStep()) {
            throw new BadInput(
                    state.last().isEmpty()
                            ? message("scenarios.thenWithoutCall")
                            : message("scenarios.thenAfterPlainStep"));
        }
    }

    private static Mismatch mismatch(ScenarioState state, AssertionError failed) {
        Optional<Example.Call> last = state.last();
        // An assertion on arrays names one item, and the whole array says more.
        last.filter(call -> call.method().getReturnType().isArray()).ifPresent(call -> requireRight(state, call));
        @Nullable Object[] values = ComparedValues.of(failed);
        boolean swapped = values.length > 0
                && last.filter(call -> Objects.deepEquals(call.result(), values[0]))
                        .isPresent();
        return new FailedAssertion(state.kata, Objects.toString(failed.getMessage(), ""))
                .mismatch(values, swapped ? FailedAssertion.Theirs.EXPECTED : FailedAssertion.Theirs.ACTUAL)
                .after(last.map(call -> state.kata.pictures().given(call.method(), call.before()))
                        .orElse(List.of()));
    }

    private static void requireRight(ScenarioState state, Example.Call call) {
        if (!state.referenceThrows(call.method(), call.before())) {
            PlainSteps.requireSame(
                    state.kata,
                    call,
                    state.kata.reference().call(call.method(), PlainData.copy(call.before())),
                    call.result());
        }
    }
}
