package workbook.katas.sequence;

import java.util.List;
import java.util.function.BiConsumer;
import workbook.kata.Mistake;
import workbook.picture.Panel;
import workbook.picture.Span;
import workbook.picture.Strip;
import workbook.kata.DrawnKata;

/** Shortest Run (Programmers 178870). */
public final class Sequence extends DrawnKata<Methods> {
    private static final int STEPS_DRAWN = 30;

    public Sequence() {
        super(
                new Puzzle("sequence", "Shortest Run", "[1,1,2,3,4], 7"),
                new Code<>(Methods.class, new Solution(), SequenceSteps.class, new SequenceCases(), () -> Mistakes.ALL),
                new Prompt("values", SequenceShell.HELP, SequenceShell::draw));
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
        Values.answer(Values.check((int[]) arguments[0]), (int) arguments[1]);
    }

    @Override
    public void drawSteps(Methods solver, Object[] arguments, BiConsumer<String, List<Panel>> page) {
        int[] values = (int[]) arguments[0];
        int k = (int) arguments[1];
        int[] sums = solver.runningSums(values.clone());
        page.accept(
                "Work out the running sums",
                List.of(new Strip("index", values.length + 1)
                        .numbers("sums", sums)
                        .around(0)));
        for (int last = 0, first = 0; last < Math.min(STEPS_DRAWN, values.length) && sums != null; last++) {
            first = solver.firstThatFits(sums, first, last, k);
            int sum = solver.sumOfRun(sums, first, last);
            page.accept(
                    "Take in index " + last + ": the run sums to " + sum + (sum == k ? ", a match" : ""),
                    List.of(Values.strip(values)
                            .span("run", new Span(first, last))
                            .around(last)));
        }
    }
}
