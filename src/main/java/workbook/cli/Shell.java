package workbook.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import workbook.cli.Screen.Style;
import workbook.contract.BadInput;
import workbook.contract.Drawn;
import workbook.contract.Example;
import workbook.contract.Kata;
import workbook.input.Bundle;
import workbook.practice.Practice;
import workbook.practice.PracticeFolder;
import workbook.scenarios.Examples;
import workbook.scenarios.FeatureFile;

/** What every kata offers at the JShell prompt. The start-up scripts import it. */
public final class Shell {
    static final String FILES_PROPERTY = "kata.files";
    static final String DIR_PROPERTY = "kata.dir";

    private static final Screen SCREEN = Screen.standardOutput();
    private static final Path FILES =
            Path.of(System.getProperty(FILES_PROPERTY, Bundle.home().toString()));
    private static final PracticeFolder PRACTICE = new PracticeFolder(
            Path.of(System.getProperty(DIR_PROPERTY, PracticeFolder.usualRoot().toString())));

    private static @Nullable Open open;

    /** The kata that is open. */
    private record Open(Kata<?> kata, Tutor tutor, Mine mine) {}

    private Shell() {}

    /** Explains the result of the step on screen, and goes on to the next. */
    public static void next() {
        withTutor(Tutor::next);
    }

    public static void back() {
        withTutor(Tutor::back);
    }

    public static void lessons() {
        withTutor(Tutor::list);
    }

    public static void lesson(int number) {
        withTutor(tutor -> tutor.start(number));
    }

    public static void help() {
        SCREEN.line("""
                next()  back()         go through the lessons, a step at a time
                lessons()  lesson(2)   list the lessons; start one
                show(array)            draw a raw array
                examples("edge")       list the scenarios with a word in their title
                example("title")       a scenario, whose input you can load
                time(() -> ...)        say how long something takes
                mine.method(...)       your own method, from your file as last saved
                reload()               compile your file now, and show its errors
                Tab completes, Up recalls. /vars lists, /reset clears, /exit leaves.""");
        SCREEN.blank();
        if (open == null) {
            menu();
        } else {
            SCREEN.line(open.kata.shellHelp());
        }
    }

    public static void menu() {
        SCREEN.line(Style.BOLD, "Choose a kata by typing its /open line:");
        for (Kata<?> kata : Katas.ALL) {
            SCREEN.line(String.format("  %-29s/open %s", Katas.label(kata), FILES.resolve(startScript(kata))));
        }
    }

    public static Drawn<?> show(Object array) {
        return picture(Arrays.asList(array));
    }

    /** For what takes two arrays to draw, such as pillars and beams. */
    public static Drawn<?> show(Object first, Object second) {
        return picture(Arrays.asList(first, second));
    }

    public static Example example(String title) {
        // Ours first, so that no title of the learner's can take a lesson's example away.
        Examples ours = new Examples(opened().kata, FeatureFile.of(opened().kata));
        return (ours.titles(title).size() == 1 ? ours : scenarios()).load(title);
    }

    public static void examples() {
        examples("");
    }

    public static void examples(String words) {
        List<String> titles = scenarios().titles(words);
        SCREEN.line(titles.isEmpty() ? "No title holds \"" + words + "\"." : String.join("\n", titles));
    }

    public static <T> T time(Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        SCREEN.line(String.format(Locale.ROOT, "Took %,d ms", (System.nanoTime() - start) / 1_000_000));
        return result;
    }

    public static void reload() {
        opened().mine.reload();
    }

    /** Opens a kata, and returns the learner's own methods for it. A kata's {@code start.jsh} calls this. */
    public static <M> M begin(Kata<M> kata) {
        Open now = open(kata);
        SCREEN.line(Style.BOLD, kata.title() + " in JShell, where Java runs as you type it.");
        SCREEN.line("Type next() and press Enter to begin. help() lists the rest; /exit leaves.");
        return now.mine.as(kata.methods());
    }

    /** Makes a lesson's file print its comments as it runs. */
    public static void walkThrough(String kata, int lesson) {
        (open != null && open.kata.id().equals(kata) ? open : open(new Katas().convert(kata)))
                .tutor.walkThrough(lesson);
    }

    /** Ends a step in a lesson's file. JShell prints no values while it runs a file, so this does. */
    public static <T> T result(T value) {
        opened().tutor.tell(String.valueOf(value).replaceFirst("^\n", ""));
        return value;
    }

    static String startScript(Kata<?> kata) {
        return "katas/" + kata.id() + "/start.jsh";
    }

    private static Open open(Kata<?> kata) {
        if (open != null) {
            open.mine.close();
        }
        open = new Open(kata, new Tutor(kata, SCREEN, FILES), new Mine(kata, PRACTICE, SCREEN));
        return open;
    }

    private static void withTutor(Consumer<Tutor> action) {
        if (open == null) {
            menu();
        } else {
            action.accept(open.tutor);
        }
    }

    private static Open opened() {
        if (open == null) {
            throw new BadInput("No kata is open yet. menu() lists them.");
        }
        return open;
    }

    private static Examples scenarios() {
        Kata<?> kata = opened().kata;
        try {
            return new Examples(kata, new Practice(PRACTICE, Katas.ALL, SCREEN::say).features(kata));
        } catch (BadInput slip) {
            SCREEN.say("Your own scenarios are left out. " + slip.getMessage());
            return new Examples(kata, FeatureFile.of(kata));
        }
    }

    private static Drawn<?> picture(List<Object> given) {
        List<Object> arrays = given.stream()
                .map(each -> each instanceof Drawn<?> drawn ? drawn.cells : each)
                .toList();
        String picture = opened().kata.draw(arrays);
        return new Drawn<>(picture, text -> text);
    }
}
