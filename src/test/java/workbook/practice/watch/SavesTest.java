package workbook.practice.watch;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.write;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("try") // the saves arrive through the semaphore
class SavesTest {
    private static final Duration NEVER = Duration.ofDays(1);

    @TempDir
    Path dir;

    private final Semaphore saves = new Semaphore(0);

    @Test
    @EnabledOnOs(
            value = {OS.LINUX, OS.WINDOWS},
            disabledReason = "Java gets no file events elsewhere")
    void aFileEventIsEnough() throws Exception {
        try (Saves watching = new Saves(dir, List::of, NEVER, saves::release)) {
            write(dir.resolve("Solution.java"), "class A {}");
            assertSaved();
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link takes special rights")
    void pollingFindsASaveThatSendsNoEvent() throws Exception {
        Path target = write(dir.resolve("Elsewhere.java"), "class A {}");
        Path folder = Files.createDirectory(dir.resolve("blocks"));
        Files.createSymbolicLink(folder.resolve("Solution.java"), target);
        try (Saves watching = new Saves(folder, List::of, saves::release)) {
            write(target, "class B {}");
            assertSaved();
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows keeps a deleted folder for as long as it is watched")
    void aFolderMayGoAndComeBack() throws Exception {
        Path folder = Files.createDirectory(dir.resolve("blocks"));
        Path file = write(folder.resolve("Solution.java"), "class A {}");
        try (Saves watching = new Saves(folder, List::of, saves::release)) {
            Files.delete(file);
            Files.delete(folder);
            assertSaved();
            Files.createDirectory(folder);
            write(file, "class B {}");
            assertSaved();
        }
    }

    private void assertSaved() throws InterruptedException {
        assertTrue(saves.tryAcquire(30, TimeUnit.SECONDS));
    }
}
