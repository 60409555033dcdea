package workbook.ui.jshell;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static workbook.katas.blocks.BlocksShell.board;
import static workbook.katas.blocks.BlocksShell.isSquare;
import static workbook.katas.blocks.BlocksShell.letFall;
import static workbook.katas.blocks.BlocksShell.popMarked;
import static workbook.katas.buildings.BuildingsShell.attack;
import static workbook.katas.buildings.BuildingsShell.durabilityAfter;
import static workbook.katas.buildings.BuildingsShell.grid;
import static workbook.katas.buildings.BuildingsShell.markCorners;
import static workbook.katas.buildings.BuildingsShell.skills;
import static workbook.katas.buildings.BuildingsShell.sweepColumns;
import static workbook.katas.pillars.PillarsShell.BEAM;
import static workbook.katas.pillars.PillarsShell.commands;
import static workbook.katas.pillars.PillarsShell.isPillarSupported;
import static workbook.katas.pillars.PillarsShell.tryToBuild;
import static workbook.katas.pillars.PillarsShell.wall;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import workbook.cli.Workbook;
import workbook.kata.parts.Example;
import workbook.katas.blocks.BlocksShell;
import workbook.katas.pillars.Wall;
import workbook.scenarios.Examples;
import workbook.scenarios.FeatureFile;
import workbook.text.BadInput;

/** The helpers, called as they are at the JShell prompt. */
class PromptTest {
    @Test
    void everyScenariosInputLoadsByItsTitle() {
        loadsAll("pillars", example -> wall(example));
        loadsAll("buildings", example -> grid(example));
        loadsAll("blocks", example -> board(example));
    }

    @Test
    void anExampleGivesItsInputFromBeforeTheSteps() {
        Example edge = examples("pillars").load("LOWER of two pillars on the right edge");
        assertArrayEquals(new int[][] {{5, 0, 0, 1}, {5, 1, 0, 1}, {5, 0, 0, 0}}, commands(edge));
        assertEquals(
                "\n1 +   +\n      |\n0 +   +\n  1   2",
                wall(examples("pillars").load("The only pillar is removed")).toString());
        assertArrayEquals(
                new int[][] {{1, 0, 0, 0, 0, 2}}, skills(examples("buildings").load("takes 5 down to 3")));
        assertEquals(
                board("AB", "..").toString(),
                board(examples("blocks").load("fall into it")).toString());
    }

    @Test
    void showDrawsRawArrays() {
        assertEquals(
                "1 +---+\n  |\n0 +   +\n  0   1",
                Workbook.named("pillars").pictures().draw(List.of((Object) new int[][] {{0, 0, 0}, {0, 1, 1}})));
        assertEquals("    0 1\n0 | * .", Workbook.named("blocks").pictures().draw(List.of((Object)
                new boolean[][] {{true, false}})));
        slip(() -> Workbook.named("buildings").pictures().draw(List.of("text")), "int[][]");
    }

    @Test
    void aSlipGetsASentence() {
        Wall wall = wall(5);
        slip(() -> tryToBuild(wall.pillars, wall.beams, 5, 1, BEAM), "a beam's x must be 0 to 4, not 5");
        slip(() -> isPillarSupported(wall.pillars, new boolean[2][2], 0, 0), "n + 1 by n + 1");
        slip(() -> wall(5, "+---+"), "must end with the x");
        slip(() -> board("AAB", "AA"), "The row \"AA\" is 2 wide");
        slip(() -> letFall(new char[][] {{'A', 'B'}, {'A'}}), "Row 2 of cells");
        slip(() -> BlocksShell.solution(2, 2, "AA", null), "a row of it is");
        slip(() -> markCorners(grid(2, 2).cells, null), "skill is null");
        slip(() -> letFall(null), "cells is null");
        slip(() -> isSquare(board("AA", "AA").cells, 1, 0), "top row must be 0 to 0, not 1");
        slip(() -> popMarked(board("AA", "AA").cells, new boolean[3][2]), "another size");
        slip(() -> markCorners(grid(2, 2).cells, attack(0, 0, 1, 1, 1)), "spare");
        slip(() -> sweepColumns(new int[][] {{1}, {1, 2}}), "Row 2 of marks");
        slip(() -> durabilityAfter(grid("1 1").cells, attack(0, 0, 1, 1, 1)), "(r2) must be 0 to 0, not 1");
        slip(() -> examples("blocks").load("for equal blocks are a sqare"), "Four equal blocks are a square");
        slip(() -> examples("blocks").load("share"), "Give more of the one you mean");
        slip(() -> wall(examples("blocks").load("A square of X pops")), "another kata");
    }

    private static void loadsAll(String kata, Function<Example, Object> input) {
        Examples examples = examples(kata);
        for (String title : examples.titles("")) {
            Example example = examples.load(title);
            assertTrue(example.toString().startsWith("\nScenario: " + title + "\n"), title);
            assertTrue(input.apply(example).toString().lines().count() >= 3, title);
        }
    }

    private static Examples examples(String kata) {
        return new Examples(Workbook.named(kata), FeatureFile.of(Workbook.named(kata)));
    }

    private static void slip(Executable call, String words) {
        String message = assertThrows(BadInput.class, call).getMessage();
        assertTrue(message.contains(words), message);
    }
}
