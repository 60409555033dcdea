package workbook.katas.advert;

import static workbook.text.Translations.say;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import workbook.kata.parts.Example;
import workbook.kata.parts.Pictures;
import workbook.picture.Frame;
import workbook.picture.Panel;
import workbook.picture.Span;
import workbook.picture.Strip;
import workbook.text.Prose;

/** Draws the steps of a solver, the arrays at the prompt, and the scenarios of the book. */
final class AdvertPictures implements Pictures<Methods> {
    private static final int MOST_MARKS_SENT = 10_000_000;

    @Override
    public String draw(List<Object> arrays) {
        return AdvertShell.draw(arrays);
    }

    @Override
    public List<Frame> frames(Example example) {
        return example.steps(AdvertSteps.class).frames();
    }

    @Override
    public void drawSteps(Methods solver, Object[] arguments, BiConsumer<String, List<Panel>> page) {
        Video video = Video.of(arguments);
        int centre = video.bestStart();
        int[] marks = new int[video.length() + 1];
        // Each call to a learner's method carries all the marks, so a long list is marked for them.
        BiConsumer<Integer, Integer> mark = (long) video.viewings().size() * marks.length <= MOST_MARKS_SENT
                ? (start, end) -> solver.markViewing(marks, start, end)
                : (start, end) -> new Reference().markViewing(marks, start, end);
        video.viewings().forEach(viewing -> mark.accept(viewing.first(), viewing.last() + 1));
        page.accept(
                say("Mark %s", Prose.count(video.viewings().size(), "log")),
                List.of(new Strip(say("second"), marks.length)
                        .numbers(say("marks"), marks)
                        .around(centre)));
        solver.sweepMarks(marks);
        int[] viewers = Arrays.copyOf(marks, video.length());
        page.accept(
                say("Sweep the marks"),
                List.of(new Strip(say("second"), viewers.length)
                        .numbers(say("viewers"), viewers)
                        .around(centre)));
        Span advert = video.advertAt(solver.bestStart(viewers.clone(), video.advert()));
        page.accept(
                say("Slide the advert to its best start"),
                List.of(new Strip(say("second"), viewers.length)
                        .numbers(say("viewers"), viewers)
                        .span(say("advert"), advert)
                        .around(centre)));
    }
}
