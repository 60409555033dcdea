package workbook.practice.watch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.practice.folder.FolderSnapshot;
import workbook.text.Folder;
import workbook.text.TextFile;
import workbook.text.Windows;

/**
 * Reports each save of a file that can change a verdict: in the learner's folder, or among the kata's own files.
 *
 * <p>A file event only wakes it; the files' contents decide whether there was a save. It also looks a few times a
 * second, because some file systems send no events, and none comes for the target of a link.
 */
public final class Saves implements AutoCloseable {
    private static final int POLL_MILLIS = 250;
    /** A save is reported once the files have stayed the same for this long. */
    private static final int SETTLE_MILLIS = 4;

    /** An editor may empty a file or move it away before it writes the new text. */
    private static final int PATIENCE_MILLIS = 250;

    private static final int MOST_BYTES = 1 << 20;

    /** Code and features, also with a wrong ending, and the data that tests read. An editor's backups have other endings. */
    private static final Pattern MATTERS =
            Pattern.compile("(?is).*\\.(java|kt|groovy|scala|features?|gherkin|txt|csv|tsv|json|properties)");

    private final Path folder;
    private final Supplier<List<Path>> kataFiles;
    private final Thread watcher;
    private final FolderEvents events;
    private final Map<Path, Version> lastRead = new HashMap<>();
    private Map<Path, Version> reported;

    private record Version(long time, long length, int hash) {}

    /** Reports, on another thread, the saves that come after this returns. */
    public Saves(Path folder, Supplier<List<Path>> kataFiles, Runnable onSave) {
        this(folder, kataFiles, Duration.ofMillis(POLL_MILLIS), onSave);
    }

    Saves(Path folder, Supplier<List<Path>> kataFiles, Duration poll, Runnable onSave) {
        this.kataFiles = kataFiles;
        this.folder = folder;
        this.events = new FolderEvents(folder);
        this.reported = look();
        this.watcher = new Thread(() -> watch(poll, onSave), "saves");
        watcher.setDaemon(true);
        watcher.start();
    }

    @Override
    public void close() {
        watcher.interrupt();
        try {
            watcher.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void watch(Duration poll, Runnable onSave) {
        try (events) {
            while (true) {
                events.await(poll).forEach(lastRead::remove);
                Map<Path, Version> now = settled(look());
                if (!now.equals(reported)) {
                    reported = now;
                    onSave.run();
                }
            }
        } catch (InterruptedException | IOException closed) {
            // Nothing is left to do.
        }
    }

    /** Waits until the editor has finished writing, and returns the files as they are then. */
    private Map<Path, Version> settled(Map<Path, Version> first) throws InterruptedException {
        Map<Path, Version> previous = first;
        long changedAt = System.nanoTime();
        while (!previous.equals(reported)) {
            Thread.sleep(SETTLE_MILLIS);
            Map<Path, Version> now = look();
            if (!now.equals(previous)) {
                previous = now;
                changedAt = System.nanoTime();
            } else if (isWhole(now) || millisSince(changedAt) > PATIENCE_MILLIS) {
                break;
            }
        }
        return previous;
    }

    private boolean isWhole(Map<Path, Version> now) {
        return reported.entrySet().stream()
                .allMatch(before -> now.containsKey(before.getKey())
                        && (now.get(before.getKey()).length() > 0
                                || before.getValue().length() == 0));
    }

    private Map<Path, Version> look() {
        Map<Path, Version> versions = new HashMap<>();
        Stream.of(FolderSnapshot.filesIn(folder), Folder.files(folder, gone -> {}), kataFiles.get())
                .flatMap(List::stream)
                .filter(file -> MATTERS.matcher(file.toString()).matches() && !TextFile.isPipeOrDevice(file))
                .distinct()
                .forEach(file -> versions.put(file, version(file)));
        return versions;
    }

    private Version version(Path file) {
        try {
            BasicFileAttributes about = Files.readAttributes(file, BasicFileAttributes.class);
            long time = about.lastModifiedTime().to(TimeUnit.MICROSECONDS);
            Version last = lastRead.get(file);
            // On Windows no editor can replace a file while it is open here, so it is read only after it has changed.
            if (Windows.IS_THIS_SYSTEM && last != null && last.time() == time && last.length() == about.size()) {
                return last;
            }
            try (InputStream in = Files.newInputStream(file)) {
                Version now = new Version(time, about.size(), Arrays.hashCode(in.readNBytes(MOST_BYTES)));
                lastRead.put(file, now);
                return now;
            }
        } catch (IOException goneOrLocked) {
            return new Version(0, 0, 0);
        }
    }

    private static long millisSince(long nanoTime) {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - nanoTime);
    }
}
