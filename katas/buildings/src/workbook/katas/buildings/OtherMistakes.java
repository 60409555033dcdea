package workbook.katas.buildings;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import workbook.kata.parts.Mistake;

/** The mistakes that {@code kata check} names, beyond those that grade a learner's scenarios. */
final class OtherMistakes {
    // spotless:off
    static final Mistake EVERY_SKILL = new Mistake("asks-every-skill", "@both-sweeps",
            "looks through all the skills for each building", Mistake.Shows.AS_SLOWNESS, new Reference() {
        @Override int[][] durabilityAfter(int[][] board, int[][] skills) {
            int[][] changes = new int[board.length][board[0].length];
            for (int r = 0; r < board.length; r++) {
                for (int c = 0; c < board[r].length; c++) {
                    for (int[] s : skills) {
                        boolean inside = s[1] <= r && r <= s[3] && s[2] <= c && c <= s[4];
                        changes[r][c] += !inside ? 0 : s[0] == ATTACK ? -s[5] : s[5];
                    }
                }
            }
            return add(board, changes);
        }
    });
    // spotless:on

    static final List<Mistake> ALL = Stream.of(
                    mixedUp("rows-swept-by-wrong-sides", "its sweep along the rows", true, false),
                    mixedUp("columns-swept-by-wrong-sides", "its sweep down the columns", false, true),
                    mixedUp("both-swept-by-wrong-sides", "both of its sweeps", true, true),
                    Stream.of(EVERY_SKILL))
            .flatMap(mistakes -> mistakes)
            .toList();

    private OtherMistakes() {}

    /** There are two forms, because the order of the sweeps matters once one of them stops early. */
    private static Stream<Mistake> mixedUp(String name, String where, boolean alongRows, boolean downColumns) {
        String habit = "mixes up the number of rows and the number of columns in " + where;
        Consumer<int[][]> rows = marks -> sweep(marks, 0, 1, alongRows);
        Consumer<int[][]> columns = marks -> sweep(marks, 1, 0, downColumns);
        return Stream.of(rows.andThen(columns), columns.andThen(rows))
                .map(sweeps -> new Mistake(name, "@rows-and-columns", habit, new Reference() {
                    @Override
                    void sweepRows(int[][] marks) {
                        sweeps.accept(marks);
                    }

                    @Override
                    void sweepColumns(int[][] marks) {}
                }));
    }

    private static void sweep(int[][] marks, int down, int right, boolean swapped) {
        int rows = (swapped ? marks[0].length : marks.length) - 1;
        int columns = (swapped ? marks.length : marks[0].length) - 1;
        for (int r = down; r < rows; r++) {
            for (int c = right; c < columns; c++) {
                marks[r][c] += marks[r - down][c - right];
            }
        }
    }
}
