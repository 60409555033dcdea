package workbook.catalog;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import workbook.cli.Workbook;
import workbook.text.Folder;

/** A copy of a shipped kata, outside the clone and under another name, is a user's kata like any other. */
class CopiedKataTest {
    @TempDir
    Path dir;

    private Path walls;

    @BeforeEach
    void copyPillars() throws IOException {
        walls = dir.resolve("walls");
        for (Path from : List.of(Path.of("katas/pillars"), Path.of("features/pillars"))) {
            for (Path file : Folder.files(from, Assertions::fail)) {
                Path copy = walls.resolve(from.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    @Test
    void itIsSoundAndIsCheckedJustAsTheOriginal() {
        run("verify", walls).exits(0).says(": sound");
        Path mine = write(dir.resolve("Mine.java"), Workbook.reference("pillars", "onFloor || onPillar", "onFloor"));
        String original = run("check", mine, "--kata", "pillars", "--seed", 1)
                .exits(1)
                .says("answers like a solution that")
                .out();
        String copy = run("check", mine, "--kata", walls, "--seed", 1).exits(1).out();
        assertEquals(
                original.replace("(pillars,", "(walls,")
                        .lines()
                        .filter(line -> !line.contains("--kata"))
                        .toList(),
                copy.lines().filter(line -> !line.contains("--kata")).toList());
    }

    @Test
    void aChangeToItsPicturesShowsOnScreenInTheBookAndInJshell() throws Exception {
        Path input = write(dir.resolve("input.txt"), "5, [[0,0,0,1],[0,1,1,1]]");
        run("solve", walls, input, "--steps").exits(0).says("Command 1", "Built");
        change("PillarsPictures", "\"Built\"", "\"Raised\"");
        change("WallPicture", "\"---\"", "\"===\"");
        change("Frames", "\"Before\"", "\"At first\"");

        assertFalse(run("solve", walls, input, "--steps")
                .exits(0)
                .says("Raised")
                .out()
                .contains("Built"));
        run("solve", "pillars", input, "--steps").exits(0).says("Built");
        run("book", walls, "--out", dir.resolve("book")).exits(0);
        assertTrue(Files.readString(dir.resolve("book/walls.html")).contains("At first"));
        assertFalse(Files.readString(dir.resolve("book/pillars.html")).contains("At first"));
        Workbook.inJshell(
                        walls,
                        Files.createDirectories(dir.resolve("practice")),
                        "wall(example(\"The only pillar under a beam on its left\"))\n")
                .says("+===+");
    }

    @Test
    void myTestsAreGradedOnItsMistakes() {
        run("start", walls).exits(0);
        write(dir.resolve("practice/walls/MyTest.java"), """
                package walls;
                class MyTest {
                    @org.junit.jupiter.api.Test void aBeamOnAPillar() {
                        org.junit.jupiter.api.Assertions.assertEquals(2, new Solution().solution(5, new int[][] {{1, 0, 0, 1}, {1, 1, 1, 1}}).length);
                    }
                }
                """);
        assertTrue(run("grade", "walls", "--json")
                .exits(1)
                .json()
                .get("caught")
                .toString()
                .contains("beam-needs-right-pillar"));
    }

    private void change(String part, String text, String other) throws IOException {
        Path file = walls.resolve("src/workbook/katas/pillars/" + part + ".java");
        assertTrue(Files.readString(file).contains(text), text);
        write(file, Files.readString(file).replace(text, other));
    }

    private Workbook.Result run(Object... args) {
        return Workbook.alone(Stream.concat(Stream.of(args), Stream.of("--dir", dir.resolve("practice")))
                .toArray());
    }
}
