package workbook.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Lists what a folder holds, at any depth. */
public final class Folder {
    private Folder() {}

    /** In order of name, without hidden files, and without following links to folders, which may go round in circles. */
    public static List<Path> files(Path folder, Consumer<String> warn) {
        List<Path> found = new ArrayList<>();
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                if (entry.getFileName().toString().startsWith(".")) {
                    continue;
                }
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    found.addAll(files(entry, warn));
                } else if (Files.isRegularFile(entry)) {
                    found.add(entry);
                }
            }
        } catch (IOException | UncheckedIOException e) {
            warn.accept("Cannot read the folder " + folder + ". Check its permissions.");
        }
        return found;
    }
}
