package workbook.solution;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.Stream;

/** Sends a grid as one run of numbers. Row by row, 250,000 skills would take longer to send than to solve. */
final class Packing extends ObjectOutputStream {

    Packing(OutputStream out) throws IOException {
        super(out);
        enableReplaceObject(true);
    }

    @Override
    protected Object replaceObject(Object object) {
        if (object instanceof int[][] rows && rows.length > 1_000 && isRectangle(rows)) {
            return new Packed(rows);
        }
        return object;
    }

    private static boolean isRectangle(int[][] rows) {
        return Stream.of(rows).allMatch(row -> row != null && row.length == rows[0].length);
    }

    private static final class Packed implements Serializable {
        private static final long serialVersionUID = 1L;

        private final int height;
        private final int[] cells;

        Packed(int[][] rows) {
            height = rows.length;
            cells = new int[height * rows[0].length];
            for (int r = 0; r < height; r++) {
                System.arraycopy(rows[r], 0, cells, r * rows[r].length, rows[r].length);
            }
        }

        private Object readResolve() {
            int width = cells.length / height;
            int[][] rows = new int[height][];
            Arrays.setAll(rows, r -> Arrays.copyOfRange(cells, r * width, (r + 1) * width));
            return rows;
        }
    }
}
