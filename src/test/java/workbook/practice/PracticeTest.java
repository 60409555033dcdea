package workbook.practice;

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
import workbook.cli.Workbook;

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
        kata("--dir", dir)
                .exits(0)
                .says("0 failed", "Right on all", "an optional warm-up for buildings", "Next, write toSeconds.");
    }

    @Test
    void startSaysWhatAnIdeStillNeeds() {
        kata("start", "blocks", "--dir", dir)
                .exits(0)
                .says("as a Maven project: " + Path.of("").toAbsolutePath(), "set practice.dir to " + dir);
    }

    @Test
    void aPassSaysWhatWasSkipped() {
        kata("start", "buildings", "--dir", dir).exits(0);
        write(
                dir.resolve("buildings/Solution.java"),
                Workbook.reference(
                        "buildings",
                        "void sweepRows",
                        "int sweepRows",
                        "row[c] += row[c - 1];\n            }\n        }",
                        "row[c] += row[c - 1]; } } return 0;"));
        kata("test", "buildings", "--dir", dir)
                .exits(0)
                .says("Skipped, because your file has no void sweepRows(int[][] marks).");
    }

    @Test
    void bareKataResumesTheKataThatIsUnderWay() {
        kata("--dir", dir, "start", "blocks").exits(0);
        kata("--dir", dir).exits(0).says("Next, write findSquares.");
        assertFalse(Files.exists(dir.resolve("pillars")));
    }

    @Test
    void theListShowsEachKatasStateAndTheCurrentOne() {
        kata("start", "blocks", "--dir", dir).exits(0);
        kata("start", "buildings", "--dir", dir).exits(0);
        write(
                dir.resolve("blocks/Solution.java"),
                Workbook.onlySolution(Workbook.named("blocks"), Workbook.reference("blocks")));
        assertEquals("""
                  pillars     Pillars and Beams           not started
                  advert      Advert Insertion (optional) not started
                > buildings   Undestroyed Buildings       under way, 0/17 rules
                  sequence    Shortest Run (optional)     not started
                  blocks      Friends 4 Block             passed, 12/12 rules, 32 skipped
                  cache       City Cache                  not started
                  compression Text Compression            not started
                  reports     Reports and Mails           not started
                """, kata("list", "--dir", dir).exits(0).out());
    }

    @Test
    void hintsComeOneTierAtATimeAndStartOverForANewRule() {
        kata("start", "blocks", "--dir", dir).exits(0);
        assertFalse(kata("hint", "--dir", dir)
                .says("Rule: Four blocks", "Hint 1 of 3")
                .out()
                .contains("Hint 2"));
        kata("hint", "--dir", dir).says("Hint 1 of 3", "Hint 2 of 3");
        kata("hint", "--dir", dir).draws("\n   new boolean[cells.length][cells[0].length]\n");
        write(dir.resolve("blocks/Solution.java"), Workbook.reference("blocks", "popped++", "popped--"));
        assertFalse(
                kata("hint", "--dir", dir).says("You are given the marks").out().contains("Hint 2"));
    }

    @Test
    void theSolutionIsShownOnlyOnRequestUntilTheKataIsPassed() {
        assertEquals(
                "",
                Workbook.typing("n\n", "solution", "blocks", "--dir", dir)
                        .exits(0)
                        .warns("[y/N]")
                        .out());
        assertEquals(
                "",
                kata("solution", "blocks", "--dir", dir).exits(2).warns("--yes").out());
        String source = Workbook.typing("y\n", "solution", "blocks", "--dir", dir)
                .exits(0)
                .out();
        assertTrue(source.startsWith("package blocks;"));
        assertEquals(source, kata("solution", "blocks", "--yes", "--dir", dir).out());

        kata("start", "blocks", "--dir", dir).exits(0);
        write(dir.resolve("blocks/Solution.java"), source);
        assertEquals(new Workbook.Result(0, source, ""), kata("solution", "--dir", dir));
    }

    @Test
    void theLearnersOwnScenariosRunFirst() {
        kata("start", "blocks", "--dir", dir).exits(0);
        write(dir.resolve("blocks/mine.feature"), """
                Feature: Mine
                  Scenario: All Z
                    Given a board of 2 rows and 2 columns, all Z
                    When the game is played
                    Then 4 blocks pop
                """);
        kata("test", "blocks", "--dir", dir).exits(1).says("Scenario: All Z", "mine.feature:2", "81 failed");
        kata("hint", "--dir", dir).exits(0).says("does not belong to one of our rules");
    }

    @Test
    void aScenarioThatExpectsTooMuchIsTheThingToEdit() {
        kata("start", "blocks", "--dir", dir).exits(0);
        write(dir.resolve("blocks/Solution.java"), Workbook.reference("blocks"));
        write(dir.resolve("blocks/just begun.feature"), "");
        Path mine = write(dir.resolve("blocks/mine.feature"), """
                Feature: Mine
                  Scenario: All Z
                    Given a board of 2 rows and 2 columns, all Z
                    When the game is played
                    Then 5 blocks pop
                """);
        kata("--dir", dir).exits(0).says("Edit " + mine + ":2");
        kata("hint", "--dir", dir).exits(0).says("The rules do not give what this scenario expects");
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
                .warns("Cannot create", "--dir");
    }

    @Test
    void testingBeforeStartingSaysHowToStart() {
        kata("test", "blocks", "--dir", dir).exits(2).warns("start blocks --dir");
    }

    @Test
    void everyCommandsHelpHasAnExampleAndTheShellCompletesIt() {
        String completion = kata("completion").exits(0).out();
        String commands = kata("nonsense").exits(2).err().replaceFirst("(?s).*The commands are (.*?)\\..*", "$1");
        for (String command : commands.split(",\\s+", -1)) {
            kata(command, "--help").exits(0).says("Example: ", "kata " + command);
            assertTrue(completion.contains("_picocli_kata_" + command), command);
        }
        kata("--version").exits(0).says("kata ", "on Java");
    }

    @Test
    void badCallsSayWhatWouldDo() {
        kata("test", "pillar").exits(2).warns("no kata \"pillar\"", "pillars, advert, buildings, sequence, blocks");
        kata("test").exits(2).warns("The katas are pillars", "test --help");
        kata("pillars").exits(2).warns("The commands are start");
        kata("test", "blocks", "Solution.java").exits(2).warns("put --solution before it");
        kata("test", "blocks", "--reference", "--solution", "A.java").exits(2).warns("only one");
        kata("test", "blocks", "--solution", dir.resolve("None.java")).exits(2).warns("There is no file");
        kata("test", "--help").exits(0).says("--solution", "Example:");
    }
}
