package workbook.katas.advert;

import static workbook.text.Translations.say;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import workbook.text.BadInput;
import workbook.text.Literal;

/** Times as the puzzle writes them, HH:MM:SS. */
final class Clock {
    static final int LONGEST = 100 * 3600 - 1;

    private static final Pattern TIME = Pattern.compile("\\d\\d:[0-5]\\d:[0-5]\\d");

    private static final String[] TWO_DIGITS = IntStream.range(0, 100)
            .mapToObj(number -> (number < 10 ? "0" : "") + number)
            .toArray(String[]::new);

    private Clock() {}

    static boolean isTime(@Nullable String text) {
        return text != null && TIME.matcher(text).matches();
    }

    static int read(String time) {
        if (!isTime(time)) {
            throw new BadInput(
                    say("Write a time as HH:MM:SS, such as 00:01:30, in place of %s.", Literal.shortened(time, 20)));
        }
        return new Reference().toSeconds(time);
    }

    /** By hand, since formatting 600,000 times would take longer than solving them. */
    static String write(int seconds) {
        return String.join(":", twoDigits(seconds / 3600), twoDigits(seconds / 60 % 60), twoDigits(seconds % 60));
    }

    private static String twoDigits(int number) {
        return number >= 0 && number < TWO_DIGITS.length ? TWO_DIGITS[number] : Integer.toString(number);
    }
}
