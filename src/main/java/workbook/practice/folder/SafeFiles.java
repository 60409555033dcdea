package workbook.practice.folder;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;
import static workbook.text.Messages.message;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.Stream;
import workbook.text.BadInput;
import workbook.text.Windows;
import workbook.text.WriteFailure;

/** Writing that a kill, a full disk or a second workbook cannot leave half done. */
public final class SafeFiles {
    private static final int TRIES = 100;
    private static final Duration PAUSE = Duration.ofMillis(20);

    private SafeFiles() {}

    public interface Change<T> {
        T make() throws IOException;
    }

    /** Makes a change in a practice folder while no other workbook can. */
    public static <T> T locked(PracticeFolder folder, Change<T> change) throws IOException {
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
        replace(file, new ByteArrayInputStream(bytes), file);
    }

    /** The file gets the permissions of {@code model}, if that exists. */
    private static void replace(Path file, InputStream bytes, Path model) throws IOException {
        Path draft = file.resolveSibling("." + file.getFileName() + ".draft");
        try {
            Files.deleteIfExists(draft); // a kill may have left one that is read-only
            try (OutputStream out = Files.newOutputStream(draft, CREATE, WRITE, SYNC)) {
                bytes.transferTo(out);
            }
            if (Files.exists(model) && Files.getFileAttributeView(model, PosixFileAttributeView.class) != null) {
                try {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(model));
                } catch (FileSystemException noPermissionsHere) {
                    // Some shared folders and memory sticks have none.
                }
            }
            move(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** As {@link #replace}, with the bytes and the permissions of another file. */
    static void copy(Path from, Path to) throws IOException {
        try (InputStream bytes = Files.newInputStream(from)) {
            replace(to, bytes, from);
        }
    }

    /**
     * Copies files from under {@code from} into a new folder, which appears whole or not at all. A link is copied as a link.
     * But where the caller is about to write through it, the copy must hold what is behind it.
     */
    static Path copyInto(Path target, Path from, List<Path> files, Predicate<Path> writtenThrough) throws IOException {
        Path draft = target.resolveSibling(".draft");
        deleteTree(draft);
        Files.createDirectories(draft);
        for (Path file : files) {
            Path copy = draft.resolve(from.relativize(file));
            Files.createDirectories(copy.getParent());
            if (Files.isSymbolicLink(file) && !(writtenThrough.test(file) && Files.isRegularFile(file))) {
                Files.copy(file, copy, NOFOLLOW_LINKS);
            } else {
                copy(file, copy);
            }
        }
        return move(draft, target);
    }

    /** Brings one of those copies back. What is in its place must have been copied. */
    static void restore(Path copy, Path file) throws IOException {
        Files.createDirectories(file.getParent());
        if (Files.isSymbolicLink(copy) || Files.isDirectory(file, NOFOLLOW_LINKS)) {
            delete(file);
        }
        if (Files.isSymbolicLink(copy)) {
            Files.copy(copy, file, NOFOLLOW_LINKS);
        } else {
            copy(copy, Files.exists(file) ? file.toRealPath() : file);
        }
    }

    /** The folder leaves its name first, so that a kill cannot leave half of it there. */
    static void discard(Path folder) throws IOException {
        Path draft = folder.resolveSibling(".draft");
        deleteTree(draft);
        deleteTree(move(folder, draft));
    }

    /** As {@link #replace}, for a learner's file: a link stays a link. */
    static void replaceTheirs(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.getParent());
        replace(Files.exists(file) ? file.toRealPath() : file, bytes);
    }

    /** Renames in one step, and replaces a file that has the new name. */
    static Path move(Path from, Path to) throws IOException {
        return patiently(() -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
    }

    static void delete(Path file) throws IOException {
        patiently(() -> Files.deleteIfExists(file));
    }

    /** Windows refuses the change while any program has the file open. A watcher or a virus scanner soon closes it. */
    private static <T> T patiently(Change<T> change) throws IOException {
        for (int tries = Windows.IS_THIS_SYSTEM ? TRIES : 1; tries > 1; tries--) {
            try {
                return change.make();
            } catch (FileSystemException refused) {
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
        return change.make();
    }

    public static void deleteTree(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    delete(file);
                }
            }
        }
    }

    /** As {@link #locked}, and says what to do if a write fails. {@code failed} is the start of that sentence, such as "Cannot reset FILE". */
    static <T> T changing(PracticeFolder folder, String failed, Change<T> change) {
        try {
            return locked(folder, change);
        } catch (IOException e) {
            WriteFailure failure = new WriteFailure(e);
            throw new BadInput(message("practice.failedWithoutLoss", failed, failure.cause()) + " "
                    + failure.advice(message("practice.makeWritable", folder.root())));
        }
    }
}
