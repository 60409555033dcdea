package workbook.cli;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import workbook.kata.parts.Example;
import workbook.picture.Drawn;
import workbook.ui.jshell.JshellRuntime;

/** The helpers that every kata offers at the JShell prompt. The start-up scripts import them. */
public final class Shell {
    private static final JshellRuntime RUNTIME = new JshellRuntime();

    private Shell() {}

    /** Explains the result of the step on screen, and goes on to the next. */
    public static void next() {
        RUNTIME.next();
    }

    public static void back() {
        RUNTIME.back();
    }

    public static void lessons() {
        RUNTIME.listLessons();
    }

    public static void lesson(int number) {
        RUNTIME.startLesson(number);
    }

    public static void help() {
        RUNTIME.help();
    }

    public static void menu() {
        RUNTIME.menu();
    }

    public static Drawn<?> show(Object array) {
        return RUNTIME.draw(Arrays.asList(array));
    }

    /** For what takes two arrays to draw, such as pillars and beams. */
    public static Drawn<?> show(Object first, Object second) {
        return RUNTIME.draw(Arrays.asList(first, second));
    }

    /** Draws how the kata's own solver works through these arguments of {@code solution}. */
    public static Drawn<?> steps(Object... arguments) {
        return RUNTIME.drawSteps(arguments);
    }

    /** Without this, Java would take the items of a lone array for the arguments. */
    public static Drawn<?> steps(Object argument) {
        return RUNTIME.drawSteps(new Object[] {argument});
    }

    public static Example example(String title) {
        return RUNTIME.example(title);
    }

    public static void examples() {
        examples("");
    }

    public static void examples(String words) {
        RUNTIME.listExamples(words);
    }

    public static <T> T time(Supplier<T> work) {
        return RUNTIME.time(work);
    }

    public static void reload() {
        RUNTIME.reload();
    }

    /** Runs the scenarios of a method that was typed at the prompt. */
    public static void test(String method) {
        RUNTIME.workbench().test(Optional.of(String.valueOf(method)));
    }

    /** Runs every scenario that the typed methods allow. */
    public static void test() {
        RUNTIME.workbench().test(Optional.empty());
    }

    /** Puts a typed method into the learner's file. */
    public static void keep(String method) {
        RUNTIME.workbench().keep(String.valueOf(method));
    }

    /** Calls any method of the learner's class, on the object of the last call. */
    public static @Nullable Object call(String method, Object... arguments) {
        return RUNTIME.workbench().call(method, arguments);
    }

    /** Without this, Java would take the rows of a lone grid for the arguments. */
    public static @Nullable Object call(String method, Object argument) {
        return RUNTIME.workbench().call(method, new Object[] {argument});
    }

    /** Draws the fields of the learner's object, as the last call left them. */
    public static void fields() {
        RUNTIME.workbench().drawFields();
    }

    public static @Nullable Object field(String name) {
        return RUNTIME.workbench().field(name);
    }

    /** Opens a kata, by its id or its path, and returns the learner's own methods. A kata's {@code start.jsh} calls this. */
    public static <M> M begin(String kata, Class<M> methods) {
        return RUNTIME.begin(kata, methods);
    }

    /** The reference's methods, for the kata that is open. */
    public static <M> M reference(Class<M> methods) {
        return RUNTIME.reference(methods);
    }

    /** The value that a scenario gives to the parameter with this name. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // so that nobody needs a cast at the prompt
    public static <T> T argument(Example example, String name) {
        return (T) example.argument(name);
    }

    /** As {@link #walkThrough(String, int)}, for a lesson of the kata that is open. */
    public static void walkThrough(int lesson) {
        RUNTIME.walkThrough(lesson);
    }

    /** Makes a lesson's file print its comments as it runs. */
    public static void walkThrough(String kata, int lesson) {
        RUNTIME.walkThrough(kata, lesson);
    }

    /** Ends the file with which JShell runs one step for the learner. */
    public static void ran(@Nullable Object value) {
        RUNTIME.ran(value);
    }

    /** Ends a step in a lesson's file. JShell prints no values while it runs a file, so this does. */
    public static <T> T result(T value) {
        RUNTIME.tell(value);
        return value;
    }
}
