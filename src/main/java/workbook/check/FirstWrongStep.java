package workbook.check;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import workbook.kata.Input;
import workbook.kata.Kata;

/** An input cut off just before, and just after, a step at which a solver goes from right to wrong. */
record FirstWrongStep(Optional<Input> before, Input upTo) {
    /** Searches by halving. The solver must be wrong on the whole input, which is one step if the kata has no steps. */
    static FirstWrongStep in(Kata kata, Input whole, Predicate<Input> isWrong) {
        List<Object[]> beginnings = kata.cases().beginnings(whole.arguments());
        FirstWrongStep step = new FirstWrongStep(Optional.empty(), whole);
        for (int right = -1, wrong = beginnings.size(); wrong - right > 1; ) {
            int middle = (right + wrong) / 2;
            Input beginning = new Input(kata, beginnings.get(middle));
            if (isWrong.test(beginning)) {
                wrong = middle;
                step = new FirstWrongStep(step.before, beginning);
            } else {
                right = middle;
                step = new FirstWrongStep(Optional.of(beginning), step.upTo);
            }
        }
        return step;
    }
}
