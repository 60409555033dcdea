package workbook.katas.buildings;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import workbook.text.BadInput;
import workbook.picture.Grid;
import workbook.kata.Mistake;
import workbook.picture.Panel;
import workbook.kata.Rows;
import workbook.kata.DrawnKata;

/** Undestroyed Buildings (Programmers 92344). */
public final class Buildings extends DrawnKata<Methods> {
    static final int MOST_SKILLS = 250_000;

    private static final int SKILLS_DRAWN = 20;
    private static final int SIDE_DRAWN = 12;

    public Buildings() {
        super(
                new Puzzle("buildings", "Undestroyed Buildings", "[[1,2],[3,4]], [[1,0,0,1,1,2]]"),
                new Code<>(
                        Methods.class, new Solution(), BuildingsSteps.class, new BuildingsCases(), () -> Mistakes.ALL),
                new Prompt("grid", BuildingsShell.HELP, BuildingsShell::draw));
    }

    @Override
    public List<Mistake> otherMistakes() {
        return OtherMistakes.ALL;
    }

    @Override
    public Optional<Grid> grid(Object array) {
        return BuildingsShell.asGrid(array);
    }

    @Override
    public void checkLimits(Object[] arguments) {
        int[][] board = (int[][]) arguments[0];
        int[][] skills = (int[][]) arguments[1];
        Board.check(board);
        checkSkillCount(skills.length);
        Rows.check("skill", skills, row -> Skill.of(row).within(board.length, board[0].length));
    }

    @Override
    public void drawSteps(Methods solver, Object[] arguments, BiConsumer<String, List<Panel>> page) {
        int[][] board = (int[][]) arguments[0];
        int[][] skills = (int[][]) arguments[1];
        int[][] marks = new int[board.length + 1][board[0].length + 1];
        for (int i = 0; i < skills.length; i++) {
            solver.markCorners(marks, skills[i].clone());
            if (i < SKILLS_DRAWN) {
                page.accept("Skill " + (i + 1) + ": " + Skill.of(skills[i]), panel("Marks", marks));
            } else if (i == skills.length - 1) {
                page.accept("All " + skills.length + " skills", panel("Marks", marks));
            }
        }
        solver.sweepRows(marks);
        page.accept("Sweep the rows, left to right", panel("Marks", marks));
        solver.sweepColumns(marks);
        page.accept("Sweep the columns, top to bottom", panel("Changes", marks));

        Grid after = Grid.of(solver.durabilityAfter(Board.copy(board), Board.copy(skills)));
        page.accept(
                "Add the changes to the board",
                List.of(
                        panel("Before", Grid.of(board)),
                        panel("After", after),
                        panel("Standing (#)", standing(after))));
    }

    static void checkSkillCount(int count) {
        BadInput.unlessWithin(count, 1, MOST_SKILLS, "The number of skills");
    }

    static String stand(int count) {
        return count + (count == 1 ? " building stands" : " buildings stand");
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
