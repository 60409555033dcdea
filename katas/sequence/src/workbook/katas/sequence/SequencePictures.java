package workbook.katas.sequence;

import static workbook.text.Translations.say;

import java.util.List;
import java.util.function.BiConsumer;
import workbook.kata.parts.Example;
import workbook.kata.parts.Pictures;
import workbook.picture.Frame;
import workbook.picture.Panel;
import workbook.picture.Span;
import workbook.picture.Strip;

/** Draws the steps of a solver, the arrays at the prompt, and the scenarios of the book. */
final class SequencePictures implements Pictures<Methods> {
    private static final int STEPS_DRAWN = 30;

    @Override
    public String draw(List<Object> arrays) {
        return SequenceShell.draw(arrays);
    }

    @Override
    public List<Frame> frames(Example example) {
        return example.steps(SequenceSteps.class).frames();
    }

    @Override
    public void drawSteps(Methods solver, Object[] arguments, BiConsumer<String, List<Panel>> page) {
        int[] values = (int[]) arguments[0];
        int k = (int) arguments[1];
        int[] sums = solver.runningSums(values.clone());
        page.accept(
                say("Work out the running sums"),
                List.of(new Strip(say("index"), values.length + 1)
                        .numbers(say("sums"), sums)
                        .around(0)));
        for (int last = 0, first = 0; last < Math.min(STEPS_DRAWN, values.length) && sums != null; last++) {
            first = solver.firstThatFits(sums, first, last, k);
            int sum = solver.sumOfRun(sums, first, last);
            page.accept(
                    sum == k
                            ? say("Take in index %d: the run sums to %d, a match", last, sum)
                            : say("Take in index %d: the run sums to %d", last, sum),
                    List.of(Values.strip(values)
                            .span(say("run"), new Span(first, last))
                            .around(last)));
        }
    }
}
