package workbook.check;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import workbook.text.BadInput;
import workbook.kata.Kata;
import workbook.text.PlainTypes;
import workbook.catalog.AnyPuzzle;
import workbook.catalog.ExampleFile;
import workbook.catalog.Generator;
import workbook.catalog.SolvingMethod;
import workbook.catalog.TrustedFiles;
import workbook.code.source.Declaration;
import workbook.code.Fault;
import workbook.code.source.JavaFile;
import workbook.code.sandbox.KataCode;
import workbook.code.source.Source;
import workbook.code.sandbox.Submission;
import workbook.code.sandbox.Workshop;

/** Checks a file for any puzzle: first on the examples, and then against trusted files on inputs that are made. */
public final class Comparison {
    private final Workshop workshop;
    private final KataCode code;
    private final Sources sources;
    private final long seed;
    private final List<String> notes = new ArrayList<>();
    private ExampleFile examples = ExampleFile.NONE;
    private Optional<Submission> compiled = Optional.empty();
    private Optional<TrustedCheck> trustedCheck = Optional.empty();

    /** The files that the command names. {@code method} is the user's choice of method, as NAME or CLASS.NAME. */
    public record Sources(
            Path file, List<Path> trusted, Optional<Path> examples, Optional<Path> inputs, Optional<String> method) {}

    public Comparison(Workshop workshop, KataCode code, Sources sources, long seed) {
        this.workshop = workshop;
        this.code = code;
        this.sources = sources;
        this.seed = seed;
    }

    /** Throws {@link BadInput} if a trusted file, the examples or the generator cannot be used. */
    public Compared run(Consumer<String> progress) {
        try {
            return compare(progress);
        } catch (Fault unusable) {
            return result(new Finding.Unusable(unusable), Compared.Inputs.NONE);
        }
    }

    /** After {@link #run}, the file as it was compiled. */
    public Optional<Submission> compiled() {
        return compiled;
    }

    /** After {@link #run}, the same check for an edited file. It is empty without a trusted file. */
    public Optional<Recheck> recheck() {
        return trustedCheck.map(check -> check);
    }

    private Compared compare(Consumer<String> progress) {
        if (!sources.trusted.isEmpty()) {
            code.start();
        }
        JavaFile mine = workshop.read(sources.file).main();
        List<JavaFile> theirs = sources.trusted.stream()
                .map(file -> code.parse(Source.read(file)))
                .toList();
        AnyPuzzle puzzle = new AnyPuzzle(signature(mine, theirs));
        examples = ExampleFile.find(
                sources.examples,
                Stream.concat(Stream.of(sources.file), sources.trusted.stream()).toList(),
                puzzle,
                notes::add);
        TrustedFiles trusted = new TrustedFiles(code, theirs, sources.method, puzzle.solution());
        progress.accept("the examples");
        trusted.requireToPass(examples.rows());

        Submission file = SolvingMethod.in(mine, sources.method, method -> method.fits(puzzle.solution()))
                .map(method -> workshop.submit(sources.file, puzzle, method.owner(), method.name()))
                .orElseGet(() -> workshop.submit(sources.file, puzzle));
        compiled = Optional.of(file);
        Optional<Finding> onExamples = runExamples(puzzle, file);
        Optional<Finding> failedExample = onExamples.filter(Finding.Failed.class::isInstance);
        trustedCheck = theirs.stream()
                .findFirst()
                .map(first -> new TrustedCheck(code, sources.inputs, examples, puzzle, trusted, first.source(), file));
        // An example is surely legal, so a guessed input could add nothing to its failure.
        if (theirs.isEmpty() || (failedExample.isPresent() && sources.inputs.isEmpty())) {
            return result(onExamples.orElseThrow(), Compared.Inputs.NONE);
        }
        Generator generator = trustedCheck.orElseThrow().generator();
        OpenHunt hunt = new OpenHunt(puzzle, trusted, generator, file);
        Optional<Finding> found = hunt.run(seed, failedExample.isEmpty() ? examples.inputs() : List.of(), progress);
        if (found.isEmpty()
                && failedExample.isEmpty()
                && (onExamples.isEmpty()
                        || (!generator.isGuessed() && !hunt.dropped().isEmpty()))) {
            throw new BadInput(
                    "No input could be used, because the trusted files give no common answer to any that was made.\n"
                            + trusted.lastFailure()
                                    .map(failure -> failure + "\n")
                                    .orElse("")
                            + sources.inputs
                                    .map(limits ->
                                            "Correct the limits in " + limits + ", or name another trusted file.")
                                    .orElse(
                                            "Give the puzzle's examples with --examples, or its limits with --inputs."));
        }
        if (failedExample.isPresent() && !found.map(Finding::verdict).equals(failedExample.map(Finding::verdict))) {
            return result(failedExample.get(), Compared.Inputs.NONE);
        }
        return result(
                found.or(() -> onExamples).orElseThrow(),
                new Compared.Inputs(
                        hunt.tried(),
                        generator.isGuessed(),
                        trustedCheck.orElseThrow().assumptions(),
                        hunt.dropped(),
                        hunt.timing()));
    }

