package workbook.katas.advert;

import static workbook.text.Translations.say;

import java.util.List;
import workbook.kata.parts.Example;
import workbook.kata.parts.JshellHelpers;
import workbook.picture.Drawn;
import workbook.picture.Strip;
import workbook.text.BadInput;
import workbook.text.Prose;
import workbook.text.Rows;

/** The kata at the JShell prompt: the reference's methods, with a message in place of an exception for a bad argument. */
public final class AdvertShell implements JshellHelpers {
    private static final String HELP = """
            seconds(0, 2, 1)  seconds(example(...))   numbers by the second; has .cells
            toSeconds("00:01:30")   toClock(90)   logs(example(...))
            markViewing(marks, start, end)   sweepMarks(marks)   bestStart(viewers, length)
            solution(play_time, adv_time, logs)""";

    private static final Reference REFERENCE = new Reference();
    private static final int SECONDS_PRINTED = 200;

    private AdvertShell() {}

    @Override
    public String help() {
        return say(HELP);
    }

    @Override
    public String loader() {
        return "seconds";
    }

    public static Drawn<int[]> seconds(int... numbers) {
        return new Drawn<>(checked(numbers), cells -> draw(List.of(cells)));
    }

    /** The scenario's marks or viewers, as given; or the viewers of its video. */
    public static Drawn<int[]> seconds(Example example) {
        return seconds(example.steps(AdvertSteps.class).givenNumbers());
    }

    public static String[] logs(Example example) {
        return example.steps(AdvertSteps.class).video().logs();
    }

    public static int toSeconds(String time) {
        return Clock.read(time);
    }

    public static String toClock(int seconds) {
        BadInput.unlessWithin(seconds, 0, Clock.LONGEST, "The number of seconds");
        return REFERENCE.toClock(seconds);
    }

    public static void markViewing(int[] marks, int start, int end) {
        Video.viewing(start, end, checked(marks).length - 1);
        REFERENCE.markViewing(marks, start, end);
    }

    public static void sweepMarks(int[] marks) {
        REFERENCE.sweepMarks(checked(marks));
    }

    public static int bestStart(int[] viewers, int length) {
        BadInput.unlessWithin(length, 1, checked(viewers).length, "Here the advert's length");
        return REFERENCE.bestStart(viewers, length);
    }

    public static String solution(String play_time, String adv_time, String... logs) {
        Video.of(new Object[] {play_time, adv_time, Rows.requireNoNull("logs", logs)});
        return REFERENCE.solution(play_time, adv_time, logs);
    }

    static String draw(List<Object> arrays) {
        if (arrays.size() == 1 && arrays.get(0) instanceof int[] numbers) {
            return new Strip(say("second"), Math.min(SECONDS_PRINTED, checked(numbers).length))
                            .numbers("", numbers)
                            .draw()
                    + (numbers.length > SECONDS_PRINTED
                            ? "\n" + say("... of %s", Prose.count(numbers.length, "second"))
                            : "");
        }
        throw new BadInput(say("Here show draws one int[]."));
    }

    private static int[] checked(int[] numbers) {
        return Rows.requireRectangle(say("The array"), new int[][] {numbers})[0];
    }
}
