package workbook.catalog;

import workbook.picture.Drawing;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import workbook.kata.Example;
import workbook.picture.Frame;
import workbook.picture.Grid;
import workbook.kata.Kata;
import workbook.text.Literal;
import workbook.picture.Panel;
import workbook.scenarios.LateSteps;
import workbook.scenarios.LateSteps.Definition;
import workbook.code.sandbox.Solver;

/** What every puzzle with plain types gets for nothing: its steps and its pictures. */
abstract class PlainKata implements Kata<Object>, LateSteps {
    /** The interface of its methods, which exists only at run time. */
    abstract Class<?> methodsInterface();

    @Override
    @SuppressWarnings("unchecked") // every interface is an Object
    public final Class<Object> methods() {
        return (Class<Object>) methodsInterface();
    }

    @Override
    public final Class<?> steps() {
        return PlainSteps.class;
    }

    @Override
    public List<Definition> definitions() {
        return PlainSteps.definitions(this);
    }

    @Override
    public final Object newSteps(Solver solver) {
        return new PlainSteps(this, solver);
    }

    @Override
    public final void drawSteps(Object methods, Object[] arguments, BiConsumer<String, List<Panel>> page) {
        page.accept("This kata has no pictures of its steps", Drawing.grids(solution(), arguments));
    }

    @Override
    public final List<Frame> frames(Example example) {
        return example.steps(PlainSteps.class)
                .last()
                .map(call -> Drawing.frames(call.method(), call.before(), call.result()))
                .orElse(List.of());
    }

    /** They are the arguments and the result of one call. */
    @Override
    public final boolean framesAreSteps() {
        return false;
    }

    @Override
    public final Optional<Grid> grid(Object array) {
        return Drawing.grid("", array);
    }

    @Override
    public final String draw(List<Object> arrays) {
        return arrays.stream()
                .map(value -> value instanceof Example
                        ? value.toString().strip()
                        : grid(value).map(Grid::draw).orElseGet(() -> Literal.of(value)))
                .collect(Collectors.joining("\n"));
    }
}
