package workbook.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists what a folder holds, at any depth. */
public final class Folder {
    private Folder() {}

    /** In order of name, without hidden files, and without following links to folders, which may go round in circles. */
    public static List<Path> files(Path folder, Consumer<String> warn) {
        return walk(folder, warn, Files::isRegularFile);
    }

    /** A practice folder may lie inside a kata's folder, and its files are the learner's. */
    public static List<Path> filesOutsidePractice(Path folder) {
        return files(folder, unreadable -> {}).stream()
                .filter(file -> !Files.isDirectory(
                        folder.resolve(folder.relativize(file).getName(0)).resolve(".kata")))
                .toList();
    }

    /** As {@link #files}, with every link, even one to a folder or to nothing. */
    public static List<Path> filesAndLinks(Path folder, Consumer<String> warn) {
        return walk(folder, warn, entry -> Files.isRegularFile(entry) || Files.isSymbolicLink(entry));
    }

    private static List<Path> walk(Path folder, Consumer<String> warn, Predicate<Path> wanted) {
        List<Path> found = new ArrayList<>();
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                if (entry.getFileName().toString().startsWith(".")) {
                    continue;
                }
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    found.addAll(walk(entry, warn, wanted));
                } else if (wanted.test(entry)) {
                    found.add(entry);
                }
            }
        } catch (IOException | UncheckedIOException e) {
            warn.accept("Cannot read the folder " + folder + ". Check its permissions.");
        }
        return found;
    }
}
