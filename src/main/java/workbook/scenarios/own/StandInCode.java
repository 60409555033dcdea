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
import workbook.text.BadInput;

/**
 * The reference or a known mistake, in the form in which it travels to the JVM of the learner's tests.
 *
 * @param solver it is null for a mistake among the kata's parts, which is found there by its name
 */
record StandInCode(
        Parts.Packed parts,
        @Nullable Classes solver,
        String mistake,
        List<Declaration> methods,
        boolean mayThrow,
        boolean answersWrongly) {
    static StandInCode of(Kata kata, Optional<Mistake> mistake) {
        return of(kata, mistake, false);
    }

    /** The reference, with every one of its answers changed. */
    static StandInCode withWrongAnswers(Kata kata) {
        return of(kata, Optional.empty(), true);
    }

    private static StandInCode of(Kata kata, Optional<Mistake> mistake, boolean answersWrongly) {
        return new StandInCode(
                kata.parts().packed(),
                kata.solver(mistake).program().map(Program::classes).orElse(null),
                mistake.map(Mistake::name).orElse(""),
                kata.allMethods().stream().map(Declaration::of).toList(),
                kata.mayThrow(),
                answersWrongly);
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
        BiFunction<String, Object[], @Nullable Object> right = (name, arguments) -> {
            Method method = requireNonNull(byName.get(name));
            try {
                if (name.equals("solution")) {
                    loaded.find(Cases.class).ifPresent(cases -> cases.checkLimits(arguments));
                }
            } catch (BadInput illegal) {
                if (!mayThrow) {
                    throw illegal;
                }
                called.call(method, arguments); // the puzzle may ask for an exception on such an input
                throw illegal;
            }
            return called.call(method, arguments);
        };
        return answersWrongly
                ? (name, arguments) -> WrongAnswers.inPlaceOf(
                        () -> right.apply(name, arguments),
                        requireNonNull(byName.get(name)).getReturnType(),
                        arguments)
                : right;
    }

    private Solver direct(Program program) {
        return new Solver() {
            @Override
            public @Nullable Object call(Method method, Object[] arguments) {
                try {
                    return program.call(Signature.of(method), arguments);
                } catch (ReflectiveOperationException crash) {
                    throw mayThrow && crash.getCause() instanceof RuntimeException thrown
                            ? thrown
                            : Failure.of(crash).in(List.of());
                }
            }
        };
    }
}
