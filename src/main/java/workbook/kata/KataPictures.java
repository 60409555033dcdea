package workbook.kata;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import workbook.code.sandbox.Solver;
import workbook.kata.parts.Example;
import workbook.kata.parts.JshellHelpers;
import workbook.kata.parts.Pictures;
import workbook.picture.Drawing;
import workbook.picture.Frame;
import workbook.picture.Grid;
import workbook.picture.Panel;

/** Draws for one kata: with its own {@link Pictures} where it has them, and otherwise as for any puzzle. */
public record KataPictures(Kata kata) {
    private static final Pictures<Object> PLAIN = new Pictures<>() {};

    /** It throws {@link Mismatch} if a result of the solver cannot be drawn. */
    public void drawSteps(Solver solver, Object[] arguments, BiConsumer<String, List<Panel>> page) {
        List<String> headings = new ArrayList<>();
        own(pictures -> {
            pictures.drawSteps(
                    solver.as(kata.methods()), arguments, page.andThen((heading, panels) -> headings.add(heading)));
            return headings;
        });
        if (headings.isEmpty()) {
            page.accept(message("kata.noPicturesOfSteps"), Drawing.grids(kata.solution(), arguments));
        }
    }

    public List<Frame> frames(Example example) {
        List<Frame> frames = own(pictures -> pictures.frames(example));
        return frames.isEmpty()
                ? example.lastCall()
                        .map(call -> Drawing.frames(call.method(), call.before(), call.result()))
                        .orElse(frames)
                : frames;
    }

    /** Whether each frame follows from the one before. The plain ones are the arguments and the result of one call. */
    public boolean framesAreSteps(Example example) {
        return example.lastCall().isEmpty()
                || !own(pictures -> pictures.frames(example)).isEmpty();
    }

    public String draw(List<Object> arrays) {
        return own(pictures -> pictures.draw(arrays));
    }

    public Optional<Grid> grid(Object array) {
        return own(pictures -> pictures.grid(array));
    }

    /** The name of the JShell helper that takes an {@link Example} and shows it. */
    public String loader() {
        return kata.parts().find(JshellHelpers.class).map(JshellHelpers::loader).orElse("show");
    }

    @SuppressWarnings("unchecked") // its solver is a proxy for the kata's own interface
    private <T> T own(Function<Pictures<Object>, T> drawing) {
        Pictures<Object> pictures = kata.parts()
                .find(Pictures.class)
                .map(found -> (Pictures<Object>) found)
                .orElse(PLAIN);
        return kata.parts().call(() -> drawing.apply(pictures));
    }
}
