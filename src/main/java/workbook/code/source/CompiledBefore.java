package workbook.code.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.text.Bundle;

/**
 * Remembers the latest results of the compiler. The same files come again after an undo, or when only a feature has changed.
 * The launcher's build also stores the steps, generators and wrong solutions of our katas, which Maven cannot compile.
 */
public final class CompiledBefore {
    private static final int MOST_KEPT = 200;
    private static final Map<String, Map<String, byte[]>> CLASSES =
            Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
                private static final long serialVersionUID = 1L;

                @Override
                protected boolean removeEldestEntry(Map.Entry<String, Map<String, byte[]>> eldest) {
                    return size() > MOST_KEPT;
                }
            });

    private CompiledBefore() {}

    static Map<String, byte[]> orCompile(
            List<Path> classPath, List<Source> sources, Supplier<Map<String, byte[]>> compiler) {
        String key = Runtime.version() + " " + classPath.isEmpty()
                + sources.stream()
                        .map(source -> "\0" + source.compiledName() + "\0" + source.text())
                        .collect(Collectors.joining());
        Map<String, byte[]> classes = CLASSES.get(key);
        if (classes == null) {
            classes = Map.copyOf(
                    classPath.isEmpty() ? compiler.get() : stored(key).orElseGet(compiler));
            CLASSES.put(key, classes);
        }
        return classes;
    }

    /** Stores what has been compiled so far, beside the jar. */
    public static void store() throws IOException {
        for (var compiled : Map.copyOf(CLASSES).entrySet()) {
            Path whole = folderOf(compiled.getKey());
            Path folder = Files.createDirectories(whole.resolveSibling("unfinished"));
            for (var type : compiled.getValue().entrySet()) {
                Files.write(folder.resolve(type.getKey()), type.getValue());
            }
            Files.move(folder, whole);
        }
    }

    private static Optional<Map<String, byte[]>> stored(String key) {
        Map<String, byte[]> classes = new HashMap<>();
        try (Stream<Path> files = Files.list(folderOf(key))) {
            for (Path file : files.toList()) {
                classes.put(file.getFileName().toString(), Files.readAllBytes(file));
            }
            return Optional.of(classes);
        } catch (IOException notStored) {
            return Optional.empty();
        }
    }

    /** The name has the jar's time in it, so that the classes of another build are never taken. */
    private static Path folderOf(String key) {
        Path jar = Bundle.location();
        return jar.resolveSibling("kata.compiled")
                .resolve(jar.toFile().lastModified() + "-" + UUID.nameUUIDFromBytes(key.getBytes(UTF_8)));
    }
}
