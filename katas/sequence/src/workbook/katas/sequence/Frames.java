package workbook.katas.sequence;

import static workbook.text.Translations.say;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import workbook.picture.Figure.Look;
import workbook.picture.Frame;
import workbook.picture.GridFigure;
import workbook.picture.Span;
import workbook.picture.Strip;
import workbook.text.Prose;

/** Draws a scenario for the book, carrying out its step with the reference. */
final class Frames {
    private static final Reference RULES = new Reference();
    private static final int RUNS_DRAWN = 12;

    private Frames() {}

    static List<Frame> before(int[] values) {
        return before(values, 0);
    }

    static List<Frame> sums(int[] values) {
        List<Frame> frames = before(values);
        Strip sums = new Strip(say("index"), values.length + 1).numbers(say("sums"), RULES.runningSums(values));
        frames.add(sums.figure((r, c) -> Look.FOCUS)
                .badge(Look.FOCUS, "→", (r, c) -> c > 0)
                .captioned(say("The running sums")));
        return frames;
    }

    static List<Frame> run(int[] values, Span run) {
        List<Frame> frames = before(values, run.first());
        frames.add(frame(values, run, Look.FOCUS, say("Sum %d", Values.sum(values, run))));
        return frames;
    }

    static List<Frame> dropping(int[] values, Span run, int most) {
        List<Frame> frames = before(values, run.first());
        int fits = RULES.firstThatFits(RULES.runningSums(values), run.first(), run.last(), most);
        List<Span> tooLarge = IntStream.range(run.first(), fits)
                .mapToObj(first -> new Span(first, run.last()))
                .toList();
        tooLarge.stream()
                .limit(RUNS_DRAWN)
                .forEach(each ->
                        frames.add(frame(values, each, Look.BAD, say("Sum %d: too large", Values.sum(values, each)))));
        Span left = new Span(fits, run.last());
        String caption = say("Sum %d: it fits", Values.sum(values, left));
        frames.add(frame(values, left, Look.GOOD, withLeftOut(caption, tooLarge)));
        return frames;
    }

    /** Shows the runs that have the sum, and not how to find them, which would give the method away. */
    static List<Frame> search(int[] values, int k) {
        Span answer = Values.answer(values, k);
        List<Frame> frames = before(values, answer.first());
        int[] sums = RULES.runningSums(values);
        List<Span> others = new ArrayList<>();
        for (int last = 0, first = 0; last < values.length; last++) {
            first = RULES.firstThatFits(sums, first, last, k);
            if (RULES.sumOfRun(sums, first, last) == k && first != answer.first()) {
                others.add(new Span(first, last));
            }
        }
        others.stream()
                .limit(RUNS_DRAWN)
                .forEach(run -> frames.add(frame(
                        values,
                        run,
                        Look.FOCUS,
                        run.length() > answer.length()
                                ? say("%s sums to %d, but is longer", run, k)
                                : say("%s sums to %d, but comes later", run, k))));
        frames.add(frame(values, answer, Look.GOOD, withLeftOut(say("The answer: %s", answer), others)));
        return frames;
    }

    private static Frame frame(int[] values, Span run, Look look, String caption) {
        GridFigure figure = Values.strip(values).figure((r, c) -> run.holds(c) ? look : Look.PLAIN);
        return figure.outline(look, new Span(0, 0), run).captioned(caption);
    }

    private static List<Frame> before(int[] values, int index) {
        return new ArrayList<>(List.of(Values.strip(values)
                .figure((r, c) -> Look.PLAIN)
                .around(0, index)
                .captioned(say("Before"))));
    }

    private static String withLeftOut(String caption, List<Span> runs) {
        return runs.size() > RUNS_DRAWN
                ? say("%s. Not drawn: %s", caption, Prose.count(runs.size() - RUNS_DRAWN, "other run"))
                : caption;
    }
}
