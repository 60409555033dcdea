package workbook.practice.watch;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import workbook.text.Folder;

/** Waits for the system to report a change in a folder or below it. Where the system cannot do that, it only waits. */
final class FolderEvents implements AutoCloseable {
    private final Path folder;
    private @Nullable WatchService service;
    private final Map<Path, WatchKey> keys = new HashMap<>();

    FolderEvents(Path folder) {
        this.folder = folder;
        try {
            service = folder.getFileSystem().newWatchService();
        } catch (IOException tooManyWatchers) {
            // Then every wait lasts its whole time.
        }
        register(folder);
    }

    /** Returns at the next change, or after {@code longest}, with the files that the system has named. */
    List<Path> await(Duration longest) throws InterruptedException {
        if (service == null) {
            Thread.sleep(longest.toMillis());
            return List.of();
        }
        List<Path> changed = new ArrayList<>();
        WatchKey signalled = service.poll(longest.toMillis(), TimeUnit.MILLISECONDS);
        if (signalled != null) {
            for (WatchEvent<?> event : signalled.pollEvents()) {
                if (event.context() instanceof Path name) {
                    changed.add(((Path) signalled.watchable()).resolve(name));
                }
            }
            signalled.reset();
        }
        register(folder);
        return changed;
    }

    @Override
    public void close() throws IOException {
        if (service != null) {
            service.close();
        }
    }

    /** A folder that was deleted and made again needs a new key. */
    private void register(Path top) {
        try {
            WatchKey key = keys.get(top);
            if (service != null && (key == null || !key.isValid())) {
                keys.put(top, top.register(service, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY));
            }
        } catch (IOException gone) {
            // The folder may come back.
        }
        Folder.list(top, "").stream()
                .filter(entry -> Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS))
                .forEach(this::register);
    }
}
