package workbook.code.sandbox;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import workbook.code.source.Source;

/** Loads some {@link Classes} when they are first needed. A child JVM loads each program anew, even from the same classes. */
public final class Program {
    private static final AtomicInteger LASTING = new AtomicInteger();

    private final Classes classes;
    private final List<Source> sources;
    /** The child keeps a lasting program under this number. It is 0 for any other. */
    final int number;

    private @Nullable Class<?> loaded;

    /** A fault may point into the {@code sources}. */
    public Program(Classes classes, List<Source> sources) {
        this(classes, sources, 0);
    }

    Program(Classes classes, List<Source> sources, int number) {
        this.classes = classes;
        this.sources = sources;
        this.number = number;
    }

    /** A program that stays loaded in the child while others run. A kata's own files take turns thousands of times. */
    static Program lasting(Classes classes, List<Source> sources) {
        return new Program(classes, sources, LASTING.incrementAndGet());
    }

    public Classes classes() {
        return classes;
    }

    public List<Source> sources() {
        return sources;
    }

    /** Calls a method in this JVM, with no guard. What the code throws comes as the cause of an exception. */
    public @Nullable Object call(Signature wanted, Object[] arguments) throws ReflectiveOperationException {
        Class<?> type = load(true);
        Method method = find(wanted, type).orElseThrow(NoSuchMethodException::new);
        Object result = method.invoke(
                Modifier.isStatic(method.getModifiers()) ? null : instantiate(type),
                ListArguments.of(method, arguments));
        return wanted.isSolution() ? Results.as(wanted.result(), result) : result;
    }

    public boolean has(Method method) {
        return find(Signature.of(method), load(false)).isPresent();
    }

    /** With {@code afresh}, no static field remembers an earlier call. It runs none of the classes' code. */
    Class<?> load(boolean afresh) {
        if (loaded == null || (afresh && classes.hasStaticState())) {
            loaded = new ProgramLoader(classes).load(classes.entry());
        }
        return loaded;
    }

    /** A job starts with new static fields, unless the program is a lasting one. */
    ClassLoader loaderForJob() {
        return number == 0 ? new ProgramLoader(classes) : load(false).getClassLoader();
    }

    Optional<Method> find(Signature method, Class<?> type) {
        return method.findIn(type, method.isSolution() ? classes.solutionName() : method.name());
    }

    /** Call this after a failure, which may have left a class unable to initialise. */
    void unload() {
        loaded = null;
    }

    /** Creates an object, whatever the access of its constructor. */
    public static Object instantiate(Class<?> type) throws ReflectiveOperationException {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor =
                inner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return inner ? constructor.newInstance(instantiate(type.getEnclosingClass())) : constructor.newInstance();
    }
}
