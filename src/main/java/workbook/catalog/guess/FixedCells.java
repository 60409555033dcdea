package workbook.catalog.guess;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The cells of a grid of numbers that are not free, such as the start of a maze or the diagonal of a table of links. */
record FixedCells(Variable grid) {
    void declare(Code code) {
        String name = grid.name();
        List<int[][]> examples =
                grid.samples().stream().map(sample -> (int[][]) sample.value()).toList();
        if (examples.size() < 2 || examples.stream().anyMatch(cells -> cells[0].length == 0)) {
            return;
        }
        if (examples.stream().allMatch(FixedCells::isSymmetric)
                && examples.stream().anyMatch(cells -> cells.length > 2)) {
            code.declare(
                    "for (int i = 0; i < %1$s.length; i++) for (int j = 0; j < i; j++) %1$s[i][j] = %1$s[j][i];"
                            .formatted(name),
                    grid.parameter() + " is symmetric");
            fix(
                    code,
                    examples,
                    cells -> IntStream.range(0, cells.length).map(i -> cells[i][i]),
                    "for (int i = 0; i < %1$s.length; i++) %1$s[i][i]",
                    "the diagonal");
        } else {
            fix(code, examples, cells -> IntStream.of(cells[0][0]), "%1$s[0][0]", "the first cell");
            fix(
                    code,
                    examples,
                    cells -> IntStream.of(cells[cells.length - 1][cells[0].length - 1]),
                    "%1$s[%1$sLength - 1][%1$sWidth - 1]",
                    "the last cell");
        }
    }

    /** Sets the cells, if they have one value in all the examples. */
    private void fix(
            Code code, List<int[][]> examples, Function<int[][], IntStream> cells, String target, String words) {
        int[] seen = examples.stream().flatMapToInt(cells).distinct().toArray();
        if (seen.length == 1) {
            code.declare(
                    target.formatted(grid.name()) + " = " + seen[0] + ";",
                    words + " of " + grid.parameter() + " is " + seen[0]);
        }
    }

    private static boolean isSymmetric(int[][] cells) {
        return cells.length == cells[0].length
                && IntStream.range(0, cells.length)
                        .allMatch(i -> IntStream.range(0, i).allMatch(j -> cells[i][j] == cells[j][i]));
    }
}
