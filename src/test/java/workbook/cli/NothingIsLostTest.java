package workbook.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
        kata("undo").exits(2).says("nothing to undo");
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
        kata("reset").exits(2).says("Cannot reset", "Nothing is lost");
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
    void aDamagedStateIsReportedAndReplaced(String damage) throws IOException {
        write(file, "work");
        write(state, damage);
        kata().exits(0).says("is damaged", "Edit " + file);
        assertEquals("work", Files.readString(file));
        assertTrue(Files.readString(state).startsWith("format=1\ncurrent=blocks"));
    }

    @Test
    void aNewerStateIsLeftAlone() throws IOException {
        write(state, "format=2\n{something new}");
        kata("start", "pillars").exits(0).says("from a newer workbook");
        assertEquals("format=2\n{something new}", Files.readString(state));
    }

    @Test
    void aStateThatCannotBeWrittenDoesNotStopPractice() throws IOException {
        Files.createDirectories(dir.resolve(".kata/.state.draft/in the way"));
        kata("hint").exits(0).says("Hint 1 of 3", "are not saved");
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
