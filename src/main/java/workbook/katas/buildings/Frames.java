package workbook.katas.buildings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import workbook.contract.Figure.Look;
import workbook.contract.Frame;
import workbook.contract.Grid;
import workbook.contract.GridFigure;
import workbook.contract.Span;

/** Draws a scenario for the book, carrying out each of its steps with the reference. */
final class Frames {
    private static final int SKILLS_DRAWN = 10;

    private final Solution rules = new Solution();
    private final List<Frame> frames = new ArrayList<>();

    /** A board or its marks, whichever the scenario gives. */
    private final int[][] grid;

    Frames(int[][] given) {
        grid = given;
        frames.add(new GridFigure(Grid.of(grid), (r, c) -> Look.PLAIN).captioned("Before"));
    }

    List<Frame> all() {
        return frames;
    }

    void use(List<Skill> skills) {
        int[][] rows = skills.stream().map(Skill::row).toArray(int[][]::new);
        for (int i = 0; skills.size() > 1 && i < Math.min(SKILLS_DRAWN, skills.size()); i++) {
            int[][] after = rules.durabilityAfter(grid, Arrays.copyOf(rows, i + 1));
            frames.add(withRange(durability(after), skills.get(i), ""));
        }
        int[][] end = rules.durabilityAfter(grid, rows);
        GridFigure figure = new GridFigure(Grid.of(end), (r, c) -> end[r][c] > 0 ? Look.GOOD : Look.GONE)
                .badge(Look.GOOD, "✓", (r, c) -> end[r][c] > 0);
        String standing = Buildings.stand(rules.countStanding(end));
        frames.add(skills.size() == 1 ? withRange(figure, skills.get(0), "; " + standing) : figure.captioned(standing));
    }

    void mark(Skill skill) {
        frames.add(withRange(changedBy(marks -> rules.markCorners(marks, skill.row()), "•"), skill, ", as four marks"));
    }

    void sweepRows() {
        frames.add(changedBy(rules::sweepRows, "→").captioned("Rows swept"));
    }

    void sweepColumns() {
        frames.add(changedBy(rules::sweepColumns, "↓").captioned("Columns swept"));
    }

    private GridFigure changedBy(Consumer<int[][]> step, String sign) {
        int[][] before = Board.copy(grid);
        step.accept(grid);
        BiPredicate<Integer, Integer> changed = (r, c) -> before[r][c] != grid[r][c];
        return new GridFigure(Grid.of(grid), (r, c) -> changed.test(r, c) ? Look.FOCUS : Look.PLAIN)
                .badge(Look.FOCUS, sign, changed);
    }

    private static GridFigure durability(int[][] board) {
        return new GridFigure(Grid.of(board), (r, c) -> board[r][c] > 0 ? Look.PLAIN : Look.GONE);
    }

    private static Frame withRange(GridFigure figure, Skill skill, String outcome) {
        boolean heal = skill.type() == Skill.HEAL;
        return figure.outline(
                        heal ? Look.GOOD : Look.BAD,
                        new Span(skill.top(), skill.bottom()),
                        new Span(skill.left(), skill.right()))
                .captioned((heal ? "A heal of " : "An attack of ") + skill.degree() + outcome);
    }
}
