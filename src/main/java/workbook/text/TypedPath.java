package workbook.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Finds the file that someone means. BaekjoonHub puts U+2005 in its names where people see, and type, a space. */
public final class TypedPath {
    private TypedPath() {}

    /** The path as it was typed, unless that does not exist and exactly one that looks the same does. */
    public static Path find(String typed) {
        Path path = Path.of(typed);
        if (Files.exists(path) || !typed.contains(" ")) {
            return path;
        }
        List<Path> found = List.of(Objects.requireNonNullElse(path.getRoot(), Path.of("")));
        for (Path name : path) {
            found = found.stream()
                    .flatMap(folder -> lookingLike(name, folder).stream())
                    .toList();
        }
        return found.size() == 1 ? found.get(0) : path;
    }

    private static List<Path> lookingLike(Path name, Path folder) {
        if (!name.toString().contains(" ")) {
            return Stream.of(folder.resolve(name)).filter(Files::exists).toList();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> looks(entry.getFileName()).equals(looks(name)))
                    .toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    private static String looks(Path name) {
        return TextFile.plain(name.toString());
    }
}
