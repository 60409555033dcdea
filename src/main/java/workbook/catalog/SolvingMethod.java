package workbook.catalog;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.code.source.Declaration;
import workbook.code.source.JavaFile;
import workbook.code.source.MethodsInterface;
import workbook.code.source.NoJavaCode;
import workbook.text.BadInput;
import workbook.text.PlainTypes;

/** Tells which method of a file solves the puzzle. */
public final class SolvingMethod {
    private SolvingMethod() {}

    /**
     * The method called {@code solution}; or, if the file has none, the one that no other method calls.
     *
     * @param chosen the user's choice, as NAME or CLASS.NAME. It counts only if the file has such a method
     */
    public static Optional<Declaration> in(JavaFile file, Optional<String> chosen, Predicate<Declaration> fits) {
        List<Declaration> all = file.methods();
        List<Declaration> named = Stream.concat(chosen.stream(), Stream.of("solution"))
                .map(name ->
                        all.stream().filter(method -> hasName(method, name)).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(all);
        return named.stream()
                .filter(fits)
                .max(Comparator.<Declaration, Boolean>comparing(
                                method -> method.owner().equals("Solution"))
                        .thenComparing(method -> method.name().equalsIgnoreCase(file.stem()))
                        .thenComparing(method -> !isHelper(file, method)));
    }

    /** For a file that sets the puzzle's signature. Throws {@link BadInput} if none of its methods can. */
    public static Declaration defining(JavaFile file, Optional<String> chosen) {
        if (chosen.isEmpty() && NoJavaCode.readsStandardInput(file)) {
            throw new BadInput(message("fault.READS_STANDARD_INPUT", file.file()));
        }
        Declaration found = in(
                        file,
                        chosen,
                        method -> MethodsInterface.isPlain(method)
                                && !method.result().equals("void")
                                && !method.parameterTypes().isEmpty())
                .orElseThrow(() -> new BadInput(whyNoneIsPlain(file, chosen)));
        // A pass of a helper would be taken for a pass of the whole file.
        boolean isNamed = Stream.concat(chosen.stream(), Stream.of("solution")).anyMatch(name -> hasName(found, name));
        if (!isNamed && isHelper(file, found)) {
            throw new BadInput(whyNoneIsPlain(file, chosen) + "\n" + message("catalog.onlyAHelperFits", found.name()));
        }
        return found;
    }

    /** Throws {@link BadInput} if the file has no method with the types of {@code solution}. */
    public static Declaration fitting(JavaFile file, Optional<String> chosen, Method solution) {
        return in(file, chosen, method -> method.fits(solution))
                .orElseThrow(() ->
                        new BadInput(message("catalog.lacksPuzzleMethod", file.file(), Declaration.of(solution))));
    }

    /** The same method under the judge's name. */
    public static Declaration asSolution(Declaration method, String result) {
        return new Declaration("Solution", "solution", method.parameterTypes(), method.parameterNames(), result);
    }

    /** Names the likeliest method, and what is at fault in it. */
    private static String whyNoneIsPlain(JavaFile file, Optional<String> chosen) {
        Optional<Declaration> likeliest = in(
                file,
                chosen,
                method -> !method.name().equals("main")
                        && !method.parameterTypes().isEmpty());
        if (likeliest.isEmpty()) {
            return message("catalog.noMethodWithParameters", file.file());
        }
        Declaration method = likeliest.get();
        String fault = IntStream.range(0, method.parameterTypes().size())
                .filter(i ->
                        PlainTypes.declaredAs(method.parameterTypes().get(i)).isEmpty())
                .mapToObj(i -> message(
                        "catalog.parameterNotPlain",
                        file.file(),
                        method.name(),
                        method.parameterNames().get(i),
                        method.parameterTypes().get(i)))
                .findFirst()
                .orElse(message("catalog.resultNotPlain", file.file(), method.name(), method.result()));
        return fault + " " + message("catalog.plainTypesAre", PlainTypes.names());
    }

    private static boolean hasName(Declaration method, String name) {
        return name.equals(method.name()) || name.equals(method.path());
    }

    private static boolean isHelper(JavaFile file, Declaration method) {
        return file.members().stream()
                .filter(other -> other.declaration().isPresent()
                        && !other.name().equals(method.name())
                        && !other.name().equals("main"))
                .anyMatch(other ->
                        other.calls().stream().anyMatch(call -> call.name().equals(method.name())));
    }
}
