package workbook.practice.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import workbook.catalog.Catalog;
import workbook.kata.Kata;
import workbook.text.BadInput;
import workbook.text.TextFile;

/** Remembers where the folder of a started kata lies. {@code file} is the record that holds the path. */
public record FolderLink(String id, Path folder, Path file) {
    private static final String NAME = "folder";

    /** Adds the started folders to the catalog, and reads none of their files. A kata whose practice files are deleted is forgotten. */
    public static Catalog addAll(PracticeFolder practice, Catalog catalog) {
        practice.makeRoomForTheState();
        Stream.ofNullable(practice.root().toFile().list())
                .flatMap(Stream::of)
                .sorted()
                .filter(id -> Files.isDirectory(practice.root().resolve(id)))
                .flatMap(id -> read(practice, id).stream())
                .forEach(link -> catalog.addStarted(link.id, link.folder, link.file + ":1"));
        return catalog;
    }

    /** A folder near the practice folder is stored relative to it, so that the two can move together. */
    static void write(PracticeFolder practice, Kata kata) throws IOException {
        if (kata.files().folder().isEmpty()) {
            return;
        }
        Path folder = absolute(kata.files().folder().get());
        if (read(practice, kata.id())
                .filter(link -> absolute(link.folder).equals(folder))
                .isPresent()) {
            return;
        }
        Path root = absolute(practice.root());
        Path stored = folder.startsWith(root.resolve("..").normalize()) ? root.relativize(folder) : folder;
        SafeFiles.locked(practice, () -> {
            SafeFiles.replace(
                    Files.createDirectories(practice.records(kata)).resolve(NAME),
                    (stored.toString().replace(File.separatorChar, '/') + "\n").getBytes(UTF_8));
            return true;
        });
    }

    private static Optional<FolderLink> read(PracticeFolder practice, String id) {
        Path file = practice.records(id).resolve(NAME);
        try {
            Path folder = absolute(
                    practice.root().resolve(TextFile.readAsPasted(file, 1).strip()));
            Path here = absolute(Path.of(""));
            boolean isBelow = folder.startsWith(here) && !folder.equals(here);
            return Optional.of(new FolderLink(id, isBelow ? here.relativize(folder) : folder, file));
        } catch (BadInput | InvalidPathException noLink) {
            return Optional.empty();
        }
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
