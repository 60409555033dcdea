package workbook.catalog;

import java.lang.reflect.Method;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.text.BadInput;
import workbook.text.Literal;
import workbook.picture.Panel;
import workbook.text.Tolerance;
import workbook.text.table.ExampleTable;
import workbook.code.sandbox.Answer;
import workbook.code.sandbox.GuardedSolver;
import workbook.code.source.JavaFile;
import workbook.code.sandbox.KataCode;
import workbook.code.Verdict;

/** The solutions that a user trusts. An input can be used only if all of them give the same answer to it. */
public final class TrustedFiles {
    private static final Duration LIMIT_ON_AN_EXAMPLE = Duration.ofSeconds(10);

    private final List<GuardedSolver> solvers;
    private final Method solution;
    private Optional<String> lastFailure = Optional.empty();

    /** Why an input cannot be used. */
    public enum Drop {
        CRASH,
        TOO_SLOW,
        DISAGREEMENT,
        /** The answer to a guessed input is the largest or the smallest int, which code uses for "none found". */
        NONE_FOUND
    }

    /** Throws {@link BadInput} if a file does not compile, or lacks a method with the types of {@code solution}. */
    public TrustedFiles(KataCode code, List<JavaFile> files, Optional<String> chosen, Method solution) {
        this.solution = solution;
        this.solvers = files.stream()
                .map(file -> code.solver(
                        List.of(file.source()),
                        SolvingMethod.fitting(file, chosen, solution),
                        solution,
                        GuardedSolver.Role.TRUSTED))
                .toList();
    }

    public GuardedSolver first() {
        return solvers.get(0);
    }

    /** Throws {@link BadInput} for the first example that one of the files fails. */
    public void requireToPass(List<ExampleTable.Row> examples) {
        for (GuardedSolver solver : solvers) {
            for (ExampleTable.Row example : examples) {
                Answer answer = solver.answer(example.input(), LIMIT_ON_AN_EXAMPLE);
                if (answer.fault().isPresent() || !Tolerance.same(example.answer(), answer.value())) {
                    throw new BadInput("The trusted file " + solver.file() + " fails " + example.place() + ".\n"
                            + "The input is " + Literal.shortened(example.input(), Panel.SCREEN) + "\n"
                            + answer.fault()
                                    .map(fault -> fault.about(solver.file()))
                                    .orElseGet(() ->
                                            "The example expects " + Literal.shortened(example.answer(), Panel.SCREEN)
                                                    + ", but the file returns "
                                                    + Literal.shortened(answer.value(), Panel.SCREEN) + ".")
                            + "\nName another trusted file, or check that these are the examples of its puzzle.");
                }
            }
        }
    }

    /** It is empty if the input can be used. {@link #first} then has the answer ready. */
    public Optional<Drop> whyUnusable(Object[] input, Duration patience) {
        for (GuardedSolver solver : solvers) {
            Answer answer = solver.answer(input, patience);
            if (answer.fault().isPresent()) {
                lastFailure = Optional.of(solver.failure(answer.fault().get(), input));
                return Optional.of(answer.fault().get().verdict() == Verdict.TIMEOUT ? Drop.TOO_SLOW : Drop.CRASH);
            }
            if (!answer.isLike(first().answer(input, patience))) {
                return Optional.of(Drop.DISAGREEMENT);
            }
        }
        return Optional.empty();
    }

    /** Says which file has last crashed or been too slow, where, and on what input. */
    public Optional<String> lastFailure() {
        return lastFailure;
    }

    /** The answer to an input that can be used. */
    public @Nullable Object answer(Object[] input) {
        return first().call(solution, input);
    }
}
