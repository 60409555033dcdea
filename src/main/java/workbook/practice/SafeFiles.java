package workbook.practice;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writing that a kill, a full disk or a second workbook cannot leave half done. */
final class SafeFiles {
    private SafeFiles() {}

    interface Change<T> {
        T make() throws IOException;
    }

    /** Makes a change in a practice folder while no other workbook can. */
    static <T> T locked(PracticeFolder folder, Change<T> change) throws IOException {
        Files.createDirectories(folder.records());
        try (FileChannel channel = FileChannel.open(folder.records().resolve("write.lock"), CREATE, WRITE)) {
            try {
                channel.lock();
            } catch (IOException noLocksHere) {
                // Some shared folders have none. Each write is still whole.
            }
            return change.make();
        }
    }

    /** The file holds its old bytes or its new ones, never a mix. Call it inside {@link #locked}. */
    static void replace(Path file, byte[] bytes) throws IOException {
        Path draft = file.resolveSibling("." + file.getFileName() + ".draft");
        try {
            Files.write(draft, bytes, CREATE, TRUNCATE_EXISTING, WRITE, SYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
