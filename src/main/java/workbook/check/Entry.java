package workbook.check;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.contract.Kata;
import workbook.solution.Declaration;

/** A method of a file that could be a kata's {@code solution}. */
record Entry(Kata<?> kata, Declaration method) {

    /** Every such method, the likeliest first. */
    static List<Entry> in(List<Declaration> methods, List<Kata<?>> katas) {
        return methods.stream()
                .flatMap(method -> katas.stream()
                        .filter(kata -> method.fits(kata.solution()))
                        .map(kata -> new Entry(kata, method)))
                .sorted(Comparator.comparingInt(Entry::likelihood).reversed())
                .toList();
    }

    int likelihood() {
        return (isNamedSolution() ? 4 : 0) + (method.owner().equals("Solution") ? 2 : 0);
    }

    /** Other puzzles have the same signatures, but other names for the parameters. */
    boolean looksLikeTheKata() {
        List<String> judges = Stream.of(kata.solution().getParameters())
                .map(parameter -> plain(parameter.getName()))
                .toList();
        List<String> theirs = method.parameterNames().stream().map(Entry::plain).toList();
        if (!isNamedSolution()) {
            return false;
        }
        // A name of a letter or two, or the start of the judge's, speaks of no other puzzle.
        return IntStream.range(0, judges.size())
                .allMatch(i -> theirs.get(i).length() <= 2
                        || judges.get(i).startsWith(theirs.get(i))
                        || theirs.get(i).equals(judges.get(i) + "s"));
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
