package workbook.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.cli.Workbook.typing;
import static workbook.cli.Workbook.write;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveTest {
    @TempDir
    Path dir;

    /** Inputs and answers from Programmers. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            pillars   | 5, [[1,0,0,1],[1,1,1,1],[2,1,0,1],[2,2,1,1],[5,0,0,1],[5,1,0,1],[4,2,1,1],[3,2,1,1]] | [[1,0,0],[1,1,1],[2,1,0],[2,2,1],[3,2,1],[4,2,1],[5,0,0],[5,1,0]]
            pillars   | 5, [[0,0,0,1],[2,0,0,1],[4,0,0,1],[0,1,1,1],[1,1,1,1],[2,1,1,1],[3,1,1,1],[2,0,0,0],[1,1,1,0],[2,2,0,1]] | [[0,0,0],[0,1,1],[1,1,1],[2,1,1],[3,1,1],[4,0,0]]
            buildings | [[5,5,5,5,5],[5,5,5,5,5],[5,5,5,5,5],[5,5,5,5,5]], [[1,0,0,3,4,4],[1,2,0,2,3,2],[2,1,0,3,1,2],[1,0,1,3,3,1]] | 10
            buildings | [[1,2,3],[4,5,6],[7,8,9]], [[1,1,1,2,2,4],[1,0,0,1,1,2],[2,2,0,2,0,100]] | 6
            blocks    | 4, 5, ["CCBDE","AAADE","AAABF","CCBBF"] | 14
            blocks    | 6, 6, ["TTTANT","RRFACC","RRRFCC","TRRRAA","TTMMMF","TMMTTJ"] | 15
            """)
    void officialAnswers(String kata, String input, String answer) {
        assertEquals(answer + "\n", typing(input, "solve", kata).exits(0).out());
        assertEquals(
                answer + "\n",
                typing("[" + input + "]", "solve", kata, "-").exits(0).out());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2\t3\t[\"AAB\", \"AAC\"]",
                "\ufeff2\r\n3\r\n{'AAB',\r\n 'AAC',}\r\n",
                "2,\u00a03, [“AAB”, ‘AAC’]",
                "2 3 [AAB, AAC]",
                "solution(2, 3, [\"AAB\",\"AAC\"])",
                "```json\n// from a blog\n[2, 3, [AAB, AAC]]\n```",
                "2 3\nAAB\nAAC\n",
                "m\tn\tboard\tanswer\n2\t3\t[AAB, AAC]",
                "입력값 〉\t2, 3, [\"AAB\", \"AAC\"]",
                "int m = 2; int n = 3; String[] board = new String[] {\"AAB\", \"AAC\"};"
            })
    void argumentsAreReadAsPeopleTypeThem(String input) {
        assertEquals("4\n", typing(input, "solve", "blocks").exits(0).out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            pillars   | ``                                 | line 1, column 1         | the input ends
            pillars   | 5, [[0,0,0,1]                      | column 14                | to close build_frame
            pillars   | 5, [[0,0,O,1]]                     | row 1 of build_frame     | found "O"
            pillars   | 5.5, [[0,0,0,1]]                   | whole number for n       | found "5.5"
            pillars   | 5, [[0,0,0,99999999999]]           | column 12                | beyond every limit
            pillars   | 101, [[0,0,0,1]]                   | size, n,                 | 5 to 100, not 101
            pillars   | 5, []                              | build_frame              | 1 to 1,000, not 0
            pillars   | 5, [[0,0,0,1],[0,0,1]]             | Row 2 of build_frame     | 4 numbers
            pillars   | 5, [[0,5,0,1]]                     | Row 1 of build_frame     | pillar's y must be 0 to 4
            pillars   | 5, [[0,0,1,1]]                     | Row 1 of build_frame     | beam's y must be 1 to 5
            pillars   | 5, [[0,0,2,1]]                     | Row 1 of build_frame     | kind
            pillars   | 5, [[0,0,0,2]]                     | Row 1 of build_frame     | action
            pillars   | 5, [[0,0,0,1],[0,0,0,1]]           | Row 2 of build_frame     | already stands
            pillars   | 5, [[0,1,0,1],[0,1,0,0]]           | Row 2 of build_frame     | There is no pillar at (0, 1)
            buildings | [], [[1,0,0,0,0,1]]                | rows in board            | 1 to 1,000, not 0
            buildings | [[1,1],[1]], [[1,0,0,0,0,1]]       | Row 2 of board           | as long as the first
            buildings | [[1],[1001]], [[1,0,0,0,0,1]]      | Row 2 of board           | 1 to 1,000, not 1,001
            buildings | [[1]], []                          | skills                   | 1 to 250,000, not 0
            buildings | [[1]], [[3,0,0,0,0,1]]             | Row 1 of skill           | type
            buildings | [[1],[1]], [[1,1,0,0,0,1]]         | Row 1 of skill           | top left corner must come first
            buildings | [[1],[1]], [[1,0,0,0,1,1]]         | Row 1 of skill           | (c2) must be 0 to 0, not 1
            buildings | [[1]], [[1,0,0,0,0,501]]           | Row 1 of skill           | 1 to 500, not 501
            blocks    | 1, 2, [AA]                         | rows, m,                 | 2 to 30, not 1
            blocks    | 3, 2, [AA, AA]                     | board                    | m = 3 rows, not 2
            blocks    | 2, 2, [AA, AAA]                    | Row 2 of board           | n = 2 letters, not 3
            blocks    | 2, 2, [AA, Aa]                     | Row 2 of board           | A to Z, not "a"
            blocks    | 2, 2, [AA, "AA]                    | column 12                | never closed
            """)
    void badInputGetsItsPlaceAndCause(String kata, String input, String place, String cause) {
        assertEquals(
                "", typing(input, "solve", kata).exits(2).warns(place, cause).out());
    }

    @Test
    void absurdNestingIsRefusedAtItsFirstLevelTooMany() {
        typing("5, " + "[".repeat(1_000_000), "solve", "pillars").exits(2).warns("line 1, column 6");
    }

    @Test
    void inputOver64MegabytesIsRefused() throws IOException {
        Path huge = dir.resolve("huge.txt");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength((64 << 20) + 1);
        }
        Workbook.kata("solve", "buildings", huge).exits(2).warns("64 MB");
    }

    @Test
    void argumentsGivenInPlaceOfAFileAreRedirected() {
        Workbook.kata("solve", "pillars", "5, [[0,0,0,1]]").exits(2).warns("standard input");
        Workbook.kata("solve", "blocks", 2, 2, "AA", "AA").exits(2).warns("standard input");
    }

    @Test
    void stepsDrawEveryCommand() {
        typing("5, [[0,0,0,1],[0,1,1,1],[0,0,0,0]]", "solve", "pillars", "--steps")
                .says("Command 1: build a pillar at (0, 0)", "Command 2: build a beam at (0, 1)")
                .draws("""
                        Command 3: remove the pillar at (0, 0)
                          Ignored: the beam at (0, 1) would float
                          1 +---+
                           [|]
                          0 +   +
                            0   1

                        [[0,0,0],[0,1,1]]
                        """);
    }

    @Test
    void stepsDrawEverySweep() {
        typing("[[1,5]], [[1,0,0,0,1,3]]", "solve", "buildings", "--steps").draws("""
                Sweep the rows, left to right
                  Marks
                       0  1  2
                  0 | -3 -3  0
                  1 |  3  3  0

                Sweep the columns, top to bottom
                  Changes
                       0  1  2
                  0 | -3 -3  0
                  1 |  0  0  0
                """);
    }

    @Test
    void stepsDrawEveryRound() {
        typing("4 2 BB AA AA BB", "solve", "blocks", "--steps")
                .says("Round 2: 4 blocks pop, 8 so far")
                .draws("""
                        Round 1: 4 blocks pop, 4 so far
                          Find      Pop       Fall
                              0 1       0 1       0 1
                          0 | B B   0 | B B   0 | . .
                          1 | * *   1 | . .   1 | . .
                          2 | * *   2 | . .   2 | B B
                          3 | B B   3 | B B   3 | B B
                        """);
    }

    @Test
    void stepsFollowTheLearnersOwnMethods() {
        Path noFall = write(dir.resolve("A.java"), Workbook.reference("blocks", "letColumnFall(cells, c);", ""));
        String out = typing("4 2 BB AA AA BB", "solve", "blocks", "--steps", "--solution", noFall)
                .exits(0)
                .out();
        assertTrue(out.contains("Round 1") && !out.contains("Round 2") && out.endsWith("\n4\n"), out);
    }

    @Test
    void aFileWithoutStepMethodsStillAnswersAndItsPrintingStaysApart() {
        Path file = write(
                dir.resolve("A.java"),
                "class A { int solution(int[][] b, int[][] s) { System.out.println(\"hello\"); return 7; } }");
        Workbook.Result result = typing("[[1]] [[1,0,0,0,0,1]]", "solve", "buildings", "--steps", "--solution", file);
        assertEquals(
                "7\n", result.exits(0).warns("has no void markCorners", "hello").out());
    }
}
