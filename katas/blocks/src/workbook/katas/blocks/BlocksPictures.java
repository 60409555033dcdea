package workbook.katas.blocks;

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
final class BlocksPictures implements Pictures<Methods> {

    @Override
    public Optional<Grid> grid(Object array) {
        return BlocksShell.grid(array);
    }

    @Override
    public String draw(List<Object> arrays) {
        return BlocksShell.draw(arrays);
    }

    @Override
    public List<Frame> frames(Example example) {
        return example.steps(BlocksSteps.class).frames();
    }

    @Override
    public void drawSteps(Methods solver, Object[] arguments, BiConsumer<String, List<Panel>> page) {
        Board board = new Board(List.of((String[]) arguments[2]));
        page.accept(say("Start"), List.of(panel(say("Board"), board.grid())));
        List<Round> rounds = Round.play(board, solver::findSquares, solver::popMarked, solver::letFall);
        int total = 0;
        for (int i = 0; i < rounds.size(); i++) {
            Round round = rounds.get(i);
            total += round.count();
            page.accept(
                    say("Round %d: %d blocks pop, %d so far", i + 1, round.count(), total),
                    List.of(
                            panel(say("Find"), round.found()),
                            panel(say("Pop"), round.popped()),
                            panel(say("Fall"), round.fallen())));
        }
    }

    private static Panel panel(String title, Grid grid) {
        return new Panel(title, grid.draw());
    }
}
