package workbook.catalog;

import workbook.picture.Drawing;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.text.BadInput;
import workbook.kata.Kata;
import workbook.text.Tolerance;
import workbook.text.Arguments;
import workbook.scenarios.LateSteps.Definition;
import workbook.code.source.Declaration;
import workbook.code.sandbox.Solver;

/** The steps that every puzzle has, which go by the names of its parameters, and the state of one scenario. */
public final class PlainSteps {
    static final String RUNS = "the solution runs";
    static final String RETURNS = "it returns";

    private final Kata<?> kata;
    private final Solver solver;
    private final Map<String, String> given = new HashMap<>();
    /** What a kata's own steps have done so far in this scenario. */
    final AuthorSteps.Log log = new AuthorSteps.Log();

    private @Nullable Made last;

    /** One call. {@code after} has the arguments as the method left them. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Made(
            Method method,
            Object[] before,
            Object[] after,
            @Nullable Object result) {}

    PlainSteps(Kata<?> kata, Solver solver) {
        this.kata = kata;
        this.solver = solver;
    }

    static List<Definition> definitions(Kata<?> kata) {
        Map<String, Class<?>> parameters = new LinkedHashMap<>();
        List<Definition> runs = new ArrayList<>();
        List<Definition> checks =
                new ArrayList<>(withValue("Then", RETURNS, kata.solution().getReturnType(), PlainSteps::returns));
        for (Method method : methods(kata)) {
            String words = method.equals(kata.solution()) ? RUNS : method.getName() + " runs";
            runs.add(
                    new Definition("When", words, words, List.of(), (steps, none) -> ((PlainSteps) steps).run(method)));
            Stream.of(method.getParameters())
                    .forEach(parameter -> parameters.putIfAbsent(parameter.getName(), parameter.getType()));
        }
        List<Definition> all = new ArrayList<>();
        parameters.forEach((name, type) -> {
            all.addAll(withValue("Given", name + " is", type, (steps, text) -> steps.give(name, text)));
            // The judge never looks at the arguments of solution afterwards.
            if (type.isArray()
                    && methods(kata).stream()
                            .skip(1)
                            .anyMatch(method ->
                                    Declaration.of(method).parameterNames().contains(name))) {
                checks.addAll(
                        withValue("Then", name + " has become", type, (steps, text) -> steps.hasBecome(name, text)));
            }
        });
        all.addAll(runs);
        all.addAll(checks);
        return all;
    }

    /** An argument of the scenario's last call, as it was passed. */
    public Object argument(String name) {
        Made call = made();
        return call.before[indexOf(name, call.method)];
    }

    Optional<Made> last() {
        return Optional.ofNullable(last);
    }

    Made call(Method method, Object[] arguments) {
        if (method.equals(kata.solution())) {
            kata.checkLimits(arguments);
        }
        Object[] before = arguments.clone();
        Object[] after = Stream.of(arguments).map(PlainSteps::shallowCopy).toArray();
        last = new Made(method, before, after, solver.call(method, after));
        return last;
    }

    /** With {@code solution} first. */
    static List<Method> methods(Kata<?> kata) {
        return Stream.of(kata.methods().getMethods())
                .sorted(Comparator.<Method, Boolean>comparing(
                                method -> !method.getName().equals("solution"))
                        .thenComparing(Method::getName))
                .toList();
    }

    /** A value stands at the end of its step. An array may also stand in a doc string under it. */
    private static List<Definition> withValue(
            String keyword, String words, Class<?> type, BiConsumer<PlainSteps, String> step) {
        BiConsumer<Object, Object[]> action =
                (steps, arguments) -> step.accept((PlainSteps) steps, (String) arguments[0]);
        Definition inLine =
                new Definition(keyword, words + " {}", words + " " + sample(type), List.<Type>of(String.class), action);
        return type.isArray()
                ? List.of(
                        inLine, new Definition(keyword, words + ":", words + ":", List.<Type>of(String.class), action))
                : List.of(inLine);
    }

    private static String sample(Class<?> type) {
        return type.isArray()
                ? "[" + sample(type.getComponentType()) + "]"
                : type == String.class || type == char.class ? "\"a\"" : type == boolean.class ? "true" : "1";
    }

    /** The value is read now, so that an error names this step's line. Two methods may give one name different types. */
    private void give(String name, String text) {
        List<Class<?>> types = methods(kata).stream()
                .flatMap(method -> Stream.of(method.getParameters()))
                .filter(parameter -> parameter.getName().equals(name))
                .<Class<?>>map(Parameter::getType)
                .distinct()
                .toList();
        if (types.size() == 1) {
            Arguments.value(text, types.get(0), name);
        }
        given.put(name, text);
    }

    private void run(Method method) {
        call(
                method,
                Stream.of(method.getParameters())
                        .map(parameter -> Arguments.value(
                                BadInput.unlessGiven(
                                        given.get(parameter.getName()),
                                        "Given " + parameter.getName() + " is " + sample(parameter.getType())),
                                parameter.getType(),
                                parameter.getName()))
                        .toArray());
    }

    private void returns(String text) {
        Made call = made();
        if (call.method.getReturnType() == void.class) {
            throw new BadInput(call.method.getName() + " returns nothing. Say what one of its arrays has become.");
        }
        requireSame(call, Arguments.value(text, call.method.getReturnType(), "the result"), call.result);
    }

    private void hasBecome(String name, String text) {
        Made call = made();
        int index = indexOf(name, call.method);
        requireSame(call, Arguments.value(text, call.method.getParameterTypes()[index], name), call.after[index]);
    }

    private Made made() {
        return BadInput.unlessGiven(last, "When " + RUNS);
    }

    private static int indexOf(String name, Method method) {
        int index = Declaration.of(method).parameterNames().indexOf(name);
        if (index < 0) {
            throw new BadInput(
                    "There is no parameter " + name + " in " + Declaration.of(method) + ". Name one that it has.");
        }
        return index;
    }

    private static void requireSame(Made call, Object expected, @Nullable Object actual) {
        if (!Tolerance.same(expected, actual)) {
            throw Drawing.mismatch(call.method, call.before, expected, actual);
        }
    }

    /** A solver in another JVM replaces an array's items, and never writes into its rows. */
    private static Object shallowCopy(Object value) {
        if (!value.getClass().isArray()) {
            return value;
        }
        Object copy = Array.newInstance(value.getClass().getComponentType(), Array.getLength(value));
        System.arraycopy(value, 0, copy, 0, Array.getLength(value));
        return copy;
    }
}
