package workbook.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.kata;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PracticeTest {
    @TempDir
    Path dir;

    @Test
    void bareKataStartsTheFirstKataAndShowsItsFirstRedRule() throws IOException {
        Path file = dir.resolve("pillars/Solution.java");
        kata("--dir", dir)
                .exits(0)
                .says("Rule: A pillar can stand on the floor", "Next, write isPillarSupported.", "Edit " + file);
        assertTrue(Files.readString(file).startsWith("package pillars;"));
    }

    @Test
    void bareKataGoesOnToTheNextKataOnceOneIsPassed() {
        kata("start", "--dir", dir).exits(0);
        write(dir.resolve("pillars/Solution.java"), Workbook.reference("pillars"));
        kata("--dir", dir).exits(0).says("0 failed", "Next, write durabilityAfter.");
    }

    @Test
    void aPassSaysWhatWasSkippedAndWhatTheScenariosCannotShow() {
        kata("start", "buildings", "--dir", dir).exits(0);
        write(
                dir.resolve("buildings/Solution.java"),
                Workbook.reference(
                        "buildings",
                        "void sweepRows",
                        "int sweepRows",
                        "row[c] += row[c - 1];\n            }\n        }",
                        "row[c] += row[c - 1]; } } return 0;"));
        kata("--dir", dir).exits(0).says("Skipped for lack of void sweepRows(int[][] marks).", "The judge also times");
    }

    @Test
    void bareKataResumesTheKataThatIsUnderWay() {
        kata("--dir", dir, "start", "blocks").exits(0);
        kata("--dir", dir).exits(0).says("Next, write findSquares.");
        assertFalse(Files.exists(dir.resolve("pillars")));
    }

    @Test
    void startNeverOverwrites() throws IOException {
        kata("start", "blocks", "--dir", dir).exits(0);
        Path file = write(dir.resolve("blocks/Solution.java"), "my work");
        kata("start", "blocks", "--dir", dir).exits(0).says("already started");
        kata("--dir", dir).exits(0).says("does not compile");
        assertEquals("my work", Files.readString(file));
    }

    @Test
    void aFolderThatCannotBeMadeGetsAMessage() {
        kata("start", "blocks", "--dir", write(dir.resolve("file"), ""))
                .exits(2)
                .says("Cannot create", "--dir");
    }

    @Test
    void testingBeforeStartingSaysHowToStart() {
        kata("test", "blocks", "--dir", dir).exits(2).says("start blocks --dir");
    }

    @Test
    void badCallsSayWhatWouldDo() {
        kata("test", "pillar").exits(2).says("no kata \"pillar\"", "pillars, buildings, blocks");
        kata("test").exits(2).says("The katas are pillars", "test --help");
        kata("pillars").exits(2).says("The commands are start");
        kata("test", "blocks", "Solution.java").exits(2).says("put --solution before it");
        kata("test", "blocks", "--reference", "--solution", "A.java").exits(2).says("only one");
        kata("test", "blocks", "--solution", dir.resolve("None.java")).exits(2).says("There is no file");
        kata("test", "--help").exits(0).says("--solution", "Example:");
    }
}
