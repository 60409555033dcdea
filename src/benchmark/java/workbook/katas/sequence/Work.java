package workbook.katas.sequence;

import java.util.Random;
import workbook.Workload;
import workbook.picture.Span;

/** A million values, and the sum of a third of them. At ten times that, values stay small enough for an int. */
public final class Work implements Workload {
    @Override
    public Object[] input(Random random, double scale) {
        int[] values =
                random.ints((long) (Values.LONGEST * scale), 1, 201).sorted().toArray();
        return new Object[] {values, Values.sum(values, new Span(values.length / 3, values.length / 3 * 2))};
    }

    @Override
    public double plainScale() {
        return 0.05;
    }

    @Override
    public Object reference() {
        return new Reference();
    }

    /** Starts from the left again for every last index. */
    @Override
    public Object plain() {
        return Workload.slowMistake(new Mistakes());
    }
}
