package workbook.code.source;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Tells which files belong to a solution, and parses each of them only when it has changed. */
public final class PracticeFiles {
    private Optional<Path> root = Optional.empty();
    private Map<Source, JavaFile> parsed = new HashMap<>();

    public void setRoot(Path folder) {
        root = Optional.of(folder.toAbsolutePath().normalize());
    }

    /** Whether the file lies in a kata's folder of a practice folder. */
    public boolean holds(Path file) {
        Path above = file.toAbsolutePath().resolve("../..").normalize();
        return root.equals(Optional.of(above)) || Files.isDirectory(above.resolve(".kata"));
    }

    public FolderFiles around(Source main, Function<Source, JavaFile> parser) {
        Map<Source, JavaFile> before = parsed;
        Map<Source, JavaFile> now = new HashMap<>();
        parsed = now;
        return new FolderFiles(
                main,
                holds(main.file()),
                source -> now.computeIfAbsent(
                        source, any -> before.containsKey(source) ? before.get(source) : parser.apply(source)));
    }
}
