package workbook.check;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import workbook.catalog.AnyPuzzle;
import workbook.catalog.ExampleFile;
import workbook.catalog.SolvingMethod;
import workbook.catalog.guess.Guess;
import workbook.code.Fault;
import workbook.code.sandbox.KataCode;
import workbook.code.sandbox.Submission;
import workbook.code.sandbox.Workshop;
import workbook.code.source.Declaration;
import workbook.code.source.JavaFile;
import workbook.code.source.Source;
import workbook.kata.Generator;
import workbook.text.PlainTypes;

/**
 * Checks a file for any puzzle. It makes that puzzle from the files that a command names, and runs the usual check on it.
 *
 * @param inputs without this file, the limits are guessed
 * @param method the user's choice of method, as NAME or CLASS.NAME
 */
public record Comparison(
        Path file, List<Path> trusted, Optional<Path> examples, Optional<Path> inputs, Optional<String> method) {
    /** Throws {@link BadInput} if a trusted file, the examples or the generator cannot be used. */
    public CheckedFile run(Workshop workshop, KataCode code, long seed, Consumer<String> progress) {
        List<String> notes = new ArrayList<>();
        try {
            if (!trusted.isEmpty()) {
                code.start();
            }
            JavaFile mine = workshop.read(Source.read(file)).main();
            List<JavaFile> theirs =
                    trusted.stream().map(each -> code.parse(Source.read(each))).toList();
            AnyPuzzle puzzle = new AnyPuzzle(signature(workshop, mine, theirs));
            Method solution = puzzle.solution();
            ExampleFile table = ExampleFile.find(
                    examples, Stream.concat(Stream.of(file), trusted.stream()).toList(), puzzle, notes::add);
            puzzle.trust(code, theirs, method, table.rows());
            Submission submission = SolvingMethod.in(mine, method, other -> other.fits(solution))
                    .map(chosen -> workshop.submit(file, solution, chosen))
                    .orElseGet(() -> workshop.submit(file, solution));
            Optional<Guess> guess = theirs.stream()
                    .findFirst()
                    .filter(any -> inputs.isEmpty())
                    .map(first ->
                            Guess.of(solution, table.inputs(), first.source().text()));
            // A guess is the same Inputs.java that kata new writes, so the two cannot disagree.
            Optional<Source> limits = inputs.map(Source::read)
                    .or(() -> guess.map(made -> new Source(Path.of(message("check.guessedGenerator")), made.source())));
            puzzle.takeInputsFrom(table, limits.map(source -> new Generator(code, source, solution)));
            Finding finding = new Check(puzzle).on(submission, seed, progress);
            boolean failsExample = finding instanceof Finding.Failed failed
                    && puzzle.examples()
                            .contains(failed.example().trial().input().arguments());
            List<String> assumptions =
                    guess.filter(any -> !failsExample).map(Guess::assumptions).orElse(List.of());
            return new CheckedFile(
                    file,
                    Optional.empty(),
                    finding,
                    notes,
                    seed,
                    new CheckedFile.Basis(trusted, table, method, assumptions));
        } catch (Fault unusable) {
            return new CheckedFile(file, Optional.empty(), new Finding.Unusable(unusable), notes, seed);
        }
    }

    /** The first trusted file sets the signature. The other files may have a long where it has an int, or the other way round. */
    private Declaration signature(Workshop workshop, JavaFile mine, List<JavaFile> theirs) {
        if (theirs.isEmpty() && !mine.whole()) {
            // A syntax error may hide the method. Compiling the file for any signature throws that error.
            workshop.submit(
                    file,
                    new AnyPuzzle(new Declaration("Solution", "solution", List.of(), List.of(), "int")).solution());
        }
        List<JavaFile> files = Stream.concat(theirs.stream(), Stream.of(mine)).toList();
        Declaration first = SolvingMethod.defining(files.get(0), method);
        Declaration narrow = inputs.isPresent() ? first : withNarrowestParameters(first, files);
        return SolvingMethod.asSolution(narrow, widestResult(narrow, files).getSimpleName());
    }

    /** People widen an int to a long, so an input must fit the file that has not. */
    private Declaration withNarrowestParameters(Declaration first, List<JavaFile> files) {
        Declaration narrowest = first;
        for (Declaration each : methods(files, other -> first.takes(other.parameterTypes()))) {
            if (narrowest.takes(each.parameterTypes())) {
                narrowest = new Declaration(
                        first.owner(), first.name(), each.parameterTypes(), first.parameterNames(), first.result());
            }
        }
        return narrowest;
    }

    /** An answer must not be cut down to an int before it is compared. */
    private Class<?> widestResult(Declaration first, List<JavaFile> files) {
        Class<?> widest = PlainTypes.ofResult(first.result()).orElseThrow();
        for (Declaration each : methods(files, other -> other.takes(first.parameterTypes()))) {
            Class<?> result = PlainTypes.ofResult(each.result()).orElse(widest);
            if (PlainTypes.canStandFor(widest, result)
                    && !result.getSimpleName().startsWith("int")) {
                widest = result;
            }
        }
        return widest;
    }

    private List<Declaration> methods(List<JavaFile> files, Predicate<Declaration> fits) {
        return files.stream()
                .flatMap(each -> SolvingMethod.in(each, method, fits).stream())
                .toList();
    }
}
