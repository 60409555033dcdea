package workbook.practice.watch;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;
import workbook.practice.folder.PracticeFolder;

/** Lets a watcher tell that another has the same folder open. The system frees it however a watcher ends. */
final class WatchLock implements AutoCloseable {
    private @Nullable FileChannel channel;
    private boolean heldByAnother;

    WatchLock(PracticeFolder folder) {
        try {
            channel = FileChannel.open(folder.records().resolve("watch.lock"), CREATE, WRITE);
            heldByAnother = channel.tryLock() == null;
        } catch (IOException readOnly) {
            // Then it cannot be told, and two watchers can do no harm there.
        }
    }

    boolean isHeldByAnother() {
        return heldByAnother;
    }

    @Override
    public void close() {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
