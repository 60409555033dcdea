package workbook.practice.folder;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A copy of a practice folder that a release has stored. */
record StoredFolder(Path stored, Path dir) {
    static StoredFolder copy(String name, Path dir) throws IOException {
        StoredFolder folder = new StoredFolder(Path.of("src/test/resources", name), dir);
        for (Path file : folder.files()) {
            Files.createDirectories(dir.resolve(file).getParent());
            Files.copy(folder.stored.resolve(file), dir.resolve(file));
        }
        return folder;
    }

    /** A remembered pass may be replaced, because it was about the kata as that release had it. */
    void assertUnchanged() throws IOException {
        for (Path file : files()) {
            if (file.endsWith("state")) {
                assertEquals(withoutPasses(stored.resolve(file)), withoutPasses(dir.resolve(file)));
            } else {
                assertSame(file.toString(), file.toString());
            }
        }
    }

    void assertSame(String storedFile, String file) throws IOException {
        assertEquals(-1, Files.mismatch(stored.resolve(storedFile), dir.resolve(file)), file);
    }

    private static List<String> withoutPasses(Path state) throws IOException {
        return Files.readAllLines(state).stream()
                .filter(line -> !line.startsWith("checked."))
                .toList();
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.walk(stored)) {
            return files.filter(Files::isRegularFile).map(stored::relativize).toList();
        }
    }
}
