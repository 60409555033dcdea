package workbook.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.apiguardian.api.API;
import workbook.contract.Kata;

/** The files that ship with the workbook, under the names they have in the repository. */
public final class Bundle {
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

    /** A copy of the jar that lasts until this JVM ends; or else {@link #location}, if none can be made. */
    @API(status = INTERNAL)
    public static Path temporaryCopy() {
        if (!Files.isRegularFile(location())) {
            return location();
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
    @API(status = INTERNAL)
    public static List<Path> withLibraries(Path ourClasses) {
        Stream<Path> running = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> Path.of(entry).toAbsolutePath().normalize())
                .filter(entry -> !entry.equals(location()));
        return Stream.concat(Stream.of(ourClasses), running).toList();
    }

    /** The clone that this was built in, if the current folder is inside it; or else the current folder. */
    public static Path home() {
        Path here = Path.of("").toAbsolutePath();
        Path clone = location().resolve("../..").normalize();
        boolean inside = here.startsWith(clone) && Files.isDirectory(clone.resolve("katas"));
        return inside ? here.relativize(clone) : Path.of("");
    }

    /** The file of which the jar has a copy, if the jar still lies where it was built. */
    public static Optional<Path> inTheClone(String name) {
        return Stream.of(home(), location().resolve("../..").normalize())
                .map(folder -> folder.resolve(name))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    public static String read(String name) {
        return new String(bytes(name), UTF_8);
    }

    /** The source of a kata's reference, in the starter's package. */
    public static String reference(Kata<?> kata) {
        return new KataFiles(kata).referenceText();
    }

    public static byte[] bytes(String name) {
        try (InputStream in = Bundle.class.getResourceAsStream("/" + name)) {
            return Objects.requireNonNull(in, name).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static boolean has(String name) {
        return Bundle.class.getResource("/" + name) != null;
    }

    /** The names of the files under {@code folder} that have this ending, sorted. A missing folder holds none. */
    public static List<String> list(String folder, String ending) {
        // Under Maven or an IDE, several entries of the class path may have this folder.
        return Bundle.class
                .getClassLoader()
                .resources(folder)
                .flatMap(url -> listAt(url, folder, ending).stream())
                .distinct()
                .sorted()
                .toList();
    }

    private static List<String> listAt(URL url, String folder, String ending) {
        try {
            if (url.openConnection() instanceof JarURLConnection jar) {
                return matching(jar.getJarFile().stream().map(ZipEntry::getName), folder, ending);
            }
            Path top = Path.of(url.toURI());
            try (Stream<Path> files = Files.walk(top)) {
                return matching(
                        files.map(file ->
                                folder + "/" + top.relativize(file).toString().replace(File.separatorChar, '/')),
                        folder,
                        ending);
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("Cannot list " + url, e);
        }
    }

    private static List<String> matching(Stream<String> names, String folder, String ending) {
        String prefix = folder + "/";
        return names.filter(name -> name.startsWith(prefix) && name.endsWith(ending))
                .toList();
    }
}
