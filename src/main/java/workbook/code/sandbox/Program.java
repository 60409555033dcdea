package workbook.code.sandbox;

import workbook.code.source.Declaration;
import workbook.code.Evidence;
import workbook.code.Fault;
import workbook.code.Reason;
import workbook.code.source.Source;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.text.Bundle;

/** A learner's compiled classes, and the name of the one that has {@code solution}. */
final class Program {
    /** Tells the learner's frames from the others in a stack trace. */
    static final String LOADER = "learner";

    private static final AtomicInteger LASTING = new AtomicInteger();

    private final Map<String, byte[]> classes;
    private final String solutionClass;
    private final String solutionName;
    private final boolean hasStaticState;
    private final boolean seesLibraries;
    private @Nullable Class<?> loaded;
    private int number;

    /** The folder with the files that the classes can read as resources. It is empty if there is none. */
    private String resources = "";

    private Program(
            Map<String, byte[]> classes,
            String solutionClass,
            String solutionName,
            boolean hasStaticState,
            boolean seesLibraries) {
        this.classes = classes;
        this.solutionClass = solutionClass;
        this.solutionName = solutionName;
        this.hasStaticState = hasStaticState;
        this.seesLibraries = seesLibraries;
    }

    /** Takes the method called {@code name}, in the class called {@code owner} if there is a choice. */
    static Program of(Source source, Map<String, byte[]> classes, Method solution, String owner, String name) {
        List<Class<?>> all = classes.keySet().stream()
                .sorted()
                .<Class<?>>map(new ProgramLoader(classes, false, "")::load)
                .toList();
        List<Class<?>> found = all.stream()
                .filter(type -> Signature.of(solution).findIn(type, name).isPresent())
                .toList();
        if (found.isEmpty()) {
            throw Fault.of(Reason.LACKS_THE_METHOD, neededAndFound(solution, all), source.file());
        }
        List<Class<?>> named = found.stream()
                .filter(type -> type.getSimpleName().equals(owner))
                .toList();
        List<Class<?>> best = named.isEmpty() ? found : named;
        if (best.size() > 1) {
            String names = best.stream().map(Class::getName).collect(Collectors.joining(", "));
            throw Fault.of(Reason.SEVERAL_CLASSES, new Evidence.Lines(List.of("Found in: " + names)), source.file());
        }
        Program program = new Program(
                classes, best.get(0).getName(), name, all.stream().anyMatch(Program::hasStaticState), false);
        program.loaded = best.get(0);
        return program;
    }

    /** For tests and for methods typed in JShell. They may use JUnit, Cucumber and the workbook's helpers. */
    static Program withLibraries(Map<String, byte[]> classes, String mainClass) {
        return new Program(classes, mainClass, "solution", true, true);
    }

    static Program of(Object[] fields) {
        Map<String, byte[]> classes = new HashMap<>();
        for (Object entry : (Object[]) fields[0]) {
            Object[] nameAndBytes = (Object[]) entry;
            classes.put((String) nameAndBytes[0], (byte[]) nameAndBytes[1]);
        }
        Program program =
                new Program(classes, (String) fields[1], (String) fields[2], (boolean) fields[3], (boolean) fields[4]);
        program.number = (int) fields[5];
        program.resources = (String) fields[6];
        return program;
    }

    Object[] fields() {
        Object[] entries = classes.entrySet().stream()
                .map(entry -> new Object[] {entry.getKey(), entry.getValue()})
                .toArray();
        return new Object[] {entries, solutionClass, solutionName, hasStaticState, seesLibraries, number, resources};
    }

    /** A reference, loaded anew like a learner's file so that their times can be compared. */
    static Program ofReference(Class<?> reference) {
        Map<String, byte[]> classes = new HashMap<>();
        for (Class<?> type : reference.getNestMembers()) {
            classes.put(type.getName(), Bundle.bytes(type.getName().replace('.', '/') + ".class"));
        }
        return new Program(classes, reference.getName(), "solution", false, false);
    }

    /** A copy that stays loaded in the child while others run. A kata's own files take turns thousands of times. */
    Program lasting() {
        Program copy = copy();
        copy.number = LASTING.incrementAndGet();
        return copy;
    }

    Program readingFrom(Path folder) {
        Program copy = copy();
        copy.resources = folder.toString();
        return copy;
    }

    /** The number under which the child keeps a lasting program. It is 0 for any other. */
    int number() {
        return number;
    }

    /** The child loads this as if it had never seen it. */
    Program copy() {
        return new Program(classes, solutionClass, solutionName, hasStaticState, seesLibraries);
    }

    /** A copy whose classes are rewritten to call ours. */
    Program probed(UnaryOperator<byte[]> addProbes) {
        return rewritten(addProbes, true);
    }

    /** A copy that counts its steps. */
    Program counted() {
        return rewritten(FuelProbes::addTo, seesLibraries);
    }

    private Program rewritten(UnaryOperator<byte[]> addProbes, boolean withLibraries) {
        Map<String, byte[]> rewritten = new HashMap<>();
        classes.keySet().stream().sorted().forEach(name -> rewritten.put(name, addProbes.apply(classes.get(name))));
        return new Program(rewritten, solutionClass, solutionName, hasStaticState, withLibraries);
    }

    /** The same solution after a small edit. {@code renamed} gives the new name of one of its classes. */
    Program rebuilt(Map<String, byte[]> edited, UnaryOperator<String> renamed) {
        return new Program(edited, renamed.apply(solutionClass), solutionName, hasStaticState, seesLibraries);
    }

    /** With {@code afresh}, no static field remembers an earlier call. Runs none of the classes' code. */
    Class<?> load(boolean afresh) {
        if (loaded == null || (afresh && hasStaticState)) {
            loaded = newLoader().load(solutionClass);
        }
        return loaded;
    }

    /** A job starts with new static fields, unless the program is a lasting one. */
    ClassLoader loaderForJob() {
        return number == 0 ? newLoader() : load(false).getClassLoader();
    }

    private ProgramLoader newLoader() {
        return new ProgramLoader(classes, seesLibraries, resources);
    }

    Map<String, byte[]> classes() {
        return classes;
    }

    Optional<Method> find(Signature method, Class<?> type) {
        return method.isSolution() ? method.findIn(type, solutionName) : method.findIn(type);
    }

    boolean has(Method method) {
        return find(Signature.of(method), load(false)).isPresent();
    }

    boolean hasStaticState() {
        return hasStaticState;
    }

    /** After a failure, which may have left a class unable to initialise. */
    void unload() {
        loaded = null;
    }

    static Object instantiate(Class<?> type) throws ReflectiveOperationException {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor =
                inner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return inner ? constructor.newInstance(instantiate(type.getEnclosingClass())) : constructor.newInstance();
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
                .map(method -> "Found:  " + Declaration.of(method));
        return new Evidence.Lines(Stream.concat(Stream.of("Needed: " + Declaration.of(solution)), found)
                .toList());
    }
}
