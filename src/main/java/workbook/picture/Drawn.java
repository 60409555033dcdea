package workbook.picture;

import java.util.function.Function;

/** An array that JShell prints as its picture. Methods take {@code cells}, and the picture follows their changes. */
public final class Drawn<T> {
    public final T cells;
    private final Function<T, String> picture;

    public Drawn(T cells, Function<T, String> picture) {
        this.cells = cells;
        this.picture = picture;
    }

    /** Starts on a line of its own, because JShell prints the variable's name first. */
    @Override
    public String toString() {
        return "\n" + picture.apply(cells);
    }
}
