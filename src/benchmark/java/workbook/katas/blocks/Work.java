package workbook.katas.blocks;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import workbook.Workload;

/** A board of two letters, 30 rows of 30. More work is more columns, which adds few rounds. */
public final class Work implements Workload {
    @Override
    public Object[] input(Random random, double scale) {
        int n = (int) (Board.LARGEST * scale);
        String[] rows = new String[Board.LARGEST];
        Arrays.setAll(
                rows,
                r -> random.ints(n, 0, 2)
                        .mapToObj(letter -> letter == 0 ? "A" : "B")
                        .collect(Collectors.joining()));
        return new Object[] {rows.length, n, rows};
    }

    @Override
    public double plainScale() {
        return 1;
    }

    @Override
    public Object reference() {
        return new Reference();
    }

    /** Lets each block fall a cell at a time, until none moves. */
    @Override
    public Object plain() {
        return new Reference() {
            @Override
            void letColumnFall(char[][] cells, int c) {
                for (int pass = 1; pass < cells.length; pass++) {
                    for (int r = cells.length - 1; r >= pass; r--) {
                        if (cells[r][c] == EMPTY) {
                            cells[r][c] = cells[r - 1][c];
                            cells[r - 1][c] = EMPTY;
                        }
                    }
                }
            }
        };
    }
}
