package workbook.katas.blocks;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import workbook.text.BadInput;
import workbook.picture.Grid;
import workbook.kata.Mistake;
import workbook.picture.Panel;
import workbook.kata.Rows;
import workbook.kata.DrawnKata;

/** Friends 4 Block (Programmers 17679). */
public final class Blocks extends DrawnKata<Methods> {
    public Blocks() {
        super(
                new Puzzle("blocks", "Friends 4 Block", "2, 3, [\"AAB\",\"AAC\"]"),
                new Code<>(Methods.class, new Solution(), BlocksSteps.class, new BlocksCases(), () -> Mistakes.ALL),
                new Prompt("board", BlocksShell.HELP, BlocksShell::draw));
    }

    @Override
    public List<Mistake> otherMistakes() {
        return OtherMistakes.ALL;
    }

    @Override
    public Optional<Grid> grid(Object array) {
        return BlocksShell.grid(array);
    }

    @Override
    public void checkLimits(Object[] arguments) {
        int m = (int) arguments[0];
        int n = (int) arguments[1];
        String[] board = (String[]) arguments[2];
        Board.checkSides(m, n);
        if (board.length != m) {
            throw new BadInput("board must have m = " + m + " rows, not " + board.length + ".");
        }
        Rows.check("board", board, row -> {
            if (Board.checkLetters(row, "").length() != n) {
                throw new BadInput("A row must have n = " + n + " letters, not " + row.length() + ".");
            }
        });
    }

    @Override
    public void drawSteps(Methods solver, Object[] arguments, BiConsumer<String, List<Panel>> page) {
        Board board = new Board(List.of((String[]) arguments[2]));
        page.accept("Start", List.of(panel("Board", board.grid())));
        List<Round> rounds = Round.play(board, solver::findSquares, solver::popMarked, solver::letFall);
        int total = 0;
        for (int i = 0; i < rounds.size(); i++) {
            Round round = rounds.get(i);
            total += round.count();
            page.accept(
                    "Round " + (i + 1) + ": " + round.count() + " blocks pop, " + total + " so far",
                    List.of(panel("Find", round.found()), panel("Pop", round.popped()), panel("Fall", round.fallen())));
        }
    }

    private static Panel panel(String title, Grid grid) {
        return new Panel(title, grid.draw());
    }
}
