package workbook.catalog;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.Answer;
import workbook.code.sandbox.KataCode;
import workbook.code.sandbox.Program;
import workbook.code.sandbox.Solver;
import workbook.code.source.Declaration;
import workbook.code.source.JavaFile;
import workbook.code.source.MethodsInterface;
import workbook.kata.Generator;
import workbook.kata.Kata;
import workbook.kata.KataCases;
import workbook.kata.KataFiles;
import workbook.kata.Oracle;
import workbook.picture.Drawing;
import workbook.text.BadInput;
import workbook.text.Literal;
import workbook.text.TextWidth;
import workbook.text.table.ExampleTable;

/** A puzzle that has no folder. It is known by its signature, and by the examples and files that a command was given. */
public final class AnyPuzzle implements Kata {
    private final Class<?> methods;
    private final Method solution;
    private final List<Solver> trusted = new ArrayList<>();
    private final IdentityHashMap<Object[], Object> answers = new IdentityHashMap<>();
    private List<Object[]> examples = List.of();
    private KataCases cases = new KataCases(this, Optional::empty);

    public AnyPuzzle(Declaration signature) {
        methods = MethodsInterface.of(List.of(signature));
        solution = methods.getMethods()[0];
    }

    /** Throws {@link BadInput} if a file does not compile, lacks a method with the puzzle's types, or fails an example. */
    public void trust(KataCode code, List<JavaFile> files, Optional<String> chosen, List<ExampleTable.Row> rows) {
        for (JavaFile file : files) {
            Solver solver = code.solver(
                    List.of(file.source()),
                    SolvingMethod.fitting(file, chosen, solution),
                    solution,
                    KataCode.Role.TRUSTED);
            rows.forEach(row -> requireToPass(solver, file.file(), row));
            trusted.add(solver);
        }
    }

    private void requireToPass(Solver solver, Path file, ExampleTable.Row example) {
        Answer answer = solver.answer(solution, example.input(), KataCode.Role.TRUSTED.limit);
        if (!answer.isLike(Answer.of(example.answer()))) {
            String difference = answer.fault()
                    .map(fault -> fault.about(file))
                    .orElseGet(() -> message(
                            "catalog.exampleDiffers",
                            Literal.shortened(example.answer(), TextWidth.SCREEN),
                            Literal.shortened(answer.value(), TextWidth.SCREEN)));
            throw new BadInput(
                    message(
                                    "catalog.trustedFileFails",
                                    file,
                                    example.place(),
                                    Literal.shortened(example.input(), TextWidth.SCREEN))
                            + "\n" + difference + "\n" + message("catalog.nameAnotherTrustedFile"),
                    answer.fault()
                            .map(Throwable.class::cast)
                            .orElseGet(() -> Drawing.mismatch(
                                    Drawing.grids(solution, example.input()), example.answer(), answer.value())));
        }
    }

    /** Without a generator, only the examples can be tried. */
    public void takeInputsFrom(ExampleFile file, Optional<Generator> generator) {
        cases = new KataCases(this, () -> generator);
        examples = file.inputs();
        file.rows().forEach(row -> answers.put(row.input(), row.answer()));
        if (file.guessed()) {
            examples.forEach(cases::markAsGuessed);
        }
    }

    @Override
    public KataFiles files() {
        return new KataFiles("puzzle", Optional.empty());
    }

    @Override
    public String calledAs() {
        return "";
    }

    @Override
    public String title() {
        return Declaration.of(solution).toString();
    }

    @Override
    public Class<?> methods() {
        return methods;
    }

    @Override
    public Method solution() {
        return solution;
    }

    @Override
    public KataCases cases() {
        return cases;
    }

    @Override
    public List<Object[]> examples() {
        return examples;
    }

    @Override
    public Oracle oracle() {
        return Oracle.ofTrustedFiles(this, trusted);
    }

    /** An example has its answer, and the first trusted file answers the rest. */
    @Override
    public Solver reference() {
        return new Solver() {
            @Override
            public @Nullable Object call(Method method, Object[] arguments) {
                return answers.containsKey(arguments) || trusted.isEmpty()
                        ? answers.get(arguments)
                        : trusted.get(0).call(method, arguments);
            }

            @Override
            public Optional<Program> program() {
                return trusted.stream().findFirst().flatMap(Solver::program);
            }
        };
    }
}
