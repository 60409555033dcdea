package workbook.katas.sequence;

import static workbook.text.Translations.say;

import java.util.Arrays;
import workbook.picture.Span;
import workbook.picture.Strip;
import workbook.text.BadInput;

/** Holds a sequence and its target to the puzzle's limits, and draws them. */
final class Values {
    static final int SHORTEST = 5;
    static final int LONGEST = 1_000_000;
    static final int LARGEST = 1_000;
    static final int LEAST_TARGET = 5;

    private Values() {}

    static int[] check(int[] values) {
        BadInput.unlessWithin(values.length, SHORTEST, LONGEST, "The number of values in sequence");
        for (int i = 0; i < values.length; i++) {
            BadInput.unlessWithin(values[i], 1, LARGEST, "Each value");
            if (i > 0 && values[i] < values[i - 1]) {
                throw new BadInput(
                        say("The values must never fall, but index %d has %d after %d.", i, values[i], values[i - 1]));
            }
        }
        return values;
    }

    /** The run that the rules give. */
    static Span answer(int[] values, int k) {
        BadInput.unlessWithin(k, LEAST_TARGET, LONGEST * LARGEST, "The sum, k,");
        int[] best = new Reference().solution(values, k);
        if (best[1] == values.length) {
            throw new BadInput(say("No run of these values sums to %d. Choose a sum that one has.", k));
        }
        return new Span(best[0], best[1]);
    }

    /** A run that is not empty. */
    static Span run(int first, int last, int length) {
        BadInput.unlessWithin(last, 0, length - 1, "Here the last index");
        BadInput.unlessWithin(first, 0, last, "Here the first index");
        return new Span(first, last);
    }

    static int sum(int[] values, Span run) {
        return Arrays.stream(values, run.first(), run.last() + 1).sum();
    }

    static Strip strip(int[] values) {
        return new Strip(say("index"), values.length).numbers(say("value"), values);
    }
}
