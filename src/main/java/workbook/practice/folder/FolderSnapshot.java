package workbook.practice.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import workbook.text.Folder;

/** The Java and feature files of a kata's folder at one moment, by name. */
public record FolderSnapshot(SortedMap<String, byte[]> files, String stamp) {
    private static final int MOST_BYTES = 1 << 20;

    /** The Java and feature files in a folder, at any depth. */
    public static List<Path> filesIn(Path folder) {
        return Folder.withEnding(folder, ".java", ".feature");
    }

    /** A file's path inside the folder, which is the same on every system. */
    static String nameOf(Path file, Path folder) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }

    /** The stamp changes with every save, even one that changes no byte. A file past the size limit is left out. */
    public static FolderSnapshot of(Path folder) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        CRC32 stamp = new CRC32();
        for (Path file : filesIn(folder)) {
            try {
                if (Files.size(file) <= MOST_BYTES) {
                    byte[] bytes = Files.readAllBytes(file);
                    files.put(nameOf(file, folder), bytes);
                    stamp.update((nameOf(file, folder) + " " + file.toFile().lastModified()).getBytes(UTF_8));
                    stamp.update(bytes);
                }
            } catch (IOException goneOrLocked) {
                // The run says what is wrong with it.
            }
        }
        return new FolderSnapshot(files, Long.toHexString(stamp.getValue()));
    }

    static SortedMap<String, byte[]> unzip(Path zip) throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        try (ZipFile archive = new ZipFile(zip.toFile())) {
            for (ZipEntry entry : archive.stream().toList()) {
                Path name = Path.of(entry.getName()).normalize();
                if (name.getRoot() != null || name.startsWith("..")) {
                    throw new ZipException(entry.getName());
                }
                files.put(entry.getName(), archive.getInputStream(entry).readAllBytes());
            }
        }
        return files;
    }

    static Map<String, Long> checksums(Path zip) throws IOException {
        try (ZipFile archive = new ZipFile(zip.toFile())) {
            return archive.stream().collect(Collectors.toMap(ZipEntry::getName, ZipEntry::getCrc, (one, other) -> one));
        }
    }

    byte[] zipped() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    boolean holdsJust(Map<String, byte[]> others) {
        return files.keySet().equals(others.keySet())
                && files.entrySet().stream()
                        .allMatch(file -> Arrays.equals(file.getValue(), others.get(file.getKey())));
    }
}
