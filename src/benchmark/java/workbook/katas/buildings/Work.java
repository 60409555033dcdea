package workbook.katas.buildings;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import workbook.Workload;

/** 250,000 skills of every shape on 1,000 rows of 1,000 buildings. */
public final class Work implements Workload {
    @Override
    public Object[] input(Random random, double scale) {
        int side = (int) (Board.LARGEST * Math.sqrt(scale));
        int[][] board = Stream.generate(
                        () -> random.ints(side, 1, Board.STURDIEST + 1).toArray())
                .limit(side)
                .toArray(int[][]::new);
        int[][] skills = new int[(int) (Skill.MOST * scale)][];
        Arrays.setAll(skills, i -> {
            int[] rows = random.ints(2, 0, side).sorted().toArray();
            int[] columns = random.ints(2, 0, side).sorted().toArray();
            return new int[] {
                1 + random.nextInt(2), rows[0], columns[0], rows[1], columns[1], 1 + random.nextInt(Skill.STRONGEST)
            };
        });
        return new Object[] {board, skills};
    }

    @Override
    public double plainScale() {
        return 0.1;
    }

    @Override
    public Object reference() {
        return new Reference();
    }

    /** Visits every building of every skill. */
    @Override
    public Object plain() {
        return Workload.slowMistake(new Mistakes());
    }
}
