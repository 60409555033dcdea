package workbook.cli;

import static workbook.text.Messages.message;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import workbook.check.CheckedFile;
import workbook.check.Comparison;
import workbook.check.batch.FileChecker;
import workbook.check.batch.OtherPuzzle;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.text.BadInput;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.ProgressLine;

/** The options that {@code check} and {@code why} share. */
final class CheckOptions {
    @Option(names = "--kata", paramLabel = "KATA", completionCandidates = KataIds.class)
    @Nullable
    String name;

    @Option(names = "--method", paramLabel = "NAME")
    @Nullable
    String method;

    @Option(names = "--against", paramLabel = "FILE", arity = "1..*")
    List<Path> against = new ArrayList<>();

    @Option(names = "--examples", paramLabel = "FILE")
    @Nullable
    Path examples;

    @Option(names = "--inputs", paramLabel = "FILE")
    @Nullable
    Path inputs;

    @Option(names = "--limits", paramLabel = "FILE")
    @Nullable
    Path limits;

    @Option(names = "--save-limits", paramLabel = "FILE")
    @Nullable
    Path saveLimits;

    @Option(names = "--seed", paramLabel = "N")
    @Nullable
    Long seed;

    @Option(names = "--save")
    boolean save;

    @Option(names = "--json")
    boolean json;

    boolean isComparison() {
        return !against.isEmpty() || examples != null || inputs != null || limits != null || saveLimits != null;
    }

    /** Checks one file, as a kata or against the files that the options name. */
    CheckedFile check(Context context, Workshop workshop, Path file, long chosenSeed, ProgressLine progress) {
        findExamples(context, workshop, file);
        try (progress) {
            return isComparison()
                    ? comparison(file).run(workshop, context.catalog.code(), chosenSeed, progress::checking)
                    : checker(context, workshop, chosenSeed).named(file, progress::checking);
        }
    }

    /** Where a file solves none of the katas, the README beside it gives the examples. */
    private void findExamples(Context context, Workshop workshop, Path file) {
        if (!isComparison() && name == null && Files.isRegularFile(file)) {
            examples = new OtherPuzzle(workshop, () -> solvableKatas(context))
                    .readmeOf(file)
                    .orElse(null);
        }
    }

    FileChecker checker(Context context, Workshop workshop, long chosenSeed) {
        workshop.start();
        List<Kata> katas = name == null
                ? solvableKatas(context)
                : List.of(context.kata(name).requireReference());
        return new FileChecker(workshop, katas, Optional.ofNullable(method), chosenSeed);
    }

    private Comparison comparison(Path file) {
        if (name != null) {
            throw new BadInput(message("cli.kataOrAgainst"));
        }
        if (Stream.of(inputs, limits, saveLimits).filter(Objects::nonNull).count() > 1) {
            throw new BadInput(message("cli.oneSourceOfInputs"));
        }
        return new Comparison(
                file,
                against,
                Optional.ofNullable(examples),
                Optional.ofNullable(inputs),
                Optional.ofNullable(limits),
                Optional.ofNullable(saveLimits),
                Optional.ofNullable(method));
    }

    /** The words of these options that choose the same check again. */
    String asTyped() {
        StringBuilder words = new StringBuilder();
        BiConsumer<String, @Nullable Object> add = (option, value) -> {
            if (value != null) {
                words.append(' ').append(option).append(' ').append(CommandText.quoted(value.toString()));
            }
        };
        add.accept("--kata", name);
        add.accept("--method", method);
        against.forEach(file -> add.accept("--against", file));
        add.accept("--examples", examples);
        add.accept("--inputs", inputs);
        add.accept("--limits", limits);
        return words.toString();
    }

    /** The katas that a file may solve. One whose folder has an error is left out, with a warning. */
    private static List<Kata> solvableKatas(Context context) {
        return context.forEachKata(CheckOptions::sound, context.err::say).stream()
                .filter(Kata::hasReference)
                .toList();
    }

    private static Kata sound(Kata kata) {
        if (kata.hasReference()) {
            kata.solution(); // this throws if the signature cannot be read
        }
        return kata;
    }
}
