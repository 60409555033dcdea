package workbook.practice.folder;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import workbook.cli.Workbook;

class NothingIsLostTest {
    @TempDir
    Path dir;

    private Path file;
    private Path state;

    @BeforeEach
    void start() {
        kata("start", "blocks").exits(0);
        file = dir.resolve("blocks/Solution.java");
        state = dir.resolve(".kata/state");
    }

    @Test
    void undoRestoresEachResetByteForByte() throws IOException {
        String starter = Files.readString(file);
        for (int i = 0; i < 12; i++) {
            Files.write(file, version(i));
            kata("reset").exits(0).says("undo blocks");
            assertEquals(starter, Files.readString(file));
        }
        for (int i = 11; i >= 0; i--) {
            kata("undo").exits(0);
            assertArrayEquals(version(i), Files.readAllBytes(file));
        }
    }

    @Test
    void resettingTwiceDoesNotBuryTheWork() throws IOException {
        write(file, "work");
        kata("reset").exits(0);
        kata("reset").exits(0);
        kata("undo").exits(0);
        kata("undo").exits(2).warns("nothing to undo");
        assertEquals("work", Files.readString(file));
    }

    @Test
    void whatAnUndoReplacesComesBackToo() throws IOException {
        write(file, "first try");
        kata("reset").exits(0);
        write(file, "second try");
        kata("undo").exits(0).says("is kept in");
        assertEquals("first try", Files.readString(file));
        kata("undo").exits(0);
        assertEquals("second try", Files.readString(file));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link takes special rights")
    void aBareUndoUndoesTheLastResetAndALinkStaysALink() throws IOException {
        Path target = write(dir.resolve("Elsewhere.java"), "work");
        Path link = Files.createSymbolicLink(
                Files.createDirectory(dir.resolve("pillars")).resolve("Solution.java"), target);
        kata("reset", "pillars").exits(0);
        kata("undo").exits(0);
        assertTrue(Files.isSymbolicLink(link));
        assertEquals("work", Files.readString(target));
    }

    @Test
    void aResetThatCannotKeepACopyChangesNothing() throws IOException {
        write(file, "work");
        write(dir.resolve(".kata/blocks"), "in the way of the folder of copies");
        kata("reset").exits(2).warns("Cannot reset", "Nothing is lost");
        assertEquals("work", Files.readString(file));
    }

    @Test
    void draftsLeftByAKillAreNeverTakenForTheRealThing() throws IOException {
        write(file, "work");
        kata("reset").exits(0);
        write(dir.resolve(".kata/blocks/.Solution.2.bak.draft"), "hal");
        write(dir.resolve("blocks/.Solution.java.draft"), "hal");
        write(dir.resolve(".kata/.state.draft"), "form");
        assertEquals("", kata("undo").exits(0).err());
        assertEquals("work", Files.readString(file));
    }

    @Test
    void theStateCarriesItsFormat() throws IOException {
        assertEquals("format=1\ncurrent=blocks\n", Files.readString(state));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\0\0\0\0", "current=blocks", "format=1\n<<<<<<< HEAD"})
    void aDamagedStateIsReportedAndSetAside(String damage) throws IOException {
        write(file, "work");
        write(state, damage);
        kata().exits(0).warns("is damaged", "test-first", "state.damaged-1").says("Edit " + file);
        assertEquals(damage, Files.readString(state.resolveSibling("state.damaged-1")));
        assertEquals("work", Files.readString(file));
        assertTrue(Files.readString(state).startsWith("format=1\ncurrent=blocks"));
    }

    @Test
    void theWholeLinesOfADamagedStateStillHold() throws IOException {
        kata("start", "blocks", "--test-first").exits(0);
        for (int damage = 1; damage <= 2; damage++) {
            write(state, Files.readString(state) + "\0\0\0\0");
            kata("start", "cache").exits(0).warns("state.damaged-" + damage);
        }
        kata("list").exits(0).says("test-first, ");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has no such modes")
    void modesAndLinksComeBackWithAnAttempt() throws IOException {
        Path script = Files.setPosixFilePermissions(
                write(file.resolveSibling("run.sh"), "echo"), PosixFilePermissions.fromString("rwxr-x---"));
        Files.setPosixFilePermissions(write(file, "work"), PosixFilePermissions.fromString("rw-------"));
        Map<String, Path> links =
                Map.of("to-file", Path.of("run.sh"), "to-folder", dir, "to-nothing", Path.of("../gone"));
        for (Map.Entry<String, Path> link : links.entrySet()) {
            Files.createSymbolicLink(file.resolveSibling(link.getKey()), link.getValue());
        }

        kata("start", "blocks", "--again").exits(0);
        assertArrayEquals(
                new String[] {"Solution.java"}, file.getParent().toFile().list());
        // A new link in the place of an old file must not be written through.
        Path outside = write(dir.resolve("outside"), "mine");
        Files.createSymbolicLink(script, outside);
        kata("undo", "blocks", "--attempt", "1").exits(0);

        assertEquals("mine", Files.readString(outside));
        assertEquals("rwxr-x---", PosixFilePermissions.toString(Files.getPosixFilePermissions(script)));
        assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
        for (Map.Entry<String, Path> link : links.entrySet()) {
            assertEquals(link.getValue(), Files.readSymbolicLink(file.resolveSibling(link.getKey())));
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link takes special rights")
    void anAttemptKeepsWhatIsBehindALinkedSolution() throws IOException {
        Path target = write(dir.resolve("Elsewhere.java"), "work");
        Files.delete(file);
        Files.createSymbolicLink(file, target);
        kata("start", "blocks", "--again").exits(0);
        kata("undo", "blocks", "--attempt", "1").exits(0);
        assertTrue(Files.isSymbolicLink(file));
        assertEquals("work", Files.readString(target));
    }

    @Test
    void aNewerStateIsLeftAlone() throws IOException {
        write(state, "format=2\n{something new}");
        kata("start", "pillars").exits(0).warns("from a newer workbook");
        assertEquals("format=2\n{something new}", Files.readString(state));
    }

    @Test
    void aStateThatCannotBeWrittenDoesNotStopPractice() throws IOException {
        Files.createDirectories(dir.resolve(".kata/.state.draft/in the way"));
        kata("hint").exits(0).says("Hint 1 of 3").warns("are not saved");
    }

    /** No text in any encoding, with Windows line ends. */
    private static byte[] version(int number) {
        return new byte[] {(byte) 0xb1, 0, '\r', '\n', (byte) number};
    }

    private Workbook.Result kata(String... args) {
        return Workbook.kata(
                Stream.concat(Stream.of(args), Stream.of("--dir", dir)).toArray());
    }
}
