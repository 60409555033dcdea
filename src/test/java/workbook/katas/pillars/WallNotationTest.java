package workbook.katas.pillars;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbook.picture.Mismatch;
import workbook.text.BadInput;

class WallNotationTest {
    @Test
    void aPictureMeansWhatItShows() {
        String picture = """
                2 +   +
                      |
                1 +---+
                  |
                0 +   +
                  3   4""";
        List<Part> parts = List.of(Part.pillar(3, 0), Part.beam(3, 1), Part.pillar(4, 1));
        assertEquals(parts, WallReader.read(picture, 5));
        assertEquals(picture, WallPicture.framing(parts).draw(parts));
    }

    @Test
    void anyWallIsReadBackAsItWasDrawn() {
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            int n = random.nextInt(10) == 0 ? 100 : 5 + random.nextInt(8);
            List<Part> parts = Stream.generate(() -> random.nextBoolean()
                            ? Part.pillar(random.nextInt(n + 1), random.nextInt(n))
                            : Part.beam(random.nextInt(n), 1 + random.nextInt(n)))
                    .limit(random.nextInt(20))
                    .distinct()
                    .sorted()
                    .toList();
            String picture = WallPicture.framing(parts).draw(parts);
            assertEquals(parts, WallReader.read(picture, n), picture);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', ignoreLeadingAndTrailingWhitespace = false, textBlock = """
            1 +   +;0 +   +@2@must end with the x
            1 +   +;0 +   +;  0   2@3@count up by one
            2 +   +;0 +   +;  0   1@1@must be numbered 1
            1 +-- +;0 +   +;  0   1@1@from one joint to the next
            1 +  +;0 +   +;  0   1@1@straight above each x
            1 +   +;0 +---+;  0   1@2@y must be 1 to 5
            1 +   +;      |;0 +   +;  5   6@2@x must be 0 to 5
            '  |;0 +   +;  0   1'@1@must start with a row of joints
            """)
    void aSlipGetsItsRow(String lines, int row, String cause) {
        BadInput slip = assertThrows(BadInput.class, () -> WallReader.read(lines.replace(';', '\n'), 5));
        assertEquals(row, slip.row());
        assertTrue(slip.getMessage().contains(cause), slip.getMessage());
    }

    @Test
    void aLargeWallIsCroppedAroundTheDifference() {
        List<Part> fence =
                IntStream.rangeClosed(0, 100).mapToObj(x -> Part.pillar(x, 0)).toList();
        Wall wall = new Wall(100, fence);
        Mismatch mismatch =
                WallDiff.of("", wall, fence, wall.without(Part.pillar(70, 0)).parts());
        assertEquals(
                "Your answer lacks the pillar at (70, 0).\nOnly x 68 to 72 and y 0 to 1 are drawn.",
                mismatch.sentence());
        assertTrue(mismatch.pictures().contains("|   |  [ ]  |   |"), mismatch.pictures());
    }
}
