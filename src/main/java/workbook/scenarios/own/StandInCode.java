package workbook.scenarios.own;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.Classes;
import workbook.code.sandbox.Failure;
import workbook.code.sandbox.Parts;
import workbook.code.sandbox.Program;
import workbook.code.sandbox.Signature;
import workbook.code.sandbox.Solver;
import workbook.code.source.Declaration;
import workbook.code.source.MethodsInterface;
import workbook.kata.Kata;
import workbook.kata.parts.Cases;
import workbook.kata.parts.KnownMistakes;
import workbook.kata.parts.Mistake;

/**
 * The reference or a known mistake, in the form in which it travels to the JVM of the learner's tests.
 *
 * @param solver it is null for a mistake among the kata's parts, which is found there by its name
 */
record StandInCode(Parts.Packed parts, @Nullable Classes solver, String mistake, List<Declaration> methods) {
    static StandInCode of(Kata kata, Optional<Mistake> mistake) {
        return new StandInCode(
                kata.parts().packed(),
                kata.solver(mistake).program().map(Program::classes).orElse(null),
                mistake.map(Mistake::name).orElse(""),
                kata.allMethods().stream().map(Declaration::of).toList());
    }

    /** Gives a way to call the solver's methods by their names. An input outside the limits gets a {@link BadInput}. */
    BiFunction<String, Object[], @Nullable Object> unpack() {
        Parts loaded = parts.unpack();
        Map<String, Method> byName = Stream.of(MethodsInterface.of(methods).getMethods())
                .collect(Collectors.toMap(Method::getName, method -> method));
        Solver called = solver != null
                ? direct(new Program(solver, List.of()))
                : loaded.find(KnownMistakes.class).orElseThrow().graded().stream()
                        .filter(known -> known.name().equals(mistake))
                        .findFirst()
                        .orElseThrow()
                        .solver();
        return (name, arguments) -> {
            if (name.equals("solution")) {
                loaded.find(Cases.class).ifPresent(cases -> cases.checkLimits(arguments));
            }
            return called.call(requireNonNull(byName.get(name)), arguments);
        };
    }

    private static Solver direct(Program program) {
        return new Solver() {
            @Override
            public @Nullable Object call(Method method, Object[] arguments) {
                try {
                    return program.call(Signature.of(method), arguments);
                } catch (ReflectiveOperationException crash) {
                    throw Failure.of(crash).in(List.of());
                }
            }
        };
    }
}
