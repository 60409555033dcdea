package workbook.katas.buildings;

import static workbook.text.Translations.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import workbook.picture.Figure.Look;
import workbook.picture.Frame;
import workbook.picture.Grid;
import workbook.picture.GridFigure;
import workbook.picture.Span;

/** Draws a scenario for the book, carrying out each of its steps with the reference. */
final class Frames {
    private static final int SKILLS_DRAWN = 10;

    private final Reference rules = new Reference();
    private final List<Frame> frames = new ArrayList<>();

    /** A board or its marks, whichever the scenario gives. */
    private final int[][] given;

    private final int[][] grid;

    /** A large grid is drawn around the top left corner of the latest skill. */
    private int focusRow;

    private int focusColumn;

    Frames(int[][] given) {
        this.given = given;
        grid = Board.copy(given);
    }

    List<Frame> all() {
        start();
        return frames;
    }

    void use(List<Skill> skills) {
        int[][] rows = skills.stream().map(Skill::row).toArray(int[][]::new);
        for (int i = 0; skills.size() > 1 && i < Math.min(SKILLS_DRAWN, skills.size()); i++) {
            int[][] after = rules.durabilityAfter(grid, Arrays.copyOf(rows, i + 1));
            Skill skill = skills.get(i);
            lookAt(skill);
            frames.add(withRange(draw(after, (r, c) -> after[r][c] > 0 ? Look.PLAIN : Look.GONE), skill)
                    .captioned(name(skill)));
        }
        if (skills.size() == 1) {
            lookAt(skills.get(0));
        }
        int[][] end = rules.durabilityAfter(grid, rows);
        GridFigure figure = draw(end, (r, c) -> end[r][c] > 0 ? Look.GOOD : Look.GONE)
                .badge(Look.GOOD, "✓", (r, c) -> end[r][c] > 0);
        int count = rules.countStanding(end);
        // The hole is %s, because the same words with %d are a failure's sentence, which Korean ends in another way.
        String standing = say(count == 1 ? "%s building stands" : "%s buildings stand", count)
                + (skills.size() > SKILLS_DRAWN
                        ? ". " + say("Skills %s to %s are not drawn", SKILLS_DRAWN + 1, skills.size())
                        : "");
        if (skills.size() == 1) {
            Skill only = skills.get(0);
            frames.add(withRange(figure, only)
                    .captioned(say(
                            only.type() == Skill.HEAL ? "A heal of %d; %s" : "An attack of %d; %s",
                            only.degree(),
                            standing)));
        } else {
            frames.add(figure.captioned(standing));
        }
    }

    void mark(Skill skill) {
        lookAt(skill);
        frames.add(withRange(changedBy(marks -> rules.markCorners(marks, skill.row()), "•"), skill)
                .captioned(say("%s, as four marks", name(skill))));
    }

    void sweepRows() {
        start();
        frames.add(changedBy(rules::sweepRows, "→").captioned(say("Rows swept")));
    }

    void sweepColumns() {
        start();
        frames.add(changedBy(rules::sweepColumns, "↓").captioned(say("Columns swept")));
    }

    private void lookAt(Skill skill) {
        focusRow = skill.top();
        focusColumn = skill.left();
        start();
    }

    /** The first frame waits for the first step, so that both show the same part of the grid. */
    private void start() {
        if (frames.isEmpty()) {
            frames.add(draw(given, (r, c) -> Look.PLAIN).captioned(say("Before")));
        }
    }

    private GridFigure changedBy(Consumer<int[][]> step, String sign) {
        int[][] before = Board.copy(grid);
        step.accept(grid);
        BiPredicate<Integer, Integer> changed = (r, c) -> before[r][c] != grid[r][c];
        return draw(grid, (r, c) -> changed.test(r, c) ? Look.FOCUS : Look.PLAIN)
                .badge(Look.FOCUS, sign, changed);
    }

    private GridFigure draw(int[][] numbers, BiFunction<Integer, Integer, Look> looks) {
        return new GridFigure(Grid.of(numbers), looks).around(focusRow, focusColumn);
    }

    private static GridFigure withRange(GridFigure figure, Skill skill) {
        return figure.outline(
                skill.type() == Skill.HEAL ? Look.GOOD : Look.BAD,
                new Span(skill.top(), skill.bottom()),
                new Span(skill.left(), skill.right()));
    }

    private static String name(Skill skill) {
        return say(skill.type() == Skill.HEAL ? "A heal of %d" : "An attack of %d", skill.degree());
    }
}
