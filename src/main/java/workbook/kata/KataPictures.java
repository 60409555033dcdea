package workbook.kata;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import workbook.code.sandbox.PlainData;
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
            page.accept(message("kata.noPicturesOfSteps"), Drawing.arguments(kata.solution(), arguments));
        }
    }

    /**
     * How the rules get to the answer, for a failure: the last page of the kata's own steps. A kata with a
     * {@link workbook.kata.parts.ScenarioWriter} draws its failures in its step definitions instead.
     */
    public Optional<List<Panel>> steps(Method method, Object[] arguments) {
        Deque<List<Panel>> pages = new ArrayDeque<>();
        // A reference that throws on purpose may have no steps for this input.
        if (method.equals(kata.solution())
                && kata.usesPlainSteps()
                && !kata.mayThrow()
                && kata.parts().find(Pictures.class).isPresent()) {
            own(pictures -> {
                pictures.drawSteps(
                        kata.reference().as(kata.methods()),
                        PlainData.copy(arguments),
                        (heading, panels) -> pages.add(panels));
                return pages;
            });
        }
        return Optional.ofNullable(pages.peekLast());
    }

    /** What a failure of this call shows beside its two results. */
    public List<Panel> given(Method method, Object[] arguments) {
        return steps(method, arguments).orElseGet(() -> Drawing.arguments(method, arguments));
    }

    public List<Frame> frames(Example example) {
        List<Frame> frames = own(pictures -> example.lastCall()
                .map(call -> pictures.framesOfCall(kata.reference().as(kata.methods()), call))
                .filter(ofCall -> !ofCall.isEmpty())
                .orElseGet(() -> pictures.frames(example)));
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
