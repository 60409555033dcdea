package workbook.katas.blocks;

import java.util.List;
import java.util.function.BiConsumer;
import workbook.contract.BadInput;
import workbook.contract.Cases;
import workbook.contract.Example;
import workbook.contract.Frame;
import workbook.contract.Grid;
import workbook.contract.Kata;
import workbook.contract.Mistake;
import workbook.contract.Panel;
import workbook.contract.Rows;

/** Friends 4 Block (Programmers 17679). */
public final class Blocks implements Kata<Methods> {

    @Override
    public String id() {
        return "blocks";
    }

    @Override
    public String title() {
        return "Friends 4 Block";
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public Object reference() {
        return new Solution();
    }

    @Override
    public Class<?> steps() {
        return BlocksSteps.class;
    }

    @Override
    public String exampleInput() {
        return "2, 3, [\"AAB\",\"AAC\"]";
    }

    @Override
    public String loader() {
        return "board";
    }

    @Override
    public List<Frame> frames(Example example) {
        return example.steps(BlocksSteps.class).frames();
    }

    @Override
    public String methodFor(String rule) {
        return switch (rule) {
            case "@square", "@empty-is-no-block", "@game-square", "@game-empty", "@any-letter" -> "isSquare";
            case "@square-anywhere", "@squares-overlap", "@game-anywhere", "@game-any-shape", "@game-all-at-once" ->
                "findSquares";
            case "@pop-found", "@pop-count", "@game-overlap" -> "popMarked";
            case "@fall-straight" -> "letFall";
            case "@fall-down", "@fall-in-order", "@cascade-gravity" -> "letColumnFall";
            default -> "solution";
        };
    }

    @Override
    public Cases cases() {
        return new BlocksCases();
    }

    @Override
    public List<Mistake> mistakes() {
        return Mistakes.ALL;
    }

    @Override
    public String shellHelp() {
        return BlocksShell.HELP;
    }

    @Override
    public String draw(List<Object> arrays) {
        return BlocksShell.draw(arrays);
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
