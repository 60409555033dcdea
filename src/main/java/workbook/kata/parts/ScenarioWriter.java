package workbook.kata.parts;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes a failing input in the kata's own steps. A kata that has this part does without the steps that every puzzle has. */
public interface ScenarioWriter {
    /** Gherkin steps that hold by the rules and refute {@code wrongAnswer}. It is empty if the input is too large to draw. */
    Optional<String> steps(Object[] input, @Nullable Object wrongAnswer);
}
