package workbook.practice.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import workbook.text.Folder;

/** The Java and feature files of a kata's folder at one moment, by name. */
public record FolderSnapshot(SortedMap<String, byte[]> files, String stamp) {
    private static final int MOST_BYTES = 1 << 20;

    /** The Java and feature files in a folder, by name. */
    public static List<Path> filesIn(Path folder) {
        return Folder.list(folder, ".java", ".feature");
    }

    /** The stamp changes with every save, even one that changes no byte. A file past the size limit is left out. */
    public static FolderSnapshot of(Path folder) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        CRC32 stamp = new CRC32();
        for (Path file : FolderSnapshot.filesIn(folder)) {
            try {
                if (Files.size(file) <= MOST_BYTES) {
                    byte[] bytes = Files.readAllBytes(file);
                    files.put(file.getFileName().toString(), bytes);
                    stamp.update((file.getFileName() + " " + file.toFile().lastModified()).getBytes(UTF_8));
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
                files.put(
                        String.valueOf(Path.of(entry.getName()).getFileName()),
                        archive.getInputStream(entry).readAllBytes());
            }
        }
        return files;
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
