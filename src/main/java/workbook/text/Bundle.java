package workbook.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;

/** The files that ship with the workbook, under the names they have in the repository. */
public final class Bundle {
    /** The names under each top folder. Going through the jar for them takes milliseconds. */
    private static final Map<String, List<String>> LISTED = new ConcurrentHashMap<>();

    private static final Map<JarFile, List<String>> IN_JARS = new ConcurrentHashMap<>();

    private Bundle() {}

    /** The jar, or the folder of classes that Maven and IDEs run from. */
    public static Path location() {
        try {
            return Path.of(Bundle.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /**
     * {@link #location}, under the name that this JVM was given. A second JVM can open it by that name too. It cannot open
     * the full path on an English Windows, if a folder in it has a Korean name.
     */
    public static Path locationAsGiven() {
        return givenClassPath().filter(Bundle::isOurs).findFirst().orElseGet(Bundle::location);
    }

    /** A copy of the jar that lasts until this JVM ends; or else the jar itself, if none can be made or none is needed. */
    public static Path temporaryCopy() {
        // Windows lets nobody replace a jar that is in use.
        if (Windows.IS_THIS_SYSTEM || !Files.isRegularFile(location())) {
            return locationAsGiven();
        }
        try {
            Path copy = Files.createTempFile("kata-", ".jar");
            copy.toFile().deleteOnExit();
            return Files.write(copy, Files.readAllBytes(location()));
        } catch (IOException noRoom) {
            return location();
        }
    }

    /** A class path with our classes and our libraries. The jar holds both; Maven and IDEs keep the libraries apart. */
    public static List<Path> withLibraries(Path ourClasses) {
        return Stream.concat(givenClassPath().map(entry -> isOurs(entry) ? ourClasses : entry), Stream.of(ourClasses))
                .distinct()
                .toList();
    }

    private static Stream<Path> givenClassPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.isEmpty())
                .map(Path::of);
    }

    private static boolean isOurs(Path entry) {
        try {
            return Files.isSameFile(entry, location());
        } catch (IOException missing) {
            return false;
        }
    }

    /** The clone that this was built in, if the current folder is inside it; or else the current folder. */
    public static Path home() {
        Path here = Path.of("").toAbsolutePath();
        return theClone().filter(here::startsWith).map(here::relativize).orElse(Path.of(""));
    }

    /** The clone that this was built in. Maven builds in its folder target, and a profile one folder deeper. */
    public static Optional<Path> theClone() {
        Path above = location().resolve("../..").normalize();
        return Stream.of(above, above.endsWith("target") ? above.resolveSibling("") : above)
                .filter(folder -> Files.isDirectory(folder.resolve("katas")))
                .findFirst();
    }

    /** The file of which the jar has a copy, if the jar still lies where it was built. */
    public static Optional<Path> inTheClone(String name) {
        return Stream.concat(Stream.of(home()), theClone().stream())
                .map(folder -> folder.resolve(name))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /** A path that opens one of these files from the current folder. Without a clone, it leads to a temporary copy. */
    public static Path onDisk(String name) {
        return inTheClone(name).orElseGet(() -> {
            byte[] bytes = bytes(name);
            // The name follows from the content, so every run shares one copy and none has to be replaced.
            Path copy = Path.of(
                    System.getProperty("java.io.tmpdir"), "kata-" + Integer.toHexString(Arrays.hashCode(bytes)), name);
            try {
                Files.createDirectories(copy.getParent());
                return Files.write(copy, bytes, StandardOpenOption.CREATE_NEW);
            } catch (IOException e) {
                return Files.isRegularFile(copy) ? copy : Path.of(name);
            }
        });
    }

    public static String read(String name) {
        return new String(bytes(name), UTF_8);
    }

    public static byte[] bytes(String name) {
        try (InputStream in = Bundle.class.getResourceAsStream("/" + name)) {
            return Objects.requireNonNull(in, name).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static byte[] classBytes(String className) {
        return bytes(className.replace('.', '/') + ".class");
    }

    public static boolean hasClass(String className) {
        return has(className.replace('.', '/') + ".class");
    }

    public static boolean has(String name) {
        return Bundle.class.getResource("/" + name) != null;
    }

    /** The names of the files under {@code folder} that have this ending, sorted. A missing folder holds none. */
    public static List<String> list(String folder, String ending) {
        // Under Maven or an IDE, several entries of the class path may have the folder.
        List<String> all = LISTED.computeIfAbsent(
                folder.replaceFirst("/.*", ""),
                top -> Bundle.class
                        .getClassLoader()
                        .resources(top)
                        .flatMap(url -> listAt(url, top).stream())
                        .distinct()
                        .sorted()
                        .toList());
        return all.stream()
                .filter(name -> name.startsWith(folder + "/") && name.endsWith(ending))
                .toList();
    }

    private static List<String> resourcesIn(JarFile jar) {
        return jar.stream()
                .map(ZipEntry::getName)
                .filter(name -> !name.endsWith(".class"))
                .toList();
    }

    private static List<String> listAt(URL url, String folder) {
        try {
            if (url.openConnection() instanceof JarURLConnection jar) {
                return IN_JARS.computeIfAbsent(jar.getJarFile(), Bundle::resourcesIn);
            }
            Path top = Path.of(url.toURI());
            try (Stream<Path> files = Files.walk(top)) {
                return files.map(file ->
                                folder + "/" + top.relativize(file).toString().replace(File.separatorChar, '/'))
                        .toList();
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("Cannot list " + url, e);
        }
    }
}
