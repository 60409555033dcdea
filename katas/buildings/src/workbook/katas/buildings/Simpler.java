package workbook.katas.buildings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.kata.parts.Cuts;
import workbook.picture.Span;

/** Takes rows, columns and skills out of an input, and lowers its numbers. */
final class Simpler {
    private static final int TOP = 1;
    private static final int LEFT = 2;
    private static final int DEGREE = 5;

    private final int[][] board;
    private final int[][] skills;

    Simpler(int[][] board, int[][] skills) {
        this.board = board;
        this.skills = skills;
    }

    Stream<Supplier<Object[]>> inputs() {
        int columns = board[0].length;
        return Cuts.inOrder(
                Cuts.inTurn(
                        Cuts.pieces(board.length, rows -> new Object[] {Cuts.without(board, rows), clipped(rows, TOP)}),
                        Cuts.pieces(columns, this::withoutColumns),
                        Cuts.pieces(skills.length, piece -> endingAlike(Cuts.without(skills, piece))),
                        Cuts.pieces(skills.length, piece -> new Object[] {board, Cuts.without(skills, piece)})),
                Cuts.amounts(Board.STURDIEST - 1, less -> new Object[] {cappedAt(Board.STURDIEST - less), skills}),
                Cuts.amounts(Skill.STRONGEST - 1, less -> endingAlike(degreesCappedAt(Skill.STRONGEST - less))),
                Cuts.each(
                        skills.length,
                        i -> Cuts.inOrder(
                                Cuts.amounts(
                                        skills[i][DEGREE] - 1, less -> endingAlike(lowered(skills, i, DEGREE, less))),
                                Cuts.amounts(skills[i][DEGREE] - 1, less ->
                                        new Object[] {board, lowered(skills, i, DEGREE, less)}))),
                Cuts.each(
                        board.length * columns,
                        i -> Cuts.amounts(board[i / columns][i % columns] - 1, less ->
                                new Object[] {lowered(board, i / columns, i % columns, less), skills})));
    }

    private Object[] withoutColumns(Span columns) {
        int[][] narrower =
                Stream.of(board).map(row -> Cuts.without(row, columns)).toArray(int[][]::new);
        return new Object[] {narrower, clipped(columns, LEFT)};
    }

    /** The skills as they lie once the rows or columns of {@code gap} are gone. */
    private int[][] clipped(Span gap, int side) {
        List<int[]> kept = new ArrayList<>();
        for (int[] skill : skills) {
            int[] moved = skill.clone();
            moved[side] = gap.closed(skill[side]);
            moved[side + 2] = gap.closed(skill[side + 2] + 1) - 1;
            if (moved[side] <= moved[side + 2]) {
                kept.add(moved);
            }
        }
        return kept.toArray(int[][]::new);
    }

    /** Other skills, and a board on which each building still just stands or just falls. */
    private Object[] endingAlike(int[][] others) {
        int[][] ends = new Reference().durabilityAfter(board, skills);
        for (int[] row : ends) {
            Arrays.setAll(row, c -> row[c] > 0 ? 1 : 0);
        }
        return new Object[] {Board.endingAt(ends, others), others};
    }

    private int[][] cappedAt(int most) {
        return Stream.of(board)
                .map(row ->
                        IntStream.of(row).map(value -> Math.min(value, most)).toArray())
                .toArray(int[][]::new);
    }

    private int[][] degreesCappedAt(int most) {
        int[][] capped = Board.copy(skills);
        for (int[] skill : capped) {
            skill[DEGREE] = Math.min(skill[DEGREE], most);
        }
        return capped;
    }

    private static int[][] lowered(int[][] grid, int row, int column, int less) {
        int[][] copy = Board.copy(grid);
        copy[row][column] -= less;
        return copy;
    }
}
