package workbook.check;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.catalog.guess.Guess;
import workbook.catalog.AnyPuzzle;
import workbook.catalog.ExampleFile;
import workbook.catalog.Generator;
import workbook.catalog.TrustedFiles;
import workbook.scenarios.Run;
import workbook.code.sandbox.Answer;
import workbook.code.sandbox.KataCode;
import workbook.code.source.Source;
import workbook.code.sandbox.Submission;

/** Holds what a comparison with trusted files needs for its inputs, and can repeat that comparison for an edited file. */
final class TrustedCheck implements Recheck {
    private final KataCode code;
    private final Optional<Path> inputs;
    private final ExampleFile examples;
    private final AnyPuzzle puzzle;
    private final TrustedFiles trusted;
    private final Source firstTrusted;
    private final Submission file;
    private Optional<Guess> guess = Optional.empty();
    private @Nullable Generator generator;

    /** Without a file of {@code inputs}, the limits are guessed. */
    TrustedCheck(
            KataCode code,
            Optional<Path> inputs,
            ExampleFile examples,
            AnyPuzzle puzzle,
            TrustedFiles trusted,
            Source firstTrusted,
            Submission file) {
        this.code = code;
        this.inputs = inputs;
        this.examples = examples;
        this.puzzle = puzzle;
        this.trusted = trusted;
        this.firstTrusted = firstTrusted;
        this.file = file;
    }

    /** It is compiled only when it is first needed, because a failed example may end the check before that. */
    Generator generator() {
        if (generator == null) {
            if (inputs.isEmpty()) {
                guess = Optional.of(Guess.of(puzzle.solution(), examples.inputs(), firstTrusted.text()));
            }
            generator = new Generator(
                    code,
                    guess.map(made -> new Source(Path.of("The guessed generator"), made.source()))
                            .orElseGet(() -> Source.read(inputs.orElseThrow())),
                    puzzle.solution());
        }
        return generator;
    }

    List<String> assumptions() {
        return guess.map(Guess::assumptions).orElse(List.of());
    }

    @Override
    public Stream<Trial> samples(long seed) {
        return Stream.concat(examples(), new OpenHunt(puzzle, trusted, generator(), file).samples(seed));
    }

    @Override
    public Result on(Submission edited, long seed) {
        OpenHunt hunt = new OpenHunt(puzzle, trusted, generator(), edited);
        Optional<Trial> failure = examples()
                .map(example -> new Trial(
                        example.input(),
                        example.right(),
                        edited.answer(example.input().arguments(), Run.LIMIT, true)))
                .filter(Trial::failed)
                .findFirst()
                .or(() -> hunt.firstFailure(seed, examples.inputs(), doing -> {}));
        return new Result(
                hunt.tried() == 0 ? 0 : examples.rows().size() + hunt.tried(),
                failure,
                generator().isGuessed(),
                hunt.wasCutShort());
    }

    private Stream<Trial> examples() {
        return examples.rows().stream()
                .map(row -> Trial.ofTheRight(
                        new Input(puzzle, row.input()), new Answer(row.answer(), Optional.empty(), Duration.ZERO)));
    }
}
