package workbook.katas.blocks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;
import workbook.picture.Grid;

/** One find, pop and fall, with a picture of the board after each. */
record Round(Grid found, Grid popped, Grid fallen, int count) {

    static List<Round> byTheRules(Board board) {
        Reference rules = new Reference();
        return play(board, rules::findSquares, rules::popMarked, rules::letFall);
    }

    /** The rounds in which something pops. */
    static List<Round> play(
            Board board,
            Function<char[][], boolean[][]> find,
            ToIntBiFunction<char[][], boolean[][]> pop,
            Consumer<char[][]> fall) {
        char[][] cells = board.cells();
        // A faulty solver may pop for ever. No game by the rules is longer than this.
        int mostRounds = cells.length * cells[0].length / 4;
        List<Round> rounds = new ArrayList<>();
        while (rounds.size() <= mostRounds) {
            boolean[][] marked = find.apply(cells);
            Grid found = Board.starred(cells, marked);
            int count = pop.applyAsInt(cells, marked);
            if (count == 0) {
                break;
            }
            Grid popped = Board.grid(cells);
            fall.accept(cells);
            rounds.add(new Round(found, popped, Board.grid(cells), count));
        }
        return rounds;
    }
}
