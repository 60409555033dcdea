package workbook.practice;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Reports each save of a Java or feature file in one folder.
 *
 * <p>It reads the files over and over, where it could wait for events. That is the one way that works for every
 * editor and file system: some send no events, and some keep times only to the second.
 */
public final class Saves implements AutoCloseable {
    private static final int PAUSE_MILLIS = 8;

    /** An editor may empty a file or move it away before it writes the new text. */
    private static final int PATIENCE_MILLIS = 250;

    private static final int MOST_BYTES = 1 << 20;

    private final Path folder;
    private final Thread watcher;
    private Map<Path, Version> reported;

    private record Version(long time, int length, int hash) {}

    /** Reports, on another thread, the saves that come after this returns. */
    public Saves(Path folder, Runnable onSave) {
        this.folder = folder;
        this.reported = look();
        this.watcher = new Thread(() -> watch(onSave), "saves");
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

    private void watch(Runnable onSave) {
        Map<Path, Version> previous = reported;
        long changedAt = 0;
        try {
            while (true) {
                long start = System.nanoTime();
                Map<Path, Version> now = look();
                if (!now.equals(previous)) {
                    changedAt = start;
                } else if (!now.equals(reported) && (isWhole(now) || millisSince(changedAt) > PATIENCE_MILLIS)) {
                    reported = now;
                    onSave.run();
                }
                previous = now;
                // On a slow file system, looking takes no more than a tenth of the time.
                Thread.sleep(Math.min(500, Math.max(PAUSE_MILLIS, 9 * millisSince(start))));
            }
        } catch (InterruptedException closed) {
            // Nothing is left to do.
        }
    }

    private boolean isWhole(Map<Path, Version> now) {
        return reported.entrySet().stream()
                .allMatch(before -> now.containsKey(before.getKey())
                        && (now.get(before.getKey()).length() > 0
                                || before.getValue().length() == 0));
    }

    private Map<Path, Version> look() {
        Map<Path, Version> versions = new HashMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            files.filter(Saves::isTheLearners).forEach(file -> versions.put(file, version(file)));
        } catch (IOException | UncheckedIOException gone) {
            // The folder may come back.
        }
        return versions;
    }

    private static boolean isTheLearners(Path file) {
        String name = file.getFileName().toString();
        return !name.startsWith(".") && (name.endsWith(".java") || name.endsWith(".feature"));
    }

    private static Version version(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            long time = Files.getLastModifiedTime(file).to(TimeUnit.MICROSECONDS);
            byte[] bytes = in.readNBytes(MOST_BYTES);
            return new Version(time, bytes.length, Arrays.hashCode(bytes));
        } catch (IOException goneOrLocked) {
            return new Version(0, 0, 0);
        }
    }

    private static long millisSince(long nanoTime) {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - nanoTime);
    }
}
