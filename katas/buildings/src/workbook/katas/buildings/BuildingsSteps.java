package workbook.katas.buildings;

import static workbook.text.Translations.say;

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
import workbook.text.Language;
import workbook.text.Rows;

/** The phrases of {@code features/buildings}. */
final class BuildingsSteps {
    private static final String CELL = "\\( *(-?\\d+) *, *(-?\\d+) *\\)";
    private static final Pattern CORNERS = Pattern.compile(CELL + " to " + CELL);
    private static final List<Pattern> SKILL_WORDINGS = List.of(
            Pattern.compile("an? (?<type>.+) of (?<degree>.+) on (?<from>.+) to (?<to>.+)"),
            Pattern.compile("(?<from>.+)부터 (?<to>.+)까지 강도 (?<degree>.+)의 (?<type>.+)"));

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

    // spotless:off
    /** Cucumber's language server can read this pattern only if it is one literal. */
    @ParameterType("an? (?:attack|heal) of -?\\d+ on \\( *-?\\d+ *, *-?\\d+ *\\) to \\( *-?\\d+ *, *-?\\d+ *\\)|\\( *-?\\d+ *, *-?\\d+ *\\)부터 \\( *-?\\d+ *, *-?\\d+ *\\)까지 강도 -?\\d+의 (?:공격|회복)")
    // spotless:on
    Skill skill(String words) {
        Matcher parts = SKILL_WORDINGS.stream()
                .map(wording -> wording.matcher(words))
                .filter(Matcher::matches)
                .findFirst()
                .orElseThrow();
        return skillOf(parts.group("type"), parts.group("degree"), parts.group("from"), parts.group("to"));
    }

    private static Skill skillOf(String type, String degree, String from, String to) {
        Matcher corners = CORNERS.matcher(from + " to " + to);
        if (!corners.matches()) {
            throw new BadInput(say("Write each corner as (row, column), such as (0, 1)."));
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
    @Given("건물의 내구도가 다음과 같다:")
    void drawnBoard(String picture) {
        startAfresh();
        board = Board.read(picture);
    }

    @Given("{int} row(s) of {int} building(s), each with durability {int}")
    @Given("{int}행 {int}열 판에 있는 건물의 내구도가 모두 {int}이다")
    void evenBoard(int rows, int columns, int durability) {
        Board.checkSides(rows, columns);
        int[] row = new int[columns];
        Arrays.fill(row, durability);
        startAfresh();
        board = Collections.nCopies(rows, Board.checkDurability(row)).toArray(int[][]::new);
    }

    @When("I use {skill}")
    @When("{skill}을/를 사용한다")
    Skill use(Skill skill) {
        skills.add(skill.within(board().length, board()[0].length));
        return skill;
    }

    @When("I use these skills:")
    @When("다음 스킬을 차례로 사용한다:")
    void useAll(DataTable table) {
        boolean korean = Language.of(String.join(" ", table.row(0))) == Language.KOREAN;
        Rows.read(
                table.cells(),
                korean ? Skill.KOREAN_HEADER : Skill.HEADER,
                row -> use(skillOf(row.get(0), row.get(1), row.get(2), row.get(3))));
    }

    @Then("the durability is:")
    @Then("내구도는 다음과 같이 된다:")
    void durabilityIs(String picture) {
        Grid expected = Grid.of(Board.numbers(picture));
        GridDiff.requireSameSize(Grid.of(board()), expected);
        GridDiff.requireSame(
                Grid.of(board()), expected, Grid.of(solver.durabilityAfter(Board.copy(board()), skills())));
    }

    @Then("{int} building(s) stand(s), with durability:")
    @Then("건물 {int}개가 남고, 내구도는 다음과 같다:")
    void standWith(int expected, String picture) {
        GridDiff.requireTrue(Grid.of(Board.numbers(picture)), byTheRules());
        stand(expected);
    }

    @Then("{int} building(s) stand(s)")
    @Then("건물 {int}개가 남는다")
    void stand(int expected) {
        int actual = solver.solution(Board.copy(board()), skills());
        if (actual != expected) {
            Grid after = byTheRules();
            throw new Mismatch(
                    say("Expected %d standing, but your answer is %d.", expected, actual),
                    say(actual == 1 ? "%d building stands" : "%d buildings stand", actual),
                    List.of(
                            Grid.of(board()).corner(say("Before")),
                            after.corner(say("After")),
                            BuildingsPictures.standing(after).corner(say("Standing (#)"))));
        }
    }

    @Given("blank marks for {int} row(s) of {int} building(s)")
    @Given("{int}행 {int}열 판에 쓸 빈 표시 배열이 있다")
    void blankMarks(int rows, int columns) {
        Board.checkSides(rows, columns);
        startAfresh();
        marks = new int[rows + 1][columns + 1];
    }

    @Given("the marks:")
    @Given("표시 배열이 다음과 같다:")
    void drawnMarks(String picture) {
        int[][] drawn = Board.numbers(picture);
        if (drawn.length < 2 || drawn[0].length < 2) {
            throw new BadInput(say("Marks have a spare row and a spare column, so draw at least 2 rows of 2."));
        }
        startAfresh();
        marks = drawn;
    }

    @When("I mark {skill}")
    @When("{skill}을/를 표시한다")
    void mark(Skill skill) {
        int[] row = skill.within(marks().length - 1, marks()[0].length - 1).row();
        skills.add(skill);
        workOnMarks.add(new Work(grid -> solver.markCorners(grid, row), frames -> frames.mark(skill)));
    }

    @When("I sweep the rows")
    @When("가로로 누적합을 구한다")
    void sweepRows() {
        workOnMarks.add(new Work(solver::sweepRows, Frames::sweepRows));
    }

    @When("I sweep the columns")
    @When("세로로 누적합을 구한다")
    void sweepColumns() {
        workOnMarks.add(new Work(solver::sweepColumns, Frames::sweepColumns));
    }

    @Then("the marks are:")
    @Then("표시 배열은 다음과 같이 된다:")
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
        return BadInput.unlessGiven(board, say("Given buildings with durability:"));
    }

    private int[][] marks() {
        return BadInput.unlessGiven(marks, say("Given blank marks for 2 rows of 2 buildings"));
    }
}
