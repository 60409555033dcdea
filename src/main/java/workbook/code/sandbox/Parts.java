package workbook.code.sandbox;

import static workbook.text.Messages.message;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.Fault;
import workbook.code.Place;
import workbook.code.source.Source;
import workbook.picture.Mismatch;
import workbook.text.BadInput;
import workbook.text.Bundle;

/** The classes of a kata that run in the workbook's own JVM, because they draw, or keep the state of a scenario. */
public final class Parts {
    public static final Parts NONE = built(List.of());

    private final Packed packed;
    private final List<Source> sources;
    private final Duration limit;
    private final ProgramLoader loader;
    private final Map<Class<?>, Optional<?>> found = new ConcurrentHashMap<>();

    /** The parts as they travel to a child JVM. It has no bytes of the classes that are on the class path. */
    public record Packed(Map<String, byte[]> bytes, List<String> names) {
        public Parts unpack() {
            return new Parts(this, List.of(), KataCode.Role.TRUSTED.limit);
        }
    }

    private Parts(Packed packed, List<Source> sources, Duration limit) {
        this.packed = packed;
        this.sources = sources;
        this.limit = limit;
        this.loader = new ProgramLoader(Classes.withLibraries(packed.bytes(), "", ""));
    }

    /** The classes with these names, which the build has compiled. */
    public static Parts built(List<String> names) {
        return new Packed(Map.of(), names).unpack();
    }

    /** JShell has a kata's classes on its class path, so that the prompt can name them. They must not be loaded twice. */
    static Parts of(Map<String, byte[]> compiled, List<Source> sources, Duration limit) {
        Map<String, byte[]> guarded = new TreeMap<>(compiled);
        guarded.replaceAll((name, bytes) -> PartGuard.addTo(bytes));
        List<String> names =
                guarded.keySet().stream().filter(name -> !name.contains("$")).toList();
        boolean areOnClassPath = guarded.entrySet().stream()
                .allMatch(type -> Bundle.hasClass(type.getKey())
                        && Arrays.equals(Bundle.classBytes(type.getKey()), type.getValue()));
        return new Parts(new Packed(areOnClassPath ? Map.of() : guarded, names), sources, limit);
    }

    public Packed packed() {
        return packed;
    }

    /** The top-level classes whose names have this ending. Each is loaded only when the stream comes to it. */
    public Stream<Class<?>> classes(String ending) {
        return packed.names().stream().filter(name -> name.endsWith(ending)).map(loader::load);
    }

    public Optional<Class<?>> named(String simpleName) {
        return classes(simpleName)
                .filter(type -> type.getSimpleName().equals(simpleName))
                .findFirst();
    }

    /** The one object of the first class that implements this interface. */
    public <T> Optional<T> find(Class<T> role) {
        return found.computeIfAbsent(
                        role,
                        any -> classes("")
                                .filter(type ->
                                        role.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers()))
                                .findFirst()
                                .map(this::create))
                .map(role::cast);
    }

    /** The solver with this name, if the build has compiled it. Only then is it safe to run it in this JVM. */
    public Optional<Solver> builtSolver(String simpleName) {
        return named(simpleName).filter(any -> sources.isEmpty()).map(type -> DirectSolver.reference(create(type)));
    }

    /** Runs some of this code. What goes wrong in it is thrown as a {@link BadInput} with the file and the line. */
    public <T extends @Nullable Object> T call(Callable<T> work) {
        try {
            return PartGuard.timed(limit, work);
        } catch (Exception | Error wrapped) {
            Throwable thrown = wrapped instanceof InvocationTargetException && wrapped.getCause() != null
                    ? wrapped.getCause()
                    : wrapped;
            // These tell of the learner's code or of an input, and the caller expects them.
            if (thrown instanceof BadInput
                    || thrown instanceof Fault
                    || thrown instanceof NotCalled
                    || thrown instanceof CancellationException) {
                throw (RuntimeException) thrown;
            }
            if (thrown instanceof Mismatch || (thrown instanceof OutOfMemoryError && sources.isEmpty())) {
                throw (Error) thrown;
            }
            throw error(thrown);
        }
    }

    /** Says where this code has failed. A failure of code that the build has compiled is an error in the workbook. */
    private RuntimeException error(Throwable thrown) {
        if (sources.isEmpty()) {
            return new IllegalStateException(thrown);
        }
        Fault fault = Failure.of(thrown).in(sources);
        return new BadInput(
                fault.about(fault.place().map(Place::file).orElse(sources.get(0).file())), thrown);
    }

    /** The place of the first mention of a method in the source of its class. */
    public Place placeOf(Method method) {
        String name = method.getDeclaringClass().getSimpleName();
        return sources.stream()
                .filter(source -> source.text().contains("class " + name))
                .findFirst()
                .map(source -> source.placeAt(source.text().indexOf(" " + method.getName() + "(")))
                .orElse(new Place(Path.of(name + ".java"), 0, 0));
    }

    private Object create(Class<?> type) {
        return call(() -> {
            try {
                return Program.instantiate(type);
            } catch (NoSuchMethodException e) {
                throw new BadInput(message("code.partNeedsConstructor", type.getSimpleName()));
            }
        });
    }
}