    /** The first trusted file sets the signature. The other files may have a long where it has an int, or the other way round. */
    private Declaration signature(JavaFile mine, List<JavaFile> theirs) {
        if (theirs.isEmpty() && !mine.whole()) {
            // A syntax error may hide the method. Compiling the file for any signature throws that error.
            workshop.submit(
                    sources.file, new AnyPuzzle(new Declaration("Solution", "solution", List.of(), List.of(), "int")));
        }
        List<JavaFile> files = Stream.concat(theirs.stream(), Stream.of(mine)).toList();
        Declaration first = SolvingMethod.defining(files.get(0), sources.method);
        Declaration method = sources.inputs.isPresent() ? first : withNarrowestParameters(first, files);
        return SolvingMethod.asSolution(method, widestResult(method, files).getSimpleName());
    }

    /** People widen an int to a long, so an input must fit the file that has not. */
    private Declaration withNarrowestParameters(Declaration first, List<JavaFile> files) {
        Declaration narrowest = first;
        for (Declaration other : methods(files, method -> first.takes(method.parameterTypes()))) {
            if (narrowest.takes(other.parameterTypes())) {
                narrowest = new Declaration(
                        first.owner(), first.name(), other.parameterTypes(), first.parameterNames(), first.result());
            }
        }
        return narrowest;
    }

    /** An answer must not be cut down to an int before it is compared. */
    private Class<?> widestResult(Declaration first, List<JavaFile> files) {
        Class<?> widest = PlainTypes.ofResult(first.result()).orElseThrow();
        for (Declaration other : methods(files, method -> method.takes(first.parameterTypes()))) {
            Class<?> result = PlainTypes.ofResult(other.result()).orElse(widest);
            if (PlainTypes.canStandFor(widest, result)
                    && !result.getSimpleName().startsWith("int")) {
                widest = result;
            }
        }
        return widest;
    }

    private List<Declaration> methods(List<JavaFile> files, Predicate<Declaration> fits) {
        return files.stream()
                .flatMap(file -> SolvingMethod.in(file, sources.method, fits).stream())
                .toList();
    }

    /** Fails on the simplest example that goes wrong. It is empty if there are no examples. */
    private Optional<Finding> runExamples(AnyPuzzle puzzle, Submission file) {
        IdentityHashMap<Object[], Object> answers = new IdentityHashMap<>();
        examples.rows().forEach(example -> answers.put(example.input(), example.answer()));
        Kata<?> official = puzzle.answeredBy(answers::get).withGuessedExamples(examples.guessed());
        Trials trials = new Trials(official, file);
        Optional<Trial> last = Optional.empty();
        for (Input input : examples.inputs().stream()
                .map(arguments -> new Input(official, arguments))
                .sorted()
                .toList()) {
            Trial trial = trials.afresh(input);
            if (trial.failed()) {
                return Optional.of(OpenHunt.failed(official, trial, trials.passed(), false));
            }
            last = Optional.of(trial);
        }
        return last.<Finding>map(trial -> new Finding.Passed(
                official,
                trials.passed(),
                trial,
                Duration.ZERO,
                false,
                false,
                sources.trusted.isEmpty() ? file.judgeWarnings() : List.of()));
    }

    private Compared result(Finding finding, Compared.Inputs inputs) {
        return new Compared(
                new Checked(sources.file, Optional.empty(), finding, notes, seed), sources, examples, inputs);
    }
}
