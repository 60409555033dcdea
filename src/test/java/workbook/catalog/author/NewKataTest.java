package workbook.catalog.author;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import workbook.cli.Prices;
import workbook.cli.Workbook;

/** A new kata harms nothing that is stored, whatever its name, and wherever its command stops. */
class NewKataTest {
    @TempDir
    Path dir;

    @Test
    void aKataMayBeCalledState() throws IOException {
        run("start", "blocks", "--test-first").exits(0);
        draft("state").exits(0);
        run("start", dir.resolve("state")).exits(0);
        Path mine = Workbook.write(dir.resolve("practice/state/Solution.java"), "work");
        run("reset", "state").exits(0);
        assertEquals("", run("undo", "state").exits(0).err());
        assertEquals("work", Files.readString(mine));
        assertTrue(Files.readString(dir.resolve("practice/.kata/state")).contains("test-first.blocks=true"));
    }

    @Test
    void copiesThatLieInThePlaceOfTheStateFileAreMovedAndStillComeBack() throws IOException {
        Prices.kata(dir.resolve("state"));
        Path records = Files.createDirectories(dir.resolve("practice/.kata/state"));
        Workbook.write(records.resolve("folder"), "../state\n");
        Workbook.write(records.resolve("Solution.100.bak"), "work");
        Path mine = Workbook.write(
                Files.createDirectory(dir.resolve("practice/state")).resolve("Solution.java"), "later");
        assertEquals("", run("undo", "state").exits(0).err());
        assertEquals("work", Files.readString(mine));
    }

    @Test
    void thePracticeFolderIsNoPlaceForAKata() {
        draft("practice").exits(2).warns("is in the practice folder");
    }

    @Test
    void theSameCommandGoesOnAfterAKill() throws IOException {
        Path draft = Files.createDirectory(dir.resolve(".prices.draft"));
        Workbook.write(draft.resolve("limits.txt"), "half a fi");
        draft("prices").exits(0).says(": sound");
        assertFalse(Files.exists(draft));
        draft("prices").exits(2).warns("already exists");

        // In a folder that was there before, the reference is the last file to arrive.
        Files.delete(dir.resolve("prices/Reference.java"));
        draft("prices").exits(0).says(": sound");
    }

    private Workbook.Result draft(String name) {
        return run(
                "new",
                dir.resolve(name),
                "--from",
                Workbook.write(dir.resolve("Right.java"), Prices.FAST),
                "--examples",
                Workbook.write(dir.resolve("table.txt"), Prices.TABLE));
    }

    private Workbook.Result run(Object... args) {
        return Workbook.alone(Stream.concat(Stream.of(args), Stream.of("--dir", dir.resolve("practice")))
                .toArray());
    }
}
