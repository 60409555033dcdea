package workbook.kata;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import workbook.code.Fault;
import workbook.code.sandbox.Answer;
import workbook.code.sandbox.Parts;
import workbook.code.sandbox.Solver;
import workbook.kata.parts.Mistake;
import workbook.kata.parts.ScenarioWriter;
import workbook.text.BadInput;
import workbook.text.Translations;

/**
 * One puzzle, as the rest of the workbook sees it. Its files are read when they are first needed, so a method may throw
 * {@link BadInput} with the file and the line of an error. Only the names and the title never do.
 */
public interface Kata {
    KataFiles files();

    String title();

    /**
     * An interface with the judge's {@code solution} and the methods that lead to it. No solver implements it: they are
     * matched by name and signature, so that a learner's class can be pasted into the judge.
     */
    Class<?> methods();

    /** The one method that the judge calls. */
    Method solution();

    /** Like {@link #solution} and {@link #cases}, it throws {@link BadInput} unless the kata {@link #hasReference}. */
    Solver reference();

    KataCases cases();

    /** The name on the command line, and of the kata's folders. */
    default String id() {
        return files().id();
    }

    /** What to type for this kata in a command. It is empty if no command takes it. */
    default String calledAs() {
        return id();
    }

    /** A kata without one has no starter, no methods and no steps either. The learner designs all of that. */
    default boolean hasReference() {
        return true;
    }

    /** For a command that cannot do without the reference. */
    default Kata requireReference() {
        if (!hasReference()) {
            throw new BadInput(message("kata.needsReference", id()));
        }
        return this;
    }

    /** Whether the reference throws on purpose. A scenario or a test may then expect that, even outside the limits. */
    default boolean mayThrow() {
        return false;
    }

    /** What the reference gives for the arguments of {@code solution}. It has a fault only if the reference throws on purpose. */
    default Answer rightAnswer(Object[] input) {
        try {
            return reference().answer(solution(), input);
        } catch (RuntimeException failed) {
            return Fault.thrownBehind(failed)
                    .filter(fault -> mayThrow() && fault.isThrownOnPurpose())
                    .map(Answer::failing)
                    .orElseThrow(() -> failed);
        }
    }

    /** A warm-up is optional, and comes before the kata that it prepares for. */
    default boolean isWarmUp() {
        return false;
    }

    /** Whether its files are still as they were before the first of them was read. */
    default boolean isUpToDate() {
        return true;
    }

    /** Its sentences in the learner's language. */
    default Translations translations() {
        return Translations.NONE;
    }

    /** The classes in its folder {@code src}. */
    default Parts parts() {
        return Parts.NONE;
    }

    /** The classes in its {@code Steps.java}. */
    default Parts stepsFile() {
        return Parts.NONE;
    }

    /** Whether it has the steps that every puzzle has, and a failing input is written in them. */
    default boolean usesPlainSteps() {
        return hasReference() && parts().find(ScenarioWriter.class).isEmpty();
    }

    default KataPictures pictures() {
        return new KataPictures(this);
    }

    /** Each hunt needs its own. */
    default Oracle oracle() {
        return Oracle.ofReference(this);
    }

    /** The inputs that are known to be legal, beside those of its scenarios. */
    default List<Object[]> examples() {
        return List.of();
    }

    /** A learner's scenarios are graded by these, and {@code kata check} names them. */
    default List<Mistake> mistakes() {
        return List.of();
    }

    /** More mistakes for {@code kata check} to name, which count for no grade. */
    default List<Mistake> otherMistakes() {
        return List.of();
    }

    /** A way to read each mistake that its scenarios must catch, by its file or its name. An error in one hides no other. */
    default Map<String, Supplier<Mistake>> mistakesToVerify() {
        return Map.of();
    }

    /**
     * For a kata without known mistakes: small edits of its reference, by which scenarios are graded in their place. Each
     * has an input on which it fails. Its rule is empty if no rule's scenarios catch it.
     */
    default Map<Mistake, Object[]> editedReferences() {
        return Map.of();
    }

    /** The mistake if there is one, and otherwise the reference. */
    default Solver solver(Optional<Mistake> mistake) {
        return mistake.map(Mistake::solver).orElseGet(this::reference);
    }

    /** The kata's methods by name, with {@code solution} first. */
    default List<Method> allMethods() {
        return Stream.of(methods().getMethods())
                .sorted(Comparator.<Method, Boolean>comparing(method -> !method.equals(solution()))
                        .thenComparing(Method::getName))
                .toList();
    }

    default Optional<Method> method(String name) {
        return Stream.of(methods().getMethods())
                .filter(method -> method.getName().equals(name))
                .findFirst();
    }
}
