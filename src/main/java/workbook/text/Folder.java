package workbook.text;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static workbook.text.Messages.message;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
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
                .filter(file -> isOutsidePractice(file, folder))
                .toList();
    }

    /** As {@link #filesOutsidePractice}, for some endings. A broken link is among them, so that its reader can report it. */
    public static List<Path> withEnding(Path folder, String... endings) {
        return filesAndLinks(folder, unreadable -> {}).stream()
                .filter(file -> Stream.of(endings).anyMatch(file.toString()::endsWith))
                .filter(file -> !TextFile.isPipeOrDevice(file) && isOutsidePractice(file, folder))
                .toList();
    }

    private static boolean isOutsidePractice(Path file, Path folder) {
        return !Files.isDirectory(
                folder.resolve(folder.relativize(file).getName(0)).resolve(".kata"));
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
                if (Files.isDirectory(entry, NOFOLLOW_LINKS)) {
                    found.addAll(walk(entry, warn, wanted));
                } else if (wanted.test(entry)) {
                    found.add(entry);
                }
            }
        } catch (IOException | UncheckedIOException e) {
            warn.accept(message("text.cannotReadFolder", folder));
        }
        return found;
    }

    /** The entries with one of these endings, by name. Editors and macOS keep hidden files with the same endings, so those are left out. */
    public static List<Path> list(Path folder, String... endings) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !file.getFileName().toString().startsWith(".")
                            && Stream.of(endings).anyMatch(file.toString()::endsWith)
                            && !TextFile.isPipeOrDevice(file))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException gone) {
            return List.of();
        }
    }

    /** The file that has these bytes already, or else a name that is free. A name that is taken gets a number. */
    public static Path placeFor(Path folder, String name, String ending, byte[] bytes) throws IOException {
        Path file = folder.resolve(name + ending);
        for (int number = 2;
                Files.exists(file, NOFOLLOW_LINKS)
                        && !(Files.isRegularFile(file) && Arrays.equals(Files.readAllBytes(file), bytes));
                number++) {
            file = folder.resolve(name + "-" + number + ending);
        }
        return file;
    }
}
