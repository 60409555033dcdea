package workbook.contract;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * One puzzle, as the rest of the workbook sees it.
 *
 * @param <M> the judge's {@code solution} and the steps that lead to it, over plain arrays and strings
 */
public interface Kata<M> {

    /** The name on the command line, and of the kata's folders. */
    String id();

    String title();

    Class<M> methods();

    /** Has the methods of {@code M} without implementing it, like a learner's class. */
    Object reference();

    /** The Cucumber steps, with a constructor that takes an {@code M}. */
    Class<?> steps();

    /** Small, legal arguments of {@code solution}, as someone would type them. */
    String exampleInput();

    /** Throws {@link BadInput} unless these arguments of {@code solution} keep every limit and guarantee. */
    void checkLimits(Object[] arguments);

    /** Works through legal arguments, and hands each step to {@code page} as a heading and its pictures. */
    void drawSteps(M methods, Object[] arguments, BiConsumer<String, List<Panel>> page);

    /** The kata's own part of {@code help()} in JShell. */
    String shellHelp();

    /** Draws the raw arrays that were given to {@code show} in JShell, whole. */
    String draw(List<Object> arrays);

    /** A warm-up is optional, and comes before the kata that it prepares for. */
    default boolean isWarmUp() {
        return false;
    }

    /** The JShell helper that takes an {@link Example} and gives its picture. */
    String loader();

    /** What the reference makes of a scenario that it passes, for the book. The first frame is the state before. */
    List<Frame> frames(Example example);

    /** The reference's method that carries out the rule with this tag. */
    String methodFor(String rule);

    Cases cases();

    List<Mistake> mistakes();

    /** The one method that the judge calls. */
    default Method solution() {
        return Arrays.stream(methods().getMethods())
                .filter(method -> method.getName().equals("solution"))
                .findFirst()
                .orElseThrow();
    }
}
