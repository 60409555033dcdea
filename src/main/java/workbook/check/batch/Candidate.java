package workbook.check.batch;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.code.Evidence;
import workbook.code.Fault;
import workbook.code.Reason;
import workbook.code.source.Declaration;
import workbook.kata.Kata;
import workbook.text.TextWidth;

/** A method of a file that could be a kata's {@code solution}. */
record Candidate(Kata kata, Declaration method) {

    static String anyPuzzle() {
        return message("check.useAgainst");
    }

    /** Every such method, the likeliest first. */
    static List<Candidate> in(List<Declaration> methods, List<Kata> katas) {
        return methods.stream()
                .flatMap(method -> katas.stream()
                        .filter(kata -> method.fits(kata.solution()))
                        .map(kata -> new Candidate(kata, method)))
                .sorted(Comparator.comparingInt(Candidate::likelihood).reversed())
                .toList();
    }

    static Fault noneIn(Path file, List<Declaration> methods, List<Kata> katas) {
        Stream<String> needed =
                katas.stream().map(kata -> TextWidth.padded(kata.id(), 11) + " " + Declaration.of(kata.solution()));
        Stream<String> found = methods.stream()
                .filter(theirs -> theirs.name().equalsIgnoreCase("solution"))
                .map(theirs -> TextWidth.padded(message("check.methodsFound"), 11) + " " + theirs);
        return Fault.of(
                Reason.FITS_NO_KATA,
                new Evidence.Lines(Stream.of(needed, found, Stream.of("", anyPuzzle()))
                        .flatMap(Function.identity())
                        .toList()),
                file);
    }

    static Fault choice(Path file, List<Candidate> entries) {
        List<String> options = entries.stream()
                .map(entry -> "  --kata " + entry.kata.id() + " --method " + entry.method.path())
                .toList();
        return Fault.of(Reason.SEVERAL_METHODS, new Evidence.Lines(options), file);
    }

    /** Katas may share a signature. Then the path of the file decides, or else the names of its parameters. */
    static List<Candidate> narrowed(List<Candidate> entries, Path file) {
        if (entries.stream().map(Candidate::kata).distinct().count() < 2) {
            return entries;
        }
        return Stream.<Predicate<Candidate>>of(
                        entry -> entry.isNamedByItsPath(file),
                        entry -> entry.looksLikeTheKata() && entry.isNamedSolution())
                .map(sign -> entries.stream().filter(sign).map(Candidate::kata).toList())
                .filter(katas -> !katas.isEmpty())
                .findFirst()
                .map(katas -> entries.stream()
                        .filter(entry -> katas.contains(entry.kata)
                                || !entry.method.fits(katas.get(0).solution()))
                        .toList())
                .orElse(entries);
    }

    boolean isNamedByItsPath(Path file) {
        return new KataName(kata).isIn(file);
    }

    /** Hundreds of puzzles take one parameter of the same type, so that alone says nothing. */
    boolean hasCommonTypes() {
        return method.parameterTypes().size() == 1 && !looksLikeTheKata();
    }

    int likelihood() {
        return (isNamedSolution() ? 2 : 0) + (method.owner().equals("Solution") ? 1 : 0);
    }

    /** Other puzzles have the same signatures, but other names for the parameters. */
    boolean looksLikeTheKata() {
        List<String> judges = Stream.of(kata.solution().getParameters())
                .map(parameter -> plain(parameter.getName()))
                .toList();
        List<String> theirs =
                method.parameterNames().stream().map(Candidate::plain).toList();
        if (!isNamedSolution()) {
            return theirs.equals(judges);
        }
        IntPredicate alike =
                i -> judges.get(i).startsWith(theirs.get(i)) || theirs.get(i).equals(judges.get(i) + "s");
        // A name of a letter or two speaks neither for this puzzle nor against it.
        return IntStream.range(0, judges.size())
                        .anyMatch(alike.and(i -> theirs.get(i).length() > 2))
                && IntStream.range(0, judges.size())
                        .allMatch(alike.or(i -> theirs.get(i).length() <= 2));
    }

    boolean isNamedSolution() {
        return method.name().equals("solution");
    }

    @Override
    public String toString() {
        return method.path() + "(" + String.join(", ", method.parameterNames()) + ")";
    }

    private static String plain(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }
}
