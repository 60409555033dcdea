package workbook.katas.advert;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import workbook.kata.parts.KnownMistakes;
import workbook.kata.parts.Mistake;
import workbook.kata.parts.Mistake.Shows;
import workbook.picture.Span;

/** The known ways to get this kata wrong, in the order of its rules. */
final class Mistakes implements KnownMistakes {
    // spotless:off
    static final Mistake PLAIN_LOOPS = new Mistake("plain-loops", "@sweep",
            "visits every second of every log", Shows.AS_SLOWNESS, new Reference() {
        @Override void markViewing(int[] marks, int start, int end) {
            for (int second = start; second < end; second++) {
                super.markViewing(marks, second, second + 1);
            }
        }
    });

    static final List<Mistake> ALL = List.of(
        new Mistake("busiest-second", "@most-watched",
                "judges a start by its first second alone", new Reference() {
            @Override int bestStart(int[] viewers, int length) {
                return super.bestStart(Arrays.copyOf(viewers, viewers.length - length + 1), 1);
            }
        }),
        new Mistake("one-second-longer", "@most-watched",
                "counts the second after the advert too", new Reference() {
            @Override int bestStart(int[] viewers, int length) {
                return super.bestStart(Arrays.copyOf(viewers, viewers.length + 1), length + 1);
            }
        }),
        new Mistake("end-is-watched", "@end-not-watched",
                "lets a viewer see the second at which the log ends", new Reference() {
            @Override void markViewing(int[] marks, int start, int end) {
                super.markViewing(marks, start, Math.min(end + 1, marks.length - 1));
            }
        }),
        new Mistake("marks-overwrite", "@viewers-add-up",
                "writes each mark over the one that is there", new Reference() {
            @Override void markViewing(int[] marks, int start, int end) {
                marks[start] = 1;
                marks[end] = -1;
            }
        }),
        new Mistake("only-log-starts", "@start-anywhere",
                "tries the advert only where a log starts", new Reference() {
            @Override public String solution(String play_time, String adv_time, String[] logs) {
                Video video = Video.of(new Object[] {play_time, adv_time, logs});
                Set<Integer> starts = video.viewings().stream().map(Span::first).collect(Collectors.toSet());
                return toClock(best(video.viewers(), video.advert(), starts::contains, total -> total));
            }
        }),
        new Mistake("never-at-zero", "@start-at-ends",
                "never tries the advert at 00:00:00", new Reference() {
            @Override int bestStart(int[] viewers, int length) {
                return best(viewers, length, start -> start > 0, total -> total);
            }
        }),
        new Mistake("never-at-the-end", "@start-at-ends",
                "never lets the advert end with the video", new Reference() {
            @Override int bestStart(int[] viewers, int length) {
                return super.bestStart(Arrays.copyOf(viewers, viewers.length - 1), length);
            }
        }),
        new Mistake("latest-on-a-tie", "@earliest",
                "takes the latest of equally good starts", new Reference() {
            @Override int bestStart(int[] viewers, int length) {
                int[] backwards = IntStream.range(0, viewers.length).map(i -> viewers[viewers.length - 1 - i]).toArray();
                return viewers.length - length - super.bestStart(backwards, length);
            }
        }),
        new Mistake("minutes-run-on", "@long-video",
                "does not start the minutes again with each hour", new Reference() {
            @Override String toClock(int seconds) {
                return String.format(Locale.ROOT, "%02d:%02d:%02d", seconds / 3600, seconds / 60, seconds % 60);
            }
        }),
        new Mistake("hours-of-a-day", "@long-video",
                "starts the hours again after 23, as a clock does", new Reference() {
            @Override String toClock(int seconds) {
                return super.toClock(seconds % (24 * 3600));
            }
        }),
        new Mistake("int-overflows", "@crowd",
                "adds up the viewer-seconds in an int, which overflows", Shows.ON_A_LARGE_INPUT, new Reference() {
            @Override int bestStart(int[] viewers, int length) {
                return best(viewers, length, start -> true, total -> (int) total);
            }
        }),
        PLAIN_LOOPS);
    // spotless:on

    @Override
    public List<Mistake> graded() {
        return ALL;
    }

    @Override
    public List<Mistake> others() {
        return OtherMistakes.ALL;
    }

    /** The best of the starts that are tried, by their totals as the solver keeps them. */
    private static int best(int[] viewers, int length, IntPredicate tried, LongUnaryOperator kept) {
        long total = IntStream.of(viewers).limit(length - 1).asLongStream().sum();
        long most = Long.MIN_VALUE;
        int best = 0;
        for (int start = 0; start + length <= viewers.length; start++) {
            total += viewers[start + length - 1];
            if (tried.test(start) && kept.applyAsLong(total) > most) {
                most = kept.applyAsLong(total);
                best = start;
            }
            total -= viewers[start];
        }
        return best;
    }
}
