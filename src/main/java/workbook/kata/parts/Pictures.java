package workbook.kata.parts;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import workbook.picture.Drawing;
import workbook.picture.Frame;
import workbook.picture.Grid;
import workbook.picture.Panel;
import workbook.text.Literal;

/**
 * A kata's own pictures. Every method is optional.
 *
 * @param <M> the kata's interface {@code Methods}, or {@code Object} if it has none
 */
public interface Pictures<M> {
    /** Works through legal arguments with {@code solver}, and hands each step to {@code page} as a heading and its pictures.
     * A failure shows the last page, unless the kata has a {@link ScenarioWriter}.
     */
    default void drawSteps(M solver, Object[] arguments, BiConsumer<String, List<Panel>> page) {}

    /** Draws a scenario that the reference passes, for the book. The first frame is the state before. */
    default List<Frame> frames(Example example) {
        return List.of();
    }

    /** As {@link #frames}, for the last call of a scenario whose steps are in {@code Steps.java}, or are those that every puzzle has. */
    default List<Frame> framesOfCall(M reference, Example.Call call) {
        return List.of();
    }

    /** Draws the arrays that were given to {@code show} in JShell. It throws {@link BadInput} for those that it does not know. */
    default String draw(List<Object> arrays) {
        return arrays.stream()
                .map(value -> value instanceof Example
                        ? value.toString().strip()
                        : grid(value).map(Grid::draw).orElseGet(() -> Literal.of(value)))
                .collect(Collectors.joining("\n"));
    }

    /** The array as a grid, if it is one. A failed assertion then marks the cells that differ. */
    default Optional<Grid> grid(Object array) {
        return Drawing.grid("", array);
    }
}
