package workbook.katas.blocks;

import static workbook.text.Translations.say;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import workbook.picture.Frame;
import workbook.picture.Grid;
import workbook.picture.GridDiff;
import workbook.picture.Mismatch;
import workbook.picture.Panel;
import workbook.text.BadInput;
import workbook.text.TextWidth;

/** The phrases of {@code features/blocks}. */
final class BlocksSteps {
    private static final String EMPTY = String.valueOf(Reference.EMPTY);

    private final Methods solver;
    private @Nullable Board given;
    private @Nullable Board board;
    private @Nullable Grid found;
    private @Nullable Board beforePop;
    private @Nullable Board beforeFall;
    private final List<Consumer<Frames>> taken = new ArrayList<>();
    private int popped;
    private @Nullable Integer answer;

    BlocksSteps(Methods solver) {
        this.solver = solver;
    }

    @Given("the board:")
    @Given("판이 다음과 같다:")
    void drawnBoard(String picture) {
        start(Board.read(picture, EMPTY));
    }

    @Given("a board of {int} rows and {int} columns, all {word}")
    @Given("{int}행 {int}열 판이 {word} 블록으로 가득하다")
    void evenBoard(int m, int n, String letter) {
        Board.checkSides(m, n);
        if (Board.checkLetters(letter, "").length() != 1) {
            throw new BadInput(say("Write one letter in place of \"%s\".", letter));
        }
        start(new Board(Collections.nCopies(m, letter.repeat(n))));
    }

    @When("I look for squares")
    @When("정사각형을 찾는다")
    void find() {
        taken.add(Frames::find);
        found = Board.starred(board().cells(), solver.findSquares(board().cells()));
    }

    @Then("the starred blocks are found:")
    @Then("별표 자리의 블록을 찾아낸다:")
    void starredAreFound(String picture) {
        requireFound(drawn(picture, EMPTY + Board.STAR));
    }

    @Then("no square is found")
    @Then("정사각형이 하나도 없다")
    void noneIsFound() {
        requireFound(board().grid());
    }

    /** The reference finds the squares, so that a failure here is a fault in popping alone. */
    @When("the squares pop")
    @When("정사각형을 지운다")
    void pop() {
        taken.add(Frames::pop);
        char[][] cells = board().cells();
        popped = solver.popMarked(cells, new Reference().findSquares(cells));
        beforePop = board;
        board = Board.leftBySolver(cells, board());
    }

    @Then("{int} blocks are gone, leaving:")
    @Then("블록 {int}개가 사라지고 판은 다음과 같다:")
    void goneLeaving(int expected, String picture) {
        Grid before =
                BadInput.unlessGiven(beforePop, say("When the squares pop")).grid();
        GridDiff.requireSame(before, drawn(picture, EMPTY), board().grid());
        if (popped != expected) {
            throw new Mismatch(
                    say("The board is right, but the count should be %d and yours is %d.", expected, popped),
                    say("%d blocks are gone", popped),
                    List.of(before.corner(say("Before")), board().grid().corner(say("After"))));
        }
    }

    @When("the blocks fall")
    @When("블록을 떨어뜨린다")
    void fall() {
        taken.add(Frames::fall);
        char[][] cells = board().cells();
        solver.letFall(cells);
        beforeFall = board;
        board = Board.leftBySolver(cells, board());
    }

    @Then("they come to rest as:")
    @Then("블록이 다음과 같이 쌓인다:")
    void restAs(String picture) {
        GridDiff.requireSame(beforeFall(), drawn(picture, EMPTY), board().grid());
    }

    @Then("nothing moves")
    @Then("아무것도 움직이지 않는다")
    void nothingMoves() {
        GridDiff.requireSame(beforeFall(), beforeFall(), board().grid());
    }

    @When("the game is played")
    @When("게임을 끝까지 진행한다")
    void play() {
        taken.add(Frames::play);
        List<String> rows = board().rows();
        if (rows.stream().anyMatch(row -> row.contains(EMPTY))) {
            throw new BadInput(say("A game starts on a full board. Put a letter in place of each \".\" above."));
        }
        answer = solver.solution(rows.size(), rows.get(0).length(), rows.toArray(String[]::new));
    }

    @Then("{int} blocks pop, leaving:")
    @Then("블록이 모두 {int}개 지워지고 판은 다음과 같다:")
    void popLeaving(int expected, String picture) {
        GridDiff.requireTrue(drawn(picture, EMPTY), end(Round.byTheRules(board())));
        popInAll(expected);
    }

    @Then("{int} blocks pop")
    @Then("블록이 모두 {int}개 지워진다")
    void popInAll(int expected) {
        int actual = BadInput.unlessGiven(answer, say("When the game is played"));
        if (actual != expected) {
            throw new Mismatch(
                    say("Expected %d blocks to pop, but your answer is %d.", expected, actual),
                    say("%d blocks pop", actual),
                    game());
        }
    }

    @Then("nothing pops")
    @Then("아무것도 지워지지 않는다")
    void nothingPops() {
        popInAll(0);
    }

    Board givenBoard() {
        return BadInput.unlessGiven(given, say("Given the board:"));
    }

    List<Frame> frames() {
        Frames frames = new Frames(givenBoard());
        taken.forEach(step -> step.accept(frames));
        return frames.all();
    }

    private void start(Board drawn) {
        given = drawn;
        board = drawn;
        found = null;
        beforePop = null;
        beforeFall = null;
        answer = null;
        taken.clear();
    }

    /** The game by the rules, with as many of its rounds as fit on one line of panels. */
    private List<Panel> game() {
        List<Round> rounds = Round.byTheRules(board());
        Grid start = board().grid();
        int panelWidth = Math.max(TextWidth.of(roundTitle(1, 10)), "0 |".length() + 2 * start.width());
        int room = start.height() > Grid.ROWS_SHOWN ? 0 : Panel.fitting(panelWidth) - 2;
        List<Panel> panels = new ArrayList<>(List.of(wholeIfThin(say("Before"), start)));
        for (int i = 0; i < Math.min(room, rounds.size()); i++) {
            panels.add(
                    rounds.get(i).found().corner(roundTitle(i + 1, rounds.get(i).count())));
        }
        panels.add(wholeIfThin(say("After"), end(rounds)));
        return panels;
    }

    private static String roundTitle(int round, int popped) {
        return say("Round %d: %d", round, popped);
    }

    /** What is wrong on a long, thin board is at its far end. */
    private static Panel wholeIfThin(String title, Grid grid) {
        return Math.min(grid.height(), grid.width()) <= Grid.ROWS_SHOWN
                ? new Panel(title, grid.draw())
                : grid.corner(title);
    }

    private Grid end(List<Round> rounds) {
        return rounds.isEmpty() ? board().grid() : rounds.get(rounds.size() - 1).fallen();
    }

    private void requireFound(Grid expected) {
        GridDiff.requireSame(board().grid(), expected, BadInput.unlessGiven(found, say("When I look for squares")));
    }

    private Grid beforeFall() {
        return BadInput.unlessGiven(beforeFall, say("When the blocks fall")).grid();
    }

    private Grid drawn(String picture, String symbols) {
        Grid drawn = Board.read(picture, symbols).grid();
        GridDiff.requireSameSize(board().grid(), drawn);
        return drawn;
    }

    private Board board() {
        return BadInput.unlessGiven(board, say("Given the board:"));
    }
}
