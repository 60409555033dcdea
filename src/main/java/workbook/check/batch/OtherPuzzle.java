package workbook.check.batch;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import workbook.catalog.AnyPuzzle;
import workbook.catalog.ExampleFile;
import workbook.code.Fault;
import workbook.code.sandbox.Workshop;
import workbook.code.source.Declaration;
import workbook.kata.Kata;
import workbook.text.BadInput;
import workbook.text.Tolerance;
import workbook.text.table.ExampleTable;

/** Tells whether a file solves the puzzle of the README beside it, and not one of the katas. */
public record OtherPuzzle(Workshop workshop, Supplier<List<Kata>> katas) {
    /** The README, if it has examples, and they are not those of a kata that the file could solve. */
    public Optional<Path> readmeOf(Path file) {
        if (ExampleFile.readmeBeside(file).isEmpty()) {
            return Optional.empty();
        }
        try {
            List<Declaration> methods = workshop.readAlone(file).methods();
            List<String> names = methods.stream()
                    .filter(method -> method.name().equals("solution"))
                    .findFirst()
                    .map(Declaration::parameterNames)
                    .orElse(List.of());
            return ExampleFile.beside(file, names)
                    .filter(readme -> katas.get().stream().noneMatch(kata -> isOf(kata, file, methods)));
        } catch (Fault unparsable) {
            return Optional.empty();
        }
    }

    /** A name in a path may be chance, as in "LongestSequence.java". So the examples count first. */
    private static boolean isOf(Kata kata, Path file, List<Declaration> methods) {
        List<Candidate> entries = Candidate.in(methods, List.of(kata));
        if (entries.stream().anyMatch(entry -> entry.looksLikeTheKata() && entry.isNamedSolution())) {
            return true;
        }
        if (entries.isEmpty() && !new KataName(kata).isIn(file)) {
            return false;
        }
        List<ExampleTable.Row> examples = ExampleFile.find(
                        Optional.empty(), List.of(file), new AnyPuzzle(Declaration.of(kata.solution())), warning -> {})
                .rows();
        return examples.isEmpty()
                ? entries.stream().anyMatch(entry -> entry.isNamedSolution() || entry.looksLikeTheKata())
                : examples.stream().allMatch(example -> holds(kata, example));
    }

    private static boolean holds(Kata kata, ExampleTable.Row example) {
        try {
            kata.cases().checkLimits(example.input());
            return Tolerance.same(example.answer(), kata.reference().call(kata.solution(), example.input()));
        } catch (BadInput outsideItsLimits) {
            return false;
        }
    }
}
