package workbook.katas.buildings;

import io.cucumber.datatable.DataTable;
import io.cucumber.java.ParameterType;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import workbook.picture.Frame;
import workbook.picture.Grid;
import workbook.picture.GridDiff;
import workbook.picture.Mismatch;
import workbook.text.BadInput;
import workbook.text.Rows;

/** The phrases of {@code features/buildings}. */
final class BuildingsSteps {
    private static final String CELL = "\\( *(-?\\d+) *, *(-?\\d+) *\\)";
    private static final Pattern CORNERS = Pattern.compile(CELL + " to " + CELL);

    private final Methods solver;
    private final List<Skill> skills = new ArrayList<>();
    private final List<Work> workOnMarks = new ArrayList<>();
    private int @Nullable [][] board;
    private int @Nullable [][] marks;

    /** A step on the marks, as the solver takes it and as the book draws it. */
    private record Work(Consumer<int[][]> bySolver, Consumer<Frames> drawn) {}

    BuildingsSteps(Methods solver) {
        this.solver = solver;
    }

    /** Cucumber's language server can read this pattern only if it is one literal. */
    @ParameterType("an? (attack|heal) of (-?\\d+) on (\\( *-?\\d+ *, *-?\\d+ *\\) to \\( *-?\\d+ *, *-?\\d+ *\\))")
    Skill skill(String type, String degree, String rectangle) {
        Matcher corners = CORNERS.matcher(rectangle);
        if (!corners.matches()) {
            throw new BadInput("Write each corner as (row, column), such as (0, 1).");
        }
        return new Skill(
                Skill.typeNamed(type),
                Rows.number(corners.group(1)),
                Rows.number(corners.group(2)),
                Rows.number(corners.group(3)),
                Rows.number(corners.group(4)),
                Rows.number(degree));
    }

    @Given("buildings with durability:")
    void drawnBoard(String picture) {
        startAfresh();
        board = Board.read(picture);
    }

    @Given("{int} row(s) of {int} building(s), each with durability {int}")
    void evenBoard(int rows, int columns, int durability) {
        Board.checkSides(rows, columns);
        int[] row = new int[columns];
        Arrays.fill(row, durability);
        startAfresh();
        board = Collections.nCopies(rows, Board.checkDurability(row)).toArray(int[][]::new);
    }

    @When("I use {skill}")
    Skill use(Skill skill) {
        skills.add(skill.within(board().length, board()[0].length));
        return skill;
    }

    @When("I use these skills:")
    void useAll(DataTable table) {
        Rows.read(
                table.cells(),
                Skill.HEADER,
                row -> use(skill(row.get(0), row.get(1), row.get(2) + " to " + row.get(3))));
    }

    @Then("the durability is:")
    void durabilityIs(String picture) {
        Grid expected = Grid.of(Board.numbers(picture));
        GridDiff.requireSameSize(Grid.of(board()), expected);
        GridDiff.requireSame(
                Grid.of(board()), expected, Grid.of(solver.durabilityAfter(Board.copy(board()), skills())));
    }

    @Then("{int} building(s) stand(s), with durability:")
    void standWith(int expected, String picture) {
        GridDiff.requireTrue(Grid.of(Board.numbers(picture)), byTheRules());
        stand(expected);
    }

    @Then("{int} building(s) stand(s)")
    void stand(int expected) {
        int actual = solver.solution(Board.copy(board()), skills());
        if (actual != expected) {
            Grid after = byTheRules();
            throw new Mismatch(
                    "Expected " + expected + " standing, but your answer is " + actual + ".",
                    Board.stand(actual),
                    List.of(
                            Grid.of(board()).corner("Before"),
                            after.corner("After"),
                            BuildingsPictures.standing(after).corner("Standing (#)")));
        }
    }

    @Given("blank marks for {int} row(s) of {int} building(s)")
    void blankMarks(int rows, int columns) {
        Board.checkSides(rows, columns);
        startAfresh();
        marks = new int[rows + 1][columns + 1];
    }

    @Given("the marks:")
    void drawnMarks(String picture) {
        int[][] drawn = Board.numbers(picture);
        if (drawn.length < 2 || drawn[0].length < 2) {
            throw new BadInput("Marks have a spare row and a spare column, so draw at least 2 rows of 2.");
        }
        startAfresh();
        marks = drawn;
    }

    @When("I mark {skill}")
    void mark(Skill skill) {
        int[] row = skill.within(marks().length - 1, marks()[0].length - 1).row();
        skills.add(skill);
        workOnMarks.add(new Work(grid -> solver.markCorners(grid, row), frames -> frames.mark(skill)));
    }

    @When("I sweep the rows")
    void sweepRows() {
        workOnMarks.add(new Work(solver::sweepRows, Frames::sweepRows));
    }

    @When("I sweep the columns")
    void sweepColumns() {
        workOnMarks.add(new Work(solver::sweepColumns, Frames::sweepColumns));
    }

    @Then("the marks are:")
    void marksAre(String picture) {
        Grid expected = Grid.of(Board.numbers(picture));
        GridDiff.requireSameSize(Grid.of(marks()), expected);
        int[][] actual = Board.copy(marks());
        workOnMarks.forEach(work -> work.bySolver.accept(actual));
        GridDiff.requireSame(Grid.of(marks()), expected, Grid.of(actual));
    }

    List<Frame> frames() {
        Frames frames = new Frames(givenGrid());
        if (marks == null) {
            frames.use(skills);
        }
        workOnMarks.forEach(work -> work.drawn.accept(frames));
        return frames.all();
    }

    int[][] givenGrid() {
        return Board.copy(marks != null ? marks : board());
    }

    int[][] skillRows() {
        return skills.stream().map(Skill::row).toArray(int[][]::new);
    }

    private void startAfresh() {
        board = null;
        marks = null;
        skills.clear();
        workOnMarks.clear();
    }

    private Grid byTheRules() {
        return Grid.of(new Reference().durabilityAfter(board(), skills()));
    }

    private int[][] skills() {
        Skill.checkCount(skills.size());
        return skillRows();
    }

    private int[][] board() {
        return BadInput.unlessGiven(board, "Given buildings with durability:");
    }

    private int[][] marks() {
        return BadInput.unlessGiven(marks, "Given blank marks for 2 rows of 2 buildings");
    }
}
