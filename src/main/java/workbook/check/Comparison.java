package workbook.check;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.catalog.AnyPuzzle;
import workbook.catalog.ExampleFile;
import workbook.catalog.JudgesImports;
import workbook.catalog.LimitsFile;
import workbook.catalog.SolvingMethod;
import workbook.catalog.StatementFile;
import workbook.code.Fault;
import workbook.code.Verdict;
import workbook.code.sandbox.KataCode;
import workbook.code.sandbox.Submission;
import workbook.code.sandbox.Workshop;
import workbook.code.source.Declaration;
import workbook.code.source.FolderFiles;
import workbook.code.source.JavaFile;
import workbook.code.source.Source;
import workbook.kata.Generator;
import workbook.kata.JavaGenerator;
import workbook.kata.LimitLines;
import workbook.kata.LimitsGenerator;
import workbook.picture.Mismatch;
import workbook.text.BadInput;
import workbook.text.PlainTypes;
import workbook.text.TextFile;

/**
 * Checks a file for any puzzle. It makes that puzzle from the files that a command names, and runs the usual check on it.
 *
 * @param inputs a generator in Java
 * @param limits a file of limits. Without either, they are read from the statement, and guessed
 * @param saveLimits where to write a draft of those limits
 * @param method the user's choice of method, as NAME or CLASS.NAME
 */
public record Comparison(
        Path file,
        List<Path> trusted,
        Optional<Path> examples,
        Optional<Path> inputs,
        Optional<Path> limits,
        Optional<Path> saveLimits,
        Optional<String> method) {
    /** Throws {@link BadInput} if a trusted file, the examples or the generator cannot be used. */
    public CheckedFile run(Workshop workshop, KataCode code, long seed, Consumer<String> progress) {
        List<String> notes = new ArrayList<>();
        try {
            if (!trusted.isEmpty()) {
                code.start();
            }
            List<Path> all = Stream.concat(Stream.of(file), trusted.stream()).toList();
            JudgesImports imports = JudgesImports.of(examples, all);
            FolderFiles myFiles = workshop.read(imports.read(file));
            JavaFile mine = myFiles.main();
            List<JavaFile> theirs =
                    trusted.stream().map(each -> code.parse(imports.read(each))).toList();
            AnyPuzzle puzzle = new AnyPuzzle(signature(workshop, mine, theirs));
            Method solution = puzzle.solution();
            ExampleFile table = ExampleFile.find(examples, all, puzzle, notes::add);
            // Alone, a bare table means that only its rows are to run.
            Stream<Path> readmes = all.stream()
                    .flatMap(each -> ExampleFile.readmeBeside(each).stream())
                    .filter(any -> examples.isEmpty() || !trusted.isEmpty() || saveLimits.isPresent());
            Optional<StatementFile> page = StatementFile.first(Stream.concat(table.file().stream(), readmes), solution);
            Optional<BadInput> severalAnswers = page.filter(
                            found -> found.statement().allowsSeveralAnswers())
                    .map(found -> new BadInput(message("check.severalRightAnswers", found.file())));
            try {
                puzzle.trust(code, theirs, method, table.rows());
            } catch (BadInput unfit) {
                throw severalAnswers
                        .filter(any -> unfit.getCause() instanceof Mismatch)
                        .orElse(unfit);
            }
            Submission submission = SolvingMethod.in(mine, method, other -> other.fits(solution))
                    .map(chosen -> workshop.submit(myFiles, solution, chosen.owner(), chosen.name()))
                    .orElseGet(() -> workshop.submit(myFiles, solution));
            String words = Stream.concat(theirs.stream(), Stream.of(mine))
                    .map(each -> each.source().text())
                    .collect(Collectors.joining("\n"));
            puzzle.takeInputsFrom(
                    table,
                    inputs.<Generator>map(java -> new JavaGenerator(code, Source.read(java), solution))
                            .or(() -> lines(page, solution, table, words)
                                    .map(lines -> new LimitsGenerator(lines, words))));
            Finding finding = new Check(puzzle).on(submission, seed, progress);
            if (finding instanceof Finding.Failed failed
                    && failed.example().trial().verdict() == Verdict.WRONG
                    && severalAnswers.isPresent()) {
                throw severalAnswers.get();
            }
            if (finding instanceof Finding.Passed passed) {
                puzzle.cases().limits().ifPresent(lines -> TooFewInputs.refuse(passed.coverage(), lines));
            }
            return new CheckedFile(file, Optional.empty(), finding, notes, seed, new CheckedFile.Basis(trusted, table));
        } catch (Fault unusable) {
            return new CheckedFile(file, Optional.empty(), new Finding.Unusable(unusable), notes, seed);
        }
    }

    /** It is empty if only the examples are to run. */
    private Optional<LimitLines> lines(Optional<StatementFile> page, Method solution, ExampleFile table, String code) {
        if (limits.isPresent()) {
            return Optional.of(LimitsFile.read(limits.get(), TextFile.read(limits.get()), solution));
        }
        boolean hasLimits =
                page.filter(found -> !found.statement().limits().isEmpty()).isPresent();
        if (trusted.isEmpty() && !hasLimits && saveLimits.isEmpty()) {
            return Optional.empty();
        }
        LimitLines lines = StatementFile.limits(page, solution, table, code);
        saveLimits.ifPresent(draft -> LimitsFile.save(draft, lines));
        return Optional.of(saveLimits.map(lines::savedIn).orElse(lines));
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
        Class<?> widest = PlainTypes.declaredAs(first.result()).orElseThrow();
        for (Declaration each : methods(files, other -> other.takes(first.parameterTypes()))) {
            Class<?> result = PlainTypes.declaredAs(each.result()).orElse(widest);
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
