package workbook.kata;

import workbook.picture.Frame;
import workbook.picture.Grid;
import workbook.text.Literal;
import workbook.picture.Panel;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/**
 * One puzzle, as the rest of the workbook sees it. Five methods are required. The others add pictures, limits and known
 * mistakes, and have defaults.
 *
 * @param <M> the judge's {@code solution} and the steps that lead to it, over plain arrays and strings
 */
public interface Kata<M> {
    /** The name on the command line, and of the kata's folders. */
    String id();

    Class<M> methods();

    /** The trusted solver. It has the methods of {@code M} without implementing it, like a learner's class. */
    Object reference();

    /** The class of the Cucumber steps. Its constructor takes an {@code M}. */
    Class<?> steps();

    Cases cases();

    default String title() {
        return id();
    }

    /** The folder that holds the kata's files. It is empty for a kata that ships with the workbook. */
    default Optional<Path> folder() {
        return Optional.empty();
    }

    /** For a kata whose files can change while it is in use: their fingerprint from before the first of them was read. */
    default Optional<String> version() {
        return Optional.empty();
    }

    /** What to type for this kata in a command. That is its id, unless it is a folder that has not been started. It is empty if no command takes it. */
    default String calledAs() {
        return id();
    }

    /** The package of the learner's files. Maven compiles the files of all katas together, so each has its own. */
    default String packageName() {
        return id();
    }

    /** A warm-up is optional, and comes before the kata that it prepares for. */
    default boolean isWarmUp() {
        return false;
    }

    /** Small, legal arguments of {@code solution}, as someone would type them. The default generates them. */
    default String exampleInput() {
        Object[] smallest = cases().families().get(0).generator().apply(new Random(1));
        return Arrays.stream(smallest).map(Literal::of).collect(Collectors.joining(", "));
    }

    /**
     * Throws {@link BadInput} unless these arguments of {@code solution} keep every limit and guarantee. The default
     * accepts all arguments of the right types.
     */
    default void checkLimits(Object[] arguments) {}

    /** The known mistakes. A learner's scenarios are graded by them, and {@code kata check} names them. */
    default List<Mistake> mistakes() {
        return List.of();
    }

    /**
     * More mistakes for {@code kata check} to name, which count for no grade. Those with the same name, here or in
     * {@link #mistakes}, are forms of one mistake.
     */
    default List<Mistake> otherMistakes() {
        return List.of();
    }

    /**
     * For a kata without known mistakes: small edits of its reference, by which scenarios are graded in their place. Each
     * has an input on which it fails. Its rule is empty if no rule's scenarios catch it.
     */
    default Map<Mistake, Object[]> editedReferences() {
        return Map.of();
    }

    /** The reference's method that carries out the rule with this tag. */
    default String methodFor(String rule) {
        return "solution";
    }

    /** Works through legal arguments, and hands each step to {@code page} as a heading and its pictures. */
    default void drawSteps(M methods, Object[] arguments, BiConsumer<String, List<Panel>> page) {}

    /** Draws a scenario that the reference passes, for the book. The first frame is the state before. */
    default List<Frame> frames(Example example) {
        return List.of();
    }

    /** Whether each of the {@link #frames} follows from the one before, so that a reader can step through them. */
    default boolean framesAreSteps() {
        return true;
    }

    /** The kata's own part of {@code help()} in JShell. */
    default String shellHelp() {
        return "mine.solution(...) calls your solution. Its arguments look like this: " + exampleInput();
    }

    /** Draws the raw arrays that were given to {@code show} in JShell, whole. */
    default String draw(List<Object> arrays) {
        return arrays.stream().map(Literal::of).collect(Collectors.joining("\n"));
    }

    /** A raw array as a grid, if this kata draws it as one. A failed JUnit assertion then marks the cells that differ. */
    default Optional<Grid> grid(Object array) {
        return Optional.empty();
    }

    /** The name of the JShell helper that takes an {@link Example} and shows it. */
    default String loader() {
        return "show";
    }

    /** The one method that the judge calls. */
    default Method solution() {
        return Arrays.stream(methods().getMethods())
                .filter(method -> method.getName().equals("solution"))
                .findFirst()
                .orElseThrow();
    }
}
