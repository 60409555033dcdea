package workbook.catalog;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import workbook.kata.Cases;
import workbook.code.source.Declaration;
import workbook.code.sandbox.Solver;

/** A puzzle that is known only by its signature, and by whatever trusted file and inputs a command was given. */
public final class AnyPuzzle extends PlainKata {
    private final Class<?> methods;
    private final Function<Object[], @Nullable Object> answers;
    private final Optional<Generator> generator;
    private final Consumer<Object[]> limits;
    private @Nullable Cases cases;

    /** A puzzle without answers or inputs yet. */
    public AnyPuzzle(Declaration solution) {
        this(MethodsInterface.of(List.of(solution)), input -> null, Optional.empty(), input -> {});
    }

    private AnyPuzzle(
            Class<?> methods,
            Function<Object[], @Nullable Object> answers,
            Optional<Generator> generator,
            Consumer<Object[]> limits) {
        this.methods = methods;
        this.answers = answers;
        this.generator = generator;
        this.limits = limits;
    }

    public AnyPuzzle answeredBy(Function<Object[], @Nullable Object> trusted) {
        return new AnyPuzzle(methods, trusted, generator, limits);
    }

    /** {@code check} throws {@link BadInput} for an input that must not be used. */
    public AnyPuzzle withInputs(Generator inputs, Consumer<Object[]> check) {
        return new AnyPuzzle(methods, answers, Optional.of(inputs), check);
    }

    /** For examples that were saved from guessed inputs. A wrong answer to one of them only differs. */
    public AnyPuzzle withGuessedExamples(boolean guessed) {
        AnyPuzzle puzzle = answeredBy(answers);
        puzzle.cases = new PlainCases(puzzle) {
            @Override
            public boolean isGuessed(Object[] input) {
                return guessed;
            }
        };
        return puzzle;
    }

    @Override
    Class<?> methodsInterface() {
        return methods;
    }

    @Override
    public String id() {
        return "puzzle";
    }

    @Override
    public String calledAs() {
        return "";
    }

    @Override
    public String title() {
        return Declaration.of(solution()).toString();
    }

    @Override
    public Object reference() {
        return new Solver() {
            @Override
            public @Nullable Object call(Method method, Object[] arguments) {
                return answers.apply(arguments);
            }
        };
    }

    @Override
    public Cases cases() {
        if (cases == null) {
            cases = generator
                    .<Cases>map(inputs -> new DiceCases(this, inputs, input -> true))
                    .orElseGet(() -> new PlainCases(this));
        }
        return cases;
    }

    @Override
    public void checkLimits(Object[] arguments) {
        limits.accept(arguments);
    }
}
