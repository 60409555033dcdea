package workbook.check;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import workbook.catalog.ExampleFile;
import workbook.kata.Kata;
import workbook.kata.LimitLines;
import workbook.text.table.ExampleTable;

/**
 * One file's result.
 *
 * @param kata it is empty for any other puzzle, and for a file that fits no kata
 * @param notes they say what was chosen where the file left a choice
 */
public record CheckedFile(Path file, Optional<Kata> kata, Finding finding, List<String> notes, long seed, Basis basis) {
    /** What a comparison rests on. A kata has none of it. */
    public record Basis(List<Path> trusted, ExampleFile examples) {
        public static final Basis NONE = new Basis(List.of(), ExampleFile.NONE);
    }

    public CheckedFile(Path file, Optional<Kata> kata, Finding finding, List<String> notes, long seed) {
        this(file, kata, finding, notes, seed, Basis.NONE);
    }

    public boolean passed() {
        return finding instanceof Finding.Passed;
    }

    /** The lines that the hunt followed. A failed example ends the check before they are used. */
    public Optional<LimitLines> limits() {
        Optional<Kata> puzzle = finding instanceof Finding.Passed passed
                ? Optional.of(passed.kata())
                : failure()
                        .filter(any -> failedExample().isEmpty())
                        .map(failed -> failed.example().kata());
        return puzzle.flatMap(checked -> checked.cases().limits());
    }

    public Optional<Finding.Failed> failure() {
        return finding instanceof Finding.Failed failed ? Optional.of(failed) : Optional.empty();
    }

    /** The place of the example on which the file fails, if the failing input is one. */
    public Optional<String> failedExample() {
        return failure()
                .flatMap(failed -> basis.examples().rows().stream()
                        .filter(row -> Arrays.deepEquals(
                                row.input(), failed.example().trial().input().arguments()))
                        .map(ExampleTable.Row::place)
                        .findFirst());
    }
}
