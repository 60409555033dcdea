package workbook.kata.parts;

import java.util.List;

/** The ways in which solutions go wrong, beside any files in {@code wrong/}. Mistakes with the same name are forms of one. */
public interface KnownMistakes {
    /** A learner's scenarios are graded by these, and {@code kata check} names them. No two may give the same answers. */
    List<Mistake> graded();

    /** Only {@code kata check} names these, so adding one never lowers a learner's grade. */
    default List<Mistake> others() {
        return List.of();
    }
}
