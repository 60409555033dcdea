package workbook.katas.sequence;

import static workbook.text.Translations.say;

import java.util.List;
import workbook.kata.parts.Example;
import workbook.kata.parts.JshellHelpers;
import workbook.picture.Drawn;
import workbook.picture.Span;
import workbook.picture.Strip;
import workbook.text.BadInput;
import workbook.text.Prose;
import workbook.text.Rows;

/** The kata at the JShell prompt: the reference's methods, with a message in place of an exception for a bad argument. */
public final class SequenceShell implements JshellHelpers {
    private static final String HELP = """
            values(1, 2, 3, 4, 5)  values(example(...))   has .cells   target(example(...))
            runningSums(sequence)   sumOfRun(sums, first, last)
            firstThatFits(sums, first, last, k)   solution(sequence, k)
            show(array)   show(sequence, run)""";

    private static final Reference REFERENCE = new Reference();
    private static final int VALUES_PRINTED = 200;

    private SequenceShell() {}

    @Override
    public String help() {
        return say(HELP);
    }

    @Override
    public String loader() {
        return "values";
    }

    public static Drawn<int[]> values(int... values) {
        return new Drawn<>(checked(values), cells -> draw(List.of(cells)));
    }

    /** The scenario's sequence. */
    public static Drawn<int[]> values(Example example) {
        return values(example.steps(SequenceSteps.class).given());
    }

    /** The scenario's k. */
    public static int target(Example example) {
        return example.steps(SequenceSteps.class).target();
    }

    public static int[] runningSums(int[] sequence) {
        return REFERENCE.runningSums(checked(sequence));
    }

    public static int sumOfRun(int[] sums, int first, int last) {
        checkRun(sums, first, last);
        return REFERENCE.sumOfRun(sums, first, last);
    }

    public static int firstThatFits(int[] sums, int first, int last, int k) {
        checkRun(sums, first, last);
        BadInput.unlessWithin(k, 0, Integer.MAX_VALUE, "The sum, k,");
        return REFERENCE.firstThatFits(sums, first, last, k);
    }

    public static int[] solution(int[] sequence, int k) {
        Values.answer(Values.check(checked(sequence)), k);
        return REFERENCE.solution(sequence, k);
    }

    static String draw(List<Object> arrays) {
        if (!(arrays.get(0) instanceof int[] values)) {
            throw new BadInput(say("Here show draws an int[], or a sequence and a run of it."));
        }
        Strip strip = new Strip(say("index"), Math.min(VALUES_PRINTED, checked(values).length)).numbers("", values);
        if (arrays.size() == 2) {
            if (!(arrays.get(1) instanceof int[] run) || run.length != 2) {
                throw new BadInput(say("A run is an int[] of its first and its last index."));
            }
            strip.span(say("run"), new Span(run[0], run[1]));
        }
        return strip.draw()
                + (values.length > VALUES_PRINTED ? "\n" + say("... of %s", Prose.count(values.length, "value")) : "");
    }

    private static void checkRun(int[] sums, int first, int last) {
        BadInput.unlessWithin(last, 0, checked(sums).length - 2, "With these sums, the last index");
        BadInput.unlessWithin(first, 0, last + 1, "Here the first index");
    }

    private static int[] checked(int[] numbers) {
        return Rows.requireRectangle(say("The array"), new int[][] {numbers})[0];
    }
}
