package workbook.katas.advert;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import workbook.kata.Mistake;
import workbook.picture.Panel;
import workbook.text.Prose;
import workbook.picture.Span;
import workbook.picture.Strip;
import workbook.kata.DrawnKata;

/** Advert Insertion (Programmers 72414). */
public final class Advert extends DrawnKata<Methods> {
    private static final int MOST_MARKS_SENT = 10_000_000;

    public Advert() {
        super(
                new Puzzle(
                        "advert",
                        "Advert Insertion",
                        "\"00:00:06\", \"00:00:02\", [\"00:00:01-00:00:04\",\"00:00:03-00:00:06\"]"),
                new Code<>(Methods.class, new Solution(), AdvertSteps.class, new AdvertCases(), () -> Mistakes.ALL),
                new Prompt("seconds", AdvertShell.HELP, AdvertShell::draw));
    }

    @Override
    public boolean isWarmUp() {
        return true;
    }

    @Override
    public List<Mistake> otherMistakes() {
        return OtherMistakes.ALL;
    }

    @Override
    public void checkLimits(Object[] arguments) {
        Video.of(arguments);
    }

    @Override
    public void drawSteps(Methods solver, Object[] arguments, BiConsumer<String, List<Panel>> page) {
        Video video = Video.of(arguments);
        int centre = video.bestStart();
        int[] marks = new int[video.length() + 1];
        // Each call to a learner's method carries all the marks, so a long list is marked for them.
        BiConsumer<Integer, Integer> mark = (long) video.viewings().size() * marks.length <= MOST_MARKS_SENT
                ? (start, end) -> solver.markViewing(marks, start, end)
                : (start, end) -> new Solution().markViewing(marks, start, end);
        video.viewings().forEach(viewing -> mark.accept(viewing.first(), viewing.last() + 1));
        page.accept(
                "Mark " + Prose.count(video.viewings().size(), "log"),
                List.of(new Strip("second", marks.length)
                        .numbers("marks", marks)
                        .around(centre)));
        solver.sweepMarks(marks);
        int[] viewers = Arrays.copyOf(marks, video.length());
        page.accept(
                "Sweep the marks",
                List.of(new Strip("second", viewers.length)
                        .numbers("viewers", viewers)
                        .around(centre)));
        Span advert = video.advertAt(solver.bestStart(viewers.clone(), video.advert()));
        page.accept(
                "Slide the advert to its best start",
                List.of(new Strip("second", viewers.length)
                        .numbers("viewers", viewers)
                        .span("advert", advert)
                        .around(centre)));
    }
}
