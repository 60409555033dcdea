package workbook.katas.buildings;

import static workbook.text.Translations.say;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import workbook.kata.parts.Example;
import workbook.kata.parts.Pictures;
import workbook.picture.Frame;
import workbook.picture.Grid;
import workbook.picture.Panel;

/** Draws the steps of a solver, the arrays at the prompt, and the scenarios of the book. */
final class BuildingsPictures implements Pictures<Methods> {

    private static final int SKILLS_DRAWN = 20;
    private static final int SIDE_DRAWN = 12;

    @Override
    public Optional<Grid> grid(Object array) {
        return BuildingsShell.asGrid(array);
    }

    @Override
    public String draw(List<Object> arrays) {
        return BuildingsShell.draw(arrays);
    }

    @Override
    public List<Frame> frames(Example example) {
        return example.steps(BuildingsSteps.class).frames();
    }

    @Override
    public void drawSteps(Methods solver, Object[] arguments, BiConsumer<String, List<Panel>> page) {
        int[][] board = (int[][]) arguments[0];
        int[][] skills = (int[][]) arguments[1];
        int[][] marks = new int[board.length + 1][board[0].length + 1];
        for (int i = 0; i < skills.length; i++) {
            solver.markCorners(marks, skills[i].clone());
            if (i < SKILLS_DRAWN) {
                page.accept(say("Skill %d: %s", i + 1, Skill.of(skills[i]).inWords()), panel(say("Marks"), marks));
            } else if (i == skills.length - 1) {
                page.accept(say("All %d skills", skills.length), panel(say("Marks"), marks));
            }
        }
        solver.sweepRows(marks);
        page.accept(say("Sweep the rows, left to right"), panel(say("Marks"), marks));
        solver.sweepColumns(marks);
        page.accept(say("Sweep the columns, top to bottom"), panel(say("Changes"), marks));

        Grid after = Grid.of(solver.durabilityAfter(Board.copy(board), Board.copy(skills)));
        page.accept(
                say("Add the changes to the board"),
                List.of(
                        panel(say("Before"), Grid.of(board)),
                        panel(say("After"), after),
                        panel(say("Standing (#)"), standing(after))));
    }

    static Grid standing(Grid durability) {
        return new Grid(
                durability.height(),
                durability.width(),
                (r, c) -> durability.cell(r, c).matches("[1-9]\\d*") ? "#" : ".");
    }

    private static List<Panel> panel(String title, int[][] numbers) {
        return List.of(panel(title, Grid.of(numbers)));
    }

    private static Panel panel(String title, Grid grid) {
        return grid.corner(title, SIDE_DRAWN, SIDE_DRAWN);
    }
}
