package workbook.kata;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import workbook.picture.Frame;

/** A built-in kata, which has its own pictures. This class holds the parts that each of them has. */
public abstract class DrawnKata<M> implements Kata<M> {
    private final Puzzle puzzle;
    private final Code<M> code;
    private final Prompt prompt;
    private @Nullable Hints hints;

    /** How the puzzle is named and shown. */
    public record Puzzle(String id, String title, String exampleInput) {}

    /** The kata's classes. Each known mistake is a class too, so {@code mistakes} loads them only when asked. */
    public record Code<M>(
            Class<M> methods,
            Object reference,
            Class<? extends Steps> steps,
            Cases cases,
            Supplier<List<Mistake>> mistakes) {}

    /** What the kata adds to the JShell prompt. */
    public record Prompt(String loader, String help, Function<List<Object>, String> draw) {}

    /** Cucumber steps that can draw the scenario that they have run. */
    public interface Steps {
        List<Frame> frames();
    }

    protected DrawnKata(Puzzle puzzle, Code<M> code, Prompt prompt) {
        this.puzzle = puzzle;
        this.code = code;
        this.prompt = prompt;
    }

    @Override
    public String id() {
        return puzzle.id();
    }

    @Override
    public String title() {
        return puzzle.title();
    }

    @Override
    public String exampleInput() {
        return puzzle.exampleInput();
    }

    @Override
    public Class<M> methods() {
        return code.methods();
    }

    @Override
    public Object reference() {
        return code.reference();
    }

    @Override
    public Class<?> steps() {
        return code.steps();
    }

    @Override
    public Cases cases() {
        return code.cases();
    }

    @Override
    public List<Mistake> mistakes() {
        return code.mistakes().get();
    }

    @Override
    public List<Frame> frames(Example example) {
        return example.steps(code.steps()).frames();
    }

    @Override
    public String loader() {
        return prompt.loader();
    }

    @Override
    public String shellHelp() {
        return prompt.help();
    }

    @Override
    public String draw(List<Object> arrays) {
        return prompt.draw().apply(arrays);
    }

    @Override
    public String methodFor(String rule) {
        if (hints == null) {
            hints = Hints.of(this);
        }
        return hints.method(rule).orElseGet(() -> Kata.super.methodFor(rule));
    }
}
