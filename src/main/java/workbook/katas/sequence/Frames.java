package workbook.katas.sequence;

import java.util.ArrayList;
import java.util.List;
import workbook.contract.Figure.Look;
import workbook.contract.Frame;
import workbook.contract.GridFigure;
import workbook.contract.Span;
import workbook.contract.Strip;

/** Draws a scenario for the book, carrying out its step with the reference. */
final class Frames {
    private static final Solution RULES = new Solution();
    private static final int MOST_FRAMES = 12;

    private Frames() {}

    static List<Frame> before(int[] values) {
        return List.of(Values.strip(values).figure((r, c) -> Look.PLAIN).captioned("Before"));
    }

    static List<Frame> sums(int[] values) {
        List<Frame> frames = new ArrayList<>(before(values));
        Strip sums = new Strip("index", values.length + 1).numbers("sums", RULES.runningSums(values));
        frames.add(sums.figure((r, c) -> Look.FOCUS)
                .badge(Look.FOCUS, "→", (r, c) -> c > 0)
                .captioned("The running sums"));
        return frames;
    }

    static List<Frame> run(int[] values, Span run) {
        List<Frame> frames = new ArrayList<>(before(values));
        frames.add(frame(values, run, Look.FOCUS, "Sum " + Values.sum(values, run)));
        return frames;
    }

    static List<Frame> dropping(int[] values, Span run, int most) {
        List<Frame> frames = new ArrayList<>(before(values));
        int fits = RULES.firstThatFits(RULES.runningSums(values), run.first(), run.last(), most);
        for (int first = Math.max(run.first(), fits - MOST_FRAMES); first <= fits; first++) {
            Span shorter = new Span(first, run.last());
            frames.add(frame(
                    values,
                    shorter,
                    first < fits ? Look.BAD : Look.GOOD,
                    "Sum " + Values.sum(values, shorter) + (first < fits ? ": too large" : ": it fits")));
        }
        return frames;
    }

    static List<Frame> search(int[] values, int k) {
        List<Frame> frames = new ArrayList<>(before(values));
        int[] sums = RULES.runningSums(values);
        for (int last = 0, first = 0; last < values.length && values.length <= MOST_FRAMES; last++) {
            first = RULES.firstThatFits(sums, first, last, k);
            int sum = RULES.sumOfRun(sums, first, last);
            frames.add(frame(
                    values,
                    new Span(first, last),
                    sum == k ? Look.GOOD : Look.FOCUS,
                    "Up to " + last + ": sum " + sum + (sum == k ? ", a match" : "")));
        }
        Span answer = Values.answer(values, k);
        frames.add(frame(values, answer, Look.GOOD, "The answer: " + answer));
        return frames;
    }

    private static Frame frame(int[] values, Span run, Look look, String caption) {
        GridFigure figure = Values.strip(values).figure((r, c) -> run.holds(c) ? look : Look.PLAIN);
        return (run.length() > 0 ? figure.outline(look, new Span(0, 0), run) : figure).captioned(caption);
    }
}
