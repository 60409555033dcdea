package workbook.katas.advert;

import static workbook.text.Translations.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Supplier;
import workbook.picture.Figure;
import workbook.picture.Figure.Kind;
import workbook.picture.Figure.Look;
import workbook.picture.Frame;
import workbook.picture.Grid;
import workbook.picture.GridFigure;
import workbook.picture.Span;
import workbook.picture.Strip;
import workbook.text.Prose;

/** Notes the steps of a scenario, and draws them for the book when asked, as the reference carries them out. */
final class Frames {
    private static final int SECONDS_DRAWN = 20;
    private static final int VIEWINGS_DRAWN = 8;
    private static final int STARTS_DRAWN = 8;
    private static final int BAR = 80;

    private final Reference rules = new Reference();
    private final List<Consumer<List<Frame>>> steps = new ArrayList<>();
    private int[] numbers = {};

    List<Frame> all() {
        List<Frame> frames = new ArrayList<>();
        steps.forEach(step -> step.accept(frames));
        return frames;
    }

    void convert(int time, boolean reading) {
        steps.add(frames -> {
            int[] parts = {time / 3600, time / 60 % 60, time % 60};
            Frame clock = column(List.of(say("hours, minutes, seconds").split(", ", -1)), parts)
                    .captioned(Clock.write(time));
            Frame seconds = column(
                            List.of("× 3600", "× 60", "× 1"), new int[] {parts[0] * 3600, parts[1] * 60, parts[2]})
                    .captioned(Prose.count(time, "second"));
            frames.addAll(reading ? List.of(clock, seconds) : List.of(seconds, clock));
        });
    }

    /** {@code name} is in English. */
    void startWith(String name, int[] given) {
        steps.clear();
        steps.add(frames -> {
            numbers = given.clone();
            frames.add(strip(say(name)).figure((r, c) -> Look.PLAIN).captioned(say("Before")));
        });
    }

    void mark(Span viewing) {
        steps.add(frames -> {
            rules.markViewing(numbers, viewing.first(), viewing.last() + 1);
            BiPredicate<Integer, Integer> marked =
                    (r, c) -> r == 0 && (c == viewing.first() || c == viewing.last() + 1);
            frames.add(strip(say("marks"))
                    .span(say("viewing"), viewing)
                    .figure((r, c) -> r == 1 ? Look.TINT1 : marked.test(r, c) ? Look.FOCUS : Look.PLAIN)
                    .badge(Look.FOCUS, "•", marked)
                    .around(0, viewing.first())
                    .captioned(say("One comes, and one leaves")));
        });
    }

    void sweep() {
        steps.add(frames -> {
            rules.sweepMarks(numbers);
            frames.add(strip(say("marks"))
                    .figure((r, c) -> Look.FOCUS)
                    .badge(Look.FOCUS, "→", (r, c) -> c > 0)
                    .captioned(say("Swept")));
        });
    }

    void slide(int advert) {
        steps.add(frames -> slide(() -> strip(say("viewers")), numbers, advert, frames));
    }

    void place(Video video) {
        steps.clear();
        steps.add(frames -> {
            if (video.length() <= SECONDS_DRAWN) {
                frames.add(video.strip().figure(tints(video.strip())).captioned(say("Before")));
                slide(video::strip, video.viewers(), video.advert(), frames);
            } else {
                Span best = video.advertAt(video.bestStart());
                long more = video.viewings().stream().distinct().count() - VIEWINGS_DRAWN;
                String leftOut = more > 0 ? ". " + say("Not drawn: %s", Prose.count(more, "other log")) : "";
                frames.add(new Frame(say("Before") + leftOut, bars(video, Optional.empty())));
                frames.add(new Frame(
                        say("Best: %s", Video.seen(video.viewers(), best)) + leftOut, bars(video, Optional.of(best))));
            }
        });
    }

    private void slide(Supplier<Strip> strip, int[] viewers, int advert, List<Frame> frames) {
        int starts = viewers.length - advert + 1;
        int best = rules.bestStart(viewers, advert);
        for (int i = starts <= STARTS_DRAWN ? 0 : starts; i <= starts; i++) {
            Span span = i < starts ? new Span(i, i + advert - 1) : new Span(best, best + advert - 1);
            int row = strip.get().height();
            frames.add(strip.get()
                    .span(say("advert"), span)
                    .figure(tints(strip.get()))
                    .outline(i < starts ? Look.FOCUS : Look.GOOD, new Span(row - 1, row), span)
                    .captioned(say(
                            i < starts ? "From second %d, for %s" : "Best from second %d, for %s",
                            span.first(),
                            Video.seen(viewers, span))));
        }
    }

    /** The viewings come above the last row of the strip, and the advert below it. */
    private static BiFunction<Integer, Integer, Look> tints(Strip strip) {
        return (r, c) -> r < strip.height() - 1 ? Look.TINT1 : r == strip.height() - 1 ? Look.PLAIN : Look.FOCUS;
    }

    /** A video too long to draw second by second, to scale. */
    private static Figure bars(Video video, Optional<Span> advert) {
        List<Span> viewings =
                video.viewings().stream().distinct().limit(VIEWINGS_DRAWN).toList();
        Figure figure = new Figure(BAR + 18, 8 * viewings.size() + 18)
                .add(Kind.TEXT, Look.FAINT, 9, 3, Clock.write(0))
                .add(Kind.TEXT, Look.FAINT, 9 + BAR, 3, Clock.write(video.length()))
                .add(Kind.LINE, Look.FAINT, 9, 6, BAR, 0);
        for (int i = 0; i < viewings.size(); i++) {
            bar(
                    figure,
                    video,
                    i,
                    viewings.get(i),
                    Prose.count(Collections.frequency(video.viewings(), viewings.get(i)), "viewer"),
                    Look.PLAIN);
        }
        advert.ifPresent(span -> bar(figure, video, viewings.size(), span, say("Advert"), Look.GOOD));
        return figure;
    }

    private static void bar(Figure figure, Video video, int row, Span seconds, String name, Look look) {
        int left = 9 + seconds.first() * BAR / video.length();
        int across = Math.max(1, seconds.length() * BAR / video.length());
        figure.add(Kind.LINE, look, left, 10 + 8 * row, across, 0)
                .add(
                        Kind.TEXT,
                        Look.FAINT,
                        Math.max(28, Math.min(BAR - 10, left + across / 2)),
                        13 + 8 * row,
                        name + ", " + Video.log(seconds));
    }

    private Strip strip(String name) {
        return new Strip(say("second"), numbers.length).numbers(name, numbers);
    }

    private static GridFigure column(List<String> names, int[] parts) {
        return new GridFigure(new Grid(3, 1, (r, c) -> Integer.toString(parts[r])), names, (r, c) -> Look.PLAIN);
    }
}
