package workbook.katas.blocks;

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
    void drawnBoard(String picture) {
        start(Board.read(picture, EMPTY));
    }

    @Given("a board of {int} rows and {int} columns, all {word}")
    void evenBoard(int m, int n, String letter) {
        Board.checkSides(m, n);
        if (Board.checkLetters(letter, "").length() != 1) {
            throw new BadInput("Write one letter in place of \"" + letter + "\".");
        }
        start(new Board(Collections.nCopies(m, letter.repeat(n))));
    }

    @When("I look for squares")
    void find() {
        taken.add(Frames::find);
        found = Board.starred(board().cells(), solver.findSquares(board().cells()));
    }

    @Then("the starred blocks are found:")
    void starredAreFound(String picture) {
        requireFound(drawn(picture, EMPTY + Board.STAR));
    }

    @Then("no square is found")
    void noneIsFound() {
        requireFound(board().grid());
    }

    /** The reference finds the squares, so that a failure here is a fault in popping alone. */
    @When("the squares pop")
    void pop() {
        taken.add(Frames::pop);
        char[][] cells = board().cells();
        popped = solver.popMarked(cells, new Reference().findSquares(cells));
        beforePop = board;
        board = Board.leftBySolver(cells, board());
    }

    @Then("{int} blocks are gone, leaving:")
    void goneLeaving(int expected, String picture) {
        Grid before = BadInput.unlessGiven(beforePop, "When the squares pop").grid();
        GridDiff.requireSame(before, drawn(picture, EMPTY), board().grid());
        if (popped != expected) {
            throw new Mismatch(
                    "The board is right, but the count should be " + expected + " and yours is " + popped + ".",
                    popped + " blocks are gone",
                    List.of(before.corner("Before"), board().grid().corner("After")));
        }
    }

    @When("the blocks fall")
    void fall() {
        taken.add(Frames::fall);
        char[][] cells = board().cells();
        solver.letFall(cells);
        beforeFall = board;
        board = Board.leftBySolver(cells, board());
    }

    @Then("they come to rest as:")
    void restAs(String picture) {
        GridDiff.requireSame(beforeFall(), drawn(picture, EMPTY), board().grid());
    }

    @Then("nothing moves")
    void nothingMoves() {
        GridDiff.requireSame(beforeFall(), beforeFall(), board().grid());
    }

    @When("the game is played")
    void play() {
        taken.add(Frames::play);
        List<String> rows = board().rows();
        if (rows.stream().anyMatch(row -> row.contains(EMPTY))) {
            throw new BadInput("A game starts on a full board. Put a letter in place of each \".\" above.");
        }
        answer = solver.solution(rows.size(), rows.get(0).length(), rows.toArray(String[]::new));
    }

    @Then("{int} blocks pop, leaving:")
    void popLeaving(int expected, String picture) {
        GridDiff.requireTrue(drawn(picture, EMPTY), end(Round.byTheRules(board())));
        popInAll(expected);
    }

    @Then("{int} blocks pop")
    void popInAll(int expected) {
        int actual = BadInput.unlessGiven(answer, "When the game is played");
        if (actual != expected) {
            throw new Mismatch(
                    "Expected " + expected + " blocks to pop, but your answer is " + actual + ".",
                    actual + " blocks pop",
                    game());
        }
    }

    @Then("nothing pops")
    void nothingPops() {
        popInAll(0);
    }

    Board givenBoard() {
        return BadInput.unlessGiven(given, "Given the board:");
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
        int panelWidth = Math.max("Round 1: 10".length(), "0 |".length() + 2 * start.width());
        int room = start.height() > Grid.ROWS_SHOWN ? 0 : Panel.fitting(panelWidth) - 2;
        List<Panel> panels = new ArrayList<>(List.of(wholeIfThin("Before", start)));
        for (int i = 0; i < Math.min(room, rounds.size()); i++) {
            panels.add(rounds.get(i)
                    .found()
                    .corner("Round " + (i + 1) + ": " + rounds.get(i).count()));
        }
        panels.add(wholeIfThin("After", end(rounds)));
        return panels;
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
        GridDiff.requireSame(board().grid(), expected, BadInput.unlessGiven(found, "When I look for squares"));
    }

    private Grid beforeFall() {
        return BadInput.unlessGiven(beforeFall, "When the blocks fall").grid();
    }

    private Grid drawn(String picture, String symbols) {
        Grid drawn = Board.read(picture, symbols).grid();
        GridDiff.requireSameSize(board().grid(), drawn);
        return drawn;
    }

    private Board board() {
        return BadInput.unlessGiven(board, "Given the board:");
    }
}
