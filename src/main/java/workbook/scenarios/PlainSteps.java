package workbook.scenarios;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.source.Declaration;
import workbook.kata.Kata;
import workbook.kata.PlainScenario;
import workbook.kata.parts.Example;
import workbook.picture.Drawing;
import workbook.scenarios.KataSteps.Definition;
import workbook.scenarios.Scenario.Role;
import workbook.text.Arguments;
import workbook.text.BadInput;
import workbook.text.Tolerance;

/** The steps that every puzzle has. They go by the names of its methods and parameters. */
public final class PlainSteps {
    private PlainSteps() {}

    static List<Definition> of(Kata kata) {
        Map<String, Class<?>> parameters = new LinkedHashMap<>();
        List<Definition> all = new ArrayList<>(
                withValue(Role.THEN, PlainScenario.RETURNS, kata.solution().getReturnType(), PlainSteps::returns));
        for (Method method : kata.allMethods()) {
            String words = method.equals(kata.solution()) ? PlainScenario.RUNS : method.getName() + " runs";
            all.add(new Definition(Role.WHEN, words, words, List.of(), (state, none) -> run(state, method)));
            Stream.of(method.getParameters())
                    .forEach(parameter -> parameters.putIfAbsent(parameter.getName(), parameter.getType()));
        }
        parameters.forEach((name, type) -> {
            all.addAll(withValue(Role.GIVEN, name + " is", type, (state, text) -> give(state, name, text)));
            // The judge never looks at the arguments of solution afterwards.
            if (type.isArray()
                    && kata.allMethods().stream()
                            .skip(1)
                            .anyMatch(method ->
                                    Declaration.of(method).parameterNames().contains(name))) {
                all.addAll(withValue(
                        Role.THEN, name + " has become", type, (state, text) -> hasBecome(state, name, text)));
            }
        });
        return all;
    }

    static void requireSame(Kata kata, Example.Call call, @Nullable Object expected, @Nullable Object actual) {
        if (!Tolerance.same(expected, actual)) {
            throw Drawing.mismatch(kata.pictures().given(call.method(), call.before()), expected, actual);
        }
    }

    /** A value stands at the end of its step. An array may also stand in a doc string under it. */
    private static List<Definition> withValue(
            Role role, String words, Class<?> type, BiConsumer<ScenarioState, String> step) {
        BiConsumer<ScenarioState, Object[]> action = (state, arguments) -> step.accept(state, (String) arguments[0]);
        Definition inLine =
                new Definition(role, words + " {}", words + " " + sample(type), List.of(String.class), action);
        return type.isArray()
                ? List.of(inLine, new Definition(role, words + ":", words + ":", List.of(String.class), action))
                : List.of(inLine);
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
        String text =
                BadInput.unlessGiven(state.given.get(name), "Given " + name + " is " + sample(parameter.getType()));
        return Arguments.value(text, parameter.getType(), name);
    }

    static Definition throwing() {
        return new Definition(
                Role.THEN,
                PlainScenario.THROWS + " {}",
                PlainScenario.THROWS + " IllegalArgumentException",
                List.of(String.class),
                (state, words) -> Thrown.require((String) words[0], state.thrown(), lastCall(state)));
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
        return BadInput.unlessGiven(state.last().orElse(null), "When " + PlainScenario.RUNS);
    }
}
