package workbook.code.sandbox;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.code.Evidence;
import workbook.code.Fault;
import workbook.code.Reason;
import workbook.code.source.Declaration;
import workbook.text.Bundle;

/**
 * Compiled classes, in the form in which they travel to a child JVM.
 *
 * @param entry the class that a call starts from, or empty
 * @param solutionName the entry's own name for the method {@code solution}
 * @param resources the folder with the files that the classes can read as resources, or empty
 */
public record Classes(
        Map<String, byte[]> bytes,
        String entry,
        String solutionName,
        boolean hasStaticState,
        Classes.Sees sees,
        String resources) {
    /** What the classes may use beside the JDK. */
    enum Sees {
        /** As on the judge. */
        NOTHING,
        /** The classes have been rewritten to call ours. */
        PROBES,
        /** JUnit, Cucumber and the workbook. Their assert statements are on, as under Maven. */
        LIBRARIES
    }

    public static Classes withLibraries(Map<String, byte[]> bytes, String entry, String resources) {
        return new Classes(bytes, entry, "solution", true, Sees.LIBRARIES, resources);
    }

    /** Takes the method called {@code name} for the solution, in the class called {@code owner} if there is a choice. */
    static Classes ofSolution(Path file, Map<String, byte[]> bytes, Method solution, String owner, String name) {
        ProgramLoader loader = new ProgramLoader(new Classes(bytes, "", name, false, Sees.NOTHING, ""));
        List<Class<?>> all =
                bytes.keySet().stream().sorted().<Class<?>>map(loader::load).toList();
        List<Class<?>> found = all.stream()
                .filter(type -> Signature.of(solution).findIn(type, name).isPresent())
                .toList();
        if (found.isEmpty()) {
            throw Fault.of(Reason.LACKS_THE_METHOD, neededAndFound(solution, all), file);
        }
        List<Class<?>> named = found.stream()
                .filter(type -> type.getSimpleName().equals(owner))
                .toList();
        List<Class<?>> best = named.isEmpty() ? found : named;
        if (best.size() > 1) {
            String names = best.stream().map(Class::getName).collect(Collectors.joining(", "));
            throw Fault.of(Reason.SEVERAL_CLASSES, new Evidence.Lines(List.of(message("code.foundIn", names))), file);
        }
        return new Classes(
                bytes, best.get(0).getName(), name, all.stream().anyMatch(Classes::hasStaticState), Sees.NOTHING, "");
    }

    /** A solution that the build has compiled. */
    static Classes ofSolution(Class<?> built) {
        Map<String, byte[]> bytes = new HashMap<>();
        for (Class<?> type : built.getNestMembers()) {
            bytes.put(type.getName(), Bundle.classBytes(type.getName()));
        }
        return new Classes(bytes, built.getName(), "solution", false, Sees.NOTHING, "");
    }

    /** {@code addProbes} rewrites the bytes of one class, so that it calls ours. */
    public Classes probed(UnaryOperator<byte[]> addProbes) {
        return rewritten(addProbes, Sees.PROBES);
    }

    Classes counted() {
        return rewritten(FuelProbes::addTo, sees);
    }

    Classes observed(boolean withBranches) {
        return rewritten(code -> ObserverProbes.addTo(code, withBranches), sees);
    }

    private Classes rewritten(UnaryOperator<byte[]> change, Sees afterwards) {
        Map<String, byte[]> changed = new TreeMap<>(bytes);
        changed.replaceAll((name, code) -> change.apply(code));
        return new Classes(changed, entry, solutionName, hasStaticState, afterwards, resources);
    }

    /** The same solution after a small edit, which may have moved its classes to another package. */
    Classes rebuilt(Map<String, byte[]> edited, String newEntry) {
        return new Classes(edited, newEntry, solutionName, hasStaticState, sees, resources);
    }

    /** These classes, with the newer ones in the place of their namesakes. */
    public Classes with(Classes newer) {
        Map<String, byte[]> all = new HashMap<>(bytes);
        all.putAll(newer.bytes);
        return rebuilt(all, entry);
    }

    private static boolean hasStaticState(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> Modifier.isStatic(field.getModifiers()))
                .anyMatch(field -> !Modifier.isFinal(field.getModifiers())
                        || !(field.getType().isPrimitive() || field.getType() == String.class));
    }

    private static Evidence neededAndFound(Method solution, List<Class<?>> all) {
        Stream<String> found = all.stream()
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                .filter(method -> method.getName().equalsIgnoreCase("solution"))
                .limit(3)
                .map(method -> message("code.found", Declaration.of(method)));
        return new Evidence.Lines(Stream.concat(Stream.of(message("code.needed", Declaration.of(solution))), found)
                .toList());
    }
}
