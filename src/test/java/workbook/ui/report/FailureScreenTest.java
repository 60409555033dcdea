package workbook.ui.report;

import static workbook.cli.Workbook.kata;
import static workbook.cli.Workbook.write;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import workbook.cli.Workbook;
import workbook.text.Bundle;

class FailureScreenTest {
    @TempDir
    Path dir;

    @Test
    void aPillarLeftFloatingAtTheEdgeIsDrawn() {
        String source = Workbook.reference("pillars", "nearX <= x + 1", "nearX <= Math.min(x + 1, pillars.length - 2)");
        test("pillars", Workbook.onlySolution(Workbook.named("pillars"), source))
                .says("Rule: A removal must not leave a part on the right edge floating")
                .says("features/pillars/09-removing-at-edges.feature:123", "Skipped, because your file has no")
                .draws("""
                          Before    Expected   Yours
                          2 +   +   2 +   +    2 +   +
                                |         |          |
                          1 +   +   1 +   +    1 +   +
                                |        [|]        [ ]
                          0 +   +   0 +   +    0 +   +
                            4   5     4   5      4   5

                        Called solution(5, [[5,0,0,1],[5,1,0,1],[5,0,0,0]])
                        Your answer lacks the pillar at (5, 0).
                        That leaves the pillar at (5, 1) floating.
                        """);
    }

    @Test
    void aLongListOfCommandsIsNarrowedToTheOneThatGoesWrong() {
        String source = Workbook.reference("pillars", "onPillar || betweenBeams", "onPillar");
        test("pillars", source, "features/pillars/10-official-examples.feature")
                .says("It goes wrong at command 8: build a beam at (3, 2).");
    }

    @Test
    void aFaultInPuttingUpTheGivenWallIsToldApart() {
        String source = Workbook.reference("pillars", "onFloor || onPillar", "onFloor");
        test("pillars", source, "features/pillars/09-removing-at-edges.feature:123")
                .says("while the given wall is being built: build a pillar at (5, 1).");
    }

    @Test
    void answersThatAreNoWallAreNamed() {
        answer("null").says("Your method returned null", "Your answer lacks the pillar");
        answer("new int[][] {{1, 0}}").says("[1,0], but every row must be [x, y, kind]");
        answer("new int[2][3]").says("[0,0,0] twice");
        answer("new int[][] {{9, 0, 0}}").says("[9,0,0], which is no part of this wall");
    }

    @Test
    void differingCellsAreBracketed() {
        test("buildings", Workbook.reference("buildings", "r = 1; r < marks.length", "r = 1; r < 2"))
                .says("Row 2, column 0 should be 5 but yours is 6")
                .draws("""
                          Before   Expected   Yours
                              0        0          0
                          0 | 5    0 | 4      0 | 4
                          1 | 5    1 | 4      1 | 4
                          2 | 5    2 |[5]     2 |[6]
                        """);
    }

    @Test
    void aWrongCountShowsTheGameRoundByRound() {
        test("blocks", Workbook.reference("blocks", "letFall(cells);", ""))
                .says("Expected 8 blocks to pop, but your answer is 4.")
                .draws("""
                          Before    Round 1: 4   Round 2: 4   After
                              0 1       0 1          0 1          0 1
                          0 | B B   0 | B B      0 | . .      0 | . .
                          1 | A A   1 | * *      1 | . .      1 | . .
                          2 | A A   2 | * *      2 | * *      2 | . .
                          3 | B B   3 | B B      3 | * *      3 | . .
                        """);
    }

    @Test
    void aLargeBoardIsCropped() {
        test("blocks", Workbook.reference("blocks", "return total;", "return Math.min(total, 255);"))
                .says("Before (top left)", "Expected 900 blocks to pop, but your answer is 255.");
    }

    @Test
    void printedTextIsShownAndStaysText() {
        String print = "System.out.print(\"\\033[2J\" + m + \" 안녕\"); return -1;";
        test("blocks", "class A { int solution(int m, int n, String[] board) {" + print + "} }")
                .draws("Your code printed:\n  \\u001b[2J2 안녕\n");
    }

    @Test
    void koreanTitlesKeepThePanelsInLine() {
        Path feature = write(dir.resolve("ko.feature"), """
                # language: ko
                기능: 블록
                시나리오: 네 칸
                  조건 the board:
                    ```
                    AA
                    AA
                    ```
                  만일 I look for squares
                  그러면 the starred blocks are found:
                    ```
                    **
                    **
                    ```
                """);
        test("blocks", Bundle.read("katas/blocks/Solution.java"), feature.toString())
                .draws("""
                  조건   그러면
                  AA     **
                """);
    }

    private Workbook.Result answer(String expression) {
        String source = "class A { int[][] solution(int n, int[][] frame) { return " + expression + "; } }";
        return test("pillars", source, "features/pillars/06-answer.feature");
    }

    private Workbook.Result test(String kata, String source) {
        return test(kata, source, "features/" + kata);
    }

    private Workbook.Result test(String kata, String source, String features) {
        return kata("test", kata, features, "--solution", write(dir.resolve("Solution.java"), source))
                .exits(1)
                .fitsOneScreen();
    }
}
