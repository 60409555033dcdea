package workbook.scenarios;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.source.Declaration;
import workbook.kata.Kata;
import workbook.kata.parts.Example;
import workbook.picture.Drawing;
import workbook.scenarios.KataSteps.Definition;
import workbook.scenarios.Scenario.Role;
import workbook.text.Arguments;
import workbook.text.BadInput;
import workbook.text.Keyword;
import workbook.text.Language;
import workbook.text.Messages;
import workbook.text.Tolerance;

/** The steps that every puzzle has. They go by the names of its methods and parameters. */
public final class PlainSteps {
    static final String MEANING = "plain ";

    private PlainSteps() {}

    /** The phrases are in the current language. */
    static List<Definition> of(Kata kata, boolean mayThrow) {
        Map<String, Class<?>> parameters = new LinkedHashMap<>();
        List<Definition> all = new ArrayList<>(withValue(
                Role.THEN,
                "returns",
                message("scenarios.phraseReturns"),
                message("scenarios.phraseReturnsBelow"),
                kata.solution().getReturnType(),
                PlainSteps::returns));
        for (Method method : kata.allMethods()) {
            String words = method.equals(kata.solution())
                    ? message("scenarios.phraseSolutionRuns")
                    : message("scenarios.phraseRuns", method.getName());
            all.add(definition(Role.WHEN, method.getName(), words, "", List.of(), (state, none) -> run(state, method)));
            Stream.of(method.getParameters())
                    .forEach(parameter -> parameters.putIfAbsent(parameter.getName(), parameter.getType()));
        }
        parameters.forEach((name, type) -> {
            all.addAll(withValue(
                    Role.GIVEN,
                    name,
                    message("scenarios.phraseIs", name),
                    message("scenarios.phraseIsBelow", name),
                    type,
                    (state, text) -> give(state, name, text)));
            // The judge never looks at the arguments of solution afterwards.
            if (type.isArray()
                    && kata.allMethods().stream()
                            .skip(1)
                            .anyMatch(method ->
                                    Declaration.of(method).parameterNames().contains(name))) {
                all.addAll(withValue(
                        Role.THEN,
                        name + " after",
                        message("scenarios.phraseHasBecome", name),
                        message("scenarios.phraseHasBecomeBelow", name),
                        type,
                        (state, text) -> hasBecome(state, name, text)));
            }
        });
        if (mayThrow) {
            all.add(definition(
                    Role.THEN,
                    "throws",
                    message("scenarios.phraseThrows"),
                    "IllegalArgumentException",
                    List.of(String.class),
                    (state, words) -> Thrown.require((String) words[0], state.thrown(), lastCall(state))));
        }
        return all;
    }

    /** Whether this text has the words of the step for exceptions, in any language. */
    public static boolean expectsException(String text) {
        return Messages.inEveryLanguage("scenarios.phraseThrows").stream()
                .anyMatch(
                        phrase -> text.contains(phrase.text().replace("{}", "").strip()));
    }

    static void requireSame(Kata kata, Example.Call call, @Nullable Object expected, @Nullable Object actual) {
        if (!Tolerance.same(expected, actual)) {
            throw Drawing.mismatch(kata.pictures().given(call.method(), call.before()), expected, actual);
        }
    }

    /** A value stands in its step. An array may also stand in a doc string below it. */
    private static List<Definition> withValue(
            Role role,
            String meaning,
            String inLine,
            String below,
            Class<?> type,
            BiConsumer<ScenarioState, String> step) {
        BiConsumer<ScenarioState, Object[]> action = (state, arguments) -> step.accept(state, (String) arguments[0]);
        Definition first = definition(role, meaning, inLine, sample(type), List.of(String.class), action);
        return type.isArray()
                ? List.of(first, definition(role, meaning + " below", below, "", List.of(String.class), action))
                : List.of(first);
    }

    private static Definition definition(
            Role role,
            String meaning,
            String pattern,
            String value,
            List<Type> types,
            BiConsumer<ScenarioState, Object[]> action) {
        return new Definition(
                role,
                MEANING + role + " " + meaning,
                Language.current(),
                pattern,
                pattern.replace("{}", value),
                types,
                action);
    }

    private static String sample(Class<?> type) {
        return type.isArray()
                ? "[" + sample(type.getComponentType()) + "]"
                : type == String.class || type == char.class ? "\"a\"" : type == boolean.class ? "true" : "1";
    }

    /** The value is read now, so that an error names this step's line. Two methods may give one name different types. */
    private static void give(ScenarioState state, String name, String text) {
        List<Class<?>> types = state.kata.allMethods().stream()
                .flatMap(method -> Stream.of(method.getParameters()))
                .filter(parameter -> parameter.getName().equals(name))
                .<Class<?>>map(Parameter::getType)
                .distinct()
                .toList();
        if (types.size() == 1) {
            Arguments.value(text, types.get(0), name);
        }
        state.given.put(name, text);
    }

    private static void run(ScenarioState state, Method method) {
        state.call(
                method,
                Stream.of(method.getParameters())
                        .map(parameter -> value(state, parameter))
                        .toArray());
    }

    private static Object value(ScenarioState state, Parameter parameter) {
        String name = parameter.getName();
        String text = BadInput.unlessGiven(
                state.given.get(name),
                Keyword.GIVEN.text() + message("scenarios.phraseIs", name).replace("{}", sample(parameter.getType())));
        return Arguments.value(text, parameter.getType(), name);
    }

    private static void returns(ScenarioState state, String text) {
        state.requireResult();
        Example.Call call = lastCall(state);
        if (call.method().getReturnType() == void.class) {
            throw new BadInput(message("scenarios.returnsNothing", call.method().getName()));
        }
        requireSame(
                state.kata,
                call,
                Arguments.value(text, call.method().getReturnType(), message("text.result")),
                call.result());
    }

    private static void hasBecome(ScenarioState state, String name, String text) {
        state.requireResult();
        Example.Call call = lastCall(state);
        int index = call.indexOf(name);
        requireSame(
                state.kata,
                call,
                Arguments.value(text, call.method().getParameterTypes()[index], name),
                call.after()[index]);
    }

    private static Example.Call lastCall(ScenarioState state) {
        return BadInput.unlessGiven(
                state.last().orElse(null), Keyword.WHEN.text() + message("scenarios.phraseSolutionRuns"));
    }
}
