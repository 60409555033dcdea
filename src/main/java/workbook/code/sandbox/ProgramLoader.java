package workbook.code.sandbox;

import java.io.File;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.Evidence;
import workbook.code.Fault;
import workbook.code.Reason;

/** Loads some {@link Classes}. Those that see nothing of the workbook can still call {@link Fuel} and {@link Observer}. */
final class ProgramLoader extends ClassLoader {
    /** Tells the frames of these classes from the others in a stack trace. */
    static final String NAME = "learner";

    private final Map<String, byte[]> classes;
    private final String resources;

    ProgramLoader(Classes loaded) {
        super(
                NAME,
                loaded.sees() == Classes.Sees.NOTHING
                        ? ClassLoader.getPlatformClassLoader()
                        : Program.class.getClassLoader());
        this.classes = loaded.bytes();
        this.resources = loaded.resources();
        setDefaultAssertionStatus(loaded.sees() == Classes.Sees.LIBRARIES);
    }

    /** Theirs come first, since under Maven the class path has an older build of the same classes. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!classes.containsKey(name)) {
            return name.equals(Fuel.class.getName())
                    ? Fuel.class
                    : name.equals(Observer.class.getName()) ? Observer.class : super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> known = findLoadedClass(name);
            return known != null ? known : findClass(name);
        }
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

    /** The learner's folder stands for their package, and also for the top of the class path. For Maven, the top is the folder above. */
    @Override
    protected @Nullable URL findResource(String name) {
        if (resources.isEmpty()) {
            return null;
        }
        Stream<String> inPackage = classes.keySet().stream()
                .map(type -> type.substring(0, type.lastIndexOf('.') + 1).replace('.', '/'))
                .filter(name::startsWith)
                .map(prefix -> name.substring(prefix.length()));
        Optional<File> file = Stream.concat(inPackage, Stream.of(name, "../" + name, "src/test/resources/" + name))
                .map(path -> new File(resources, path))
                .filter(File::isFile)
                .findFirst();
        try {
            return file.isEmpty() ? null : file.get().toURI().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected Enumeration<URL> findResources(String name) {
        return Collections.enumeration(Stream.ofNullable(findResource(name)).toList());
    }
}
