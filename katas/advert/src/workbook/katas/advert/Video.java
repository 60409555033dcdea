package workbook.katas.advert;

import static workbook.text.Translations.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import workbook.picture.Span;
import workbook.picture.Strip;
import workbook.text.BadInput;
import workbook.text.Prose;
import workbook.text.Rows;

/** A legal input, in seconds: the video's length, the advert's, and the seconds that each viewer sees. */
record Video(int length, int advert, List<Span> viewings) {
    static final int MOST_LOGS = 300_000;

    private static final int VIEWINGS_DRAWN = 5;

    static Video of(Object[] arguments) {
        int length = Clock.read((String) arguments[0]);
        List<Span> viewings = new ArrayList<>();
        Rows.check("logs", (String[]) arguments[2], log -> viewings.add(viewing(log, length)));
        return new Video(length, Clock.read((String) arguments[1]), viewings).checked();
    }

    static Span viewing(int start, int end, int length) {
        if (start < 0 || end <= start || end > length) {
            throw new BadInput(say(
                    "A viewing must last at least a second, and end by %s, as the video does.", Clock.write(length)));
        }
        return new Span(start, end - 1);
    }

    private static Span viewing(String log, int length) {
        String[] times = log.split("-", -1);
        if (times.length != 2) {
            throw new BadInput(say("A log must be two times with a dash between them, such as 00:00:01-00:01:30."));
        }
        return viewing(Clock.read(times[0]), Clock.read(times[1]), length);
    }

    Video checked() {
        if (advert < 1 || advert > length) {
            throw new BadInput(say("The advert must last at least a second, and no longer than the video."));
        }
        BadInput.unlessWithin(viewings.size(), 1, MOST_LOGS, "The number of logs");
        return this;
    }

    Object[] arguments() {
        return new Object[] {Clock.write(length), Clock.write(advert), logs()};
    }

    String[] logs() {
        return viewings.stream().map(Video::log).toArray(String[]::new);
    }

    static String log(Span seconds) {
        return Clock.write(seconds.first()) + '-' + Clock.write(seconds.last() + 1);
    }

    /** In each second, by the rules. */
    int[] viewers() {
        Reference rules = new Reference();
        int[] marks = new int[length + 1];
        viewings.forEach(viewing -> rules.markViewing(marks, viewing.first(), viewing.last() + 1));
        rules.sweepMarks(marks);
        return Arrays.copyOf(marks, length);
    }

    int bestStart() {
        return new Reference().bestStart(viewers(), advert);
    }

    Span advertAt(int start) {
        return new Span(start, start + advert - 1);
    }

    /** Such as "3 viewer-seconds". */
    static String seen(int[] viewers, Span advert) {
        return Prose.count(viewerSeconds(viewers, advert), "viewer-second");
    }

    /** The seconds past the end of the video have no viewers. */
    static long viewerSeconds(int[] viewers, Span advert) {
        int end = Math.min(viewers.length, advert.last() + 1);
        return Arrays.stream(viewers, Math.min(advert.first(), end), end)
                .asLongStream()
                .sum();
    }

    /** The viewings, if they are few. */
    Strip strip() {
        Strip strip = new Strip(say("second"), length);
        if (viewings.size() <= VIEWINGS_DRAWN) {
            viewings.forEach(viewing -> strip.span(say("viewing"), viewing));
        }
        return strip.numbers(say("viewers"), viewers());
    }
}
