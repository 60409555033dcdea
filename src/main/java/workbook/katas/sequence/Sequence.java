package workbook.katas.sequence;

import java.util.List;
import java.util.function.BiConsumer;
import workbook.contract.Cases;
import workbook.contract.Example;
import workbook.contract.Frame;
import workbook.contract.Kata;
import workbook.contract.Mistake;
import workbook.contract.Panel;
import workbook.contract.Span;
import workbook.contract.Strip;

/** Shortest Run (Programmers 178870). */
public final class Sequence implements Kata<Methods> {
    private static final int STEPS_DRAWN = 30;

    @Override
    public String id() {
        return "sequence";
    }

    @Override
    public String title() {
        return "Shortest Run";
    }

    @Override
    public boolean isWarmUp() {
        return true;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public Object reference() {
        return new Solution();
    }

    @Override
    public Class<?> steps() {
        return SequenceSteps.class;
    }

    @Override
    public String loader() {
        return "values";
    }

    @Override
    public List<Frame> frames(Example example) {
        return example.steps(SequenceSteps.class).frames();
    }

    @Override
    public Cases cases() {
        return new SequenceCases();
    }

    @Override
    public List<Mistake> mistakes() {
        return Mistakes.ALL;
    }

    @Override
    public String shellHelp() {
        return SequenceShell.HELP;
    }

    @Override
    public String draw(List<Object> arrays) {
        return SequenceShell.draw(arrays);
    }

    @Override
    public String exampleInput() {
        return "[1,1,2,3,4], 7";
    }

    @Override
    public String methodFor(String rule) {
        return switch (rule) {
            case "@running-sums", "@long-sequence" -> "runningSums";
            case "@sum-of-run", "@both-ends", "@single-value" -> "sumOfRun";
            case "@drop-from-left", "@exact-sum" -> "firstThatFits";
            case "@shortest", "@earliest" -> "isBetter";
            default -> "solution";
        };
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
