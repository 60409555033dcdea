package workbook.solution;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.input.Bundle;

/** A learner's compiled classes, and the name of the one that has {@code solution}. */
final class Program {
    /** Tells the learner's frames from the others in a stack trace. */
    static final String LOADER = "learner";

    private final Map<String, byte[]> classes;
    private final String solutionClass;
    private final String solutionName;
    private final boolean hasStaticState;
    private @Nullable Class<?> loaded;

    private Program(Map<String, byte[]> classes, String solutionClass, String solutionName, boolean hasStaticState) {
        this.classes = classes;
        this.solutionClass = solutionClass;
        this.solutionName = solutionName;
        this.hasStaticState = hasStaticState;
    }

    /** Takes the method called {@code name}, in the class called {@code owner} if there is a choice. */
    static Program of(Source source, Map<String, byte[]> classes, Method solution, String owner, String name) {
        List<Class<?>> all = classes.keySet().stream()
                .sorted()
                .<Class<?>>map(new Loader(classes)::load)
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
        Program program =
                new Program(classes, best.get(0).getName(), name, all.stream().anyMatch(Program::hasStaticState));
        program.loaded = best.get(0);
        return program;
    }

    static Program of(Object[] fields) {
        Map<String, byte[]> classes = new HashMap<>();
        for (Object entry : (Object[]) fields[0]) {
            Object[] nameAndBytes = (Object[]) entry;
            classes.put((String) nameAndBytes[0], (byte[]) nameAndBytes[1]);
        }
        return new Program(classes, (String) fields[1], (String) fields[2], (boolean) fields[3]);
    }

    Object[] fields() {
        Object[] entries = classes.entrySet().stream()
                .map(entry -> new Object[] {entry.getKey(), entry.getValue()})
                .toArray();
        return new Object[] {entries, solutionClass, solutionName, hasStaticState};
    }

    /** A reference, loaded anew like a learner's file so that their times can be compared. */
    static Program ofReference(Class<?> reference) {
        Map<String, byte[]> classes = new HashMap<>();
        for (Class<?> type : reference.getNestMembers()) {
            classes.put(type.getName(), Bundle.bytes(type.getName().replace('.', '/') + ".class"));
        }
        return new Program(classes, reference.getName(), "solution", false);
    }

    /** The child loads this as if it had never seen it. */
    Program copy() {
        return new Program(classes, solutionClass, solutionName, hasStaticState);
    }

    /** With {@code afresh}, no static field remembers an earlier call. Runs none of the classes' code. */
    Class<?> load(boolean afresh) {
        if (loaded == null || (afresh && hasStaticState)) {
            loaded = new Loader(classes).load(solutionClass);
        }
        return loaded;
    }

    Optional<Method> find(Signature method, Class<?> type) {
        return method.isSolution() ? method.findIn(type, solutionName) : method.findIn(type);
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

    /** Sees the JDK and the learner's classes, and nothing of the workbook. */
    private static final class Loader extends ClassLoader {
        private final Map<String, byte[]> classes;

        Loader(Map<String, byte[]> classes) {
            super(LOADER, ClassLoader.getPlatformClassLoader());
            this.classes = classes;
        }

        Class<?> load(String name) {
            try {
                return loadClass(name);
            } catch (ClassNotFoundException | SecurityException e) {
                throw Fault.of(Reason.CLASS_REFUSED, Evidence.NONE, name);
            }
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            if (bytes == null) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
