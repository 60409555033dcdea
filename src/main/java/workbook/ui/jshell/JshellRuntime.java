package workbook.ui.jshell;

import static workbook.text.Messages.message;

import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.catalog.Catalog;
import workbook.code.Fault;
import workbook.code.sandbox.Jvms;
import workbook.code.sandbox.Solver;
import workbook.code.source.Declaration;
import workbook.kata.Kata;
import workbook.kata.KataPictures;
import workbook.kata.parts.Example;
import workbook.kata.parts.JshellHelpers;
import workbook.picture.Drawing;
import workbook.picture.Drawn;
import workbook.picture.Panel;
import workbook.practice.LearnersWork;
import workbook.practice.Practice;
import workbook.practice.folder.FolderLink;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.Examples;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.grade.Grade;
import workbook.text.BadInput;
import workbook.text.Bundle;
import workbook.text.Literal;
import workbook.text.TextWidth;
import workbook.ui.report.ListReport;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** Holds the kata that is open in JShell, and does the work of the helpers that all katas share. */
public final class JshellRuntime {
    static final String FILES_PROPERTY = "kata.files";
    static final String DIR_PROPERTY = "kata.dir";

    static {
        JshellLauncher.decodeProperties();
    }

    private final Screen screen = Screen.throughJshell();

    private final Path files =
            Path.of(System.getProperty(FILES_PROPERTY, Bundle.home().toString()));
    private final PracticeFolder folder = new PracticeFolder(
            Path.of(System.getProperty(DIR_PROPERTY, PracticeFolder.usualRoot().toString())));

    private final Catalog catalog = FolderLink.addAll(folder, new Catalog(Jvms.OWN));
    private @Nullable Open open;

    private record Open(Kata kata, LessonPlayer lessons, PracticeFileSolver mine) {}

    /** The reference of the open kata. */
    public <M> M reference(Class<M> methods) {
        return referenceOf(opened().kata).as(methods);
    }

    private static Solver referenceOf(Kata kata) {
        return new Solver() {
            @Override
            public @Nullable Object call(Method method, Object[] arguments) {
                if (Arrays.asList(arguments).contains(null)) {
                    throw new BadInput(message("jshell.nullArgument", method.getName()));
                }
                if (method.getName().equals("solution")) {
                    kata.cases().checkLimits(arguments);
                }
                try {
                    return kata.reference().call(method, arguments);
                } catch (RuntimeException failed) {
                    throw Fault.thrownBehind(failed)
                            .filter(fault -> kata.mayThrow() && fault.isThrownOnPurpose())
                            .map(Fault::asException)
                            .orElse(failed);
                }
            }

            @Override
            public String toString() {
                return message("jshell.referenceAsText");
            }
        };
    }

    /** Opens a kata, and returns the learner's own methods for it. */
    public <M> M begin(String name, Class<M> methods) {
        Kata kata = catalog.named(name);
        Open now = open(kata);
        screen.line(Style.BOLD, message("jshell.greeting", kata.title()));
        screen.line(
                now.lessons.isEmpty()
                        ? message("jshell.greetingWithoutLessons")
                        : message("jshell.greetingWithLessons"));
        PromptClasses.folder().ifPresent(classes -> {
            try {
                new PromptClasses(kata, folder, screen).write(classes, referenceOf(kata));
            } catch (IOException e) {
                throw new BadInput(message("jshell.cannotWriteFiles", classes));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        });
        return now.mine.as(methods);
    }

    public void next() {
        withLessons(LessonPlayer::next);
    }

    public void back() {
        withLessons(LessonPlayer::back);
    }

    public void listLessons() {
        withLessons(LessonPlayer::list);
    }

    public void startLesson(int number) {
        withLessons(lessons -> lessons.start(number));
    }

    public void walkThrough(String kata, int lesson) {
        // The lessons in a copy of a kata still name the original.
        String call = "walkThrough(" + Literal.of(kata);
        Open now = open;
        boolean isOpen = now != null
                && now.kata.files().lessons().stream()
                        .anyMatch(file -> now.kata.files().read(file).contains(call));
        (now != null && isOpen ? now : open(catalog.named(kata))).lessons.walkThrough(lesson);
    }

    public void walkThrough(int lesson) {
        opened().lessons.walkThrough(lesson);
    }

    public void tell(@Nullable Object value) {
        opened().lessons.tell(String.valueOf(value).replaceFirst("^\n", ""));
    }

    /** Tells the result of the step on screen, which JShell has run for the learner. */
    public void ran(@Nullable Object value) {
        opened().lessons.ran(String.valueOf(value).replaceFirst("^\n", ""));
    }

    public void help() {
        if (open != null && !open.kata.hasReference()) {
            screen.line(message("jshell.helpWithoutReference"));
            return;
        }
        screen.line(message("jshell.help"));
        screen.blank();
        if (open == null) {
            menu();
        } else {
            Kata kata = open.kata;
            screen.line(kata.parts()
                    .find(JshellHelpers.class)
                    .map(JshellHelpers::help)
                    .orElseGet(() -> plainHelp(kata)));
        }
    }

    private static String plainHelp(Kata kata) {
        return message(
                "jshell.helpForPlainKata",
                Drawing.name(kata.solution(), 0),
                kata.allMethods().stream()
                        .map(method -> "  " + Declaration.of(method))
                        .collect(Collectors.joining("\n")));
    }

    public void menu() {
        screen.line(Style.BOLD, message("jshell.menuTitle"));
        for (Kata kata : catalog.all()) {
            screen.line("  " + TextWidth.padded(ListReport.label(kata) + " ", 29)
                    + (kata.files().folder().isPresent()
                            ? message("jshell.menuForFolder", CommandText.suggest(folder, "jshell " + kata.id()))
                            : "/open " + files.resolve(kata.files().startScript())));
        }
    }

    public Drawn<?> draw(List<Object> given) {
        List<Object> arrays = given.stream().map(JshellRuntime::raw).toList();
        KataPictures pictures = opened().kata.pictures();
        Optional<List<Panel>> steps = arrays.get(0) instanceof Example example
                ? example.lastCall().flatMap(call -> pictures.steps(call.method(), call.before()))
                : Optional.empty();
        return new Drawn<>(
                pictures.draw(arrays)
                        + steps.map(panels -> "\n\n" + Panel.sideBySide(panels)).orElse(""),
                text -> text);
    }

    public Drawn<?> drawSteps(Object[] given) {
        Kata kata = opened().kata;
        Method solution = kata.solution();
        Object[] arguments = Stream.of(given).map(JshellRuntime::raw).toArray();
        List<Class<?>> types = MethodType.methodType(void.class, solution.getParameterTypes())
                .wrap()
                .parameterList();
        if (types.size() != arguments.length
                || !IntStream.range(0, types.size()).allMatch(i -> types.get(i).isInstance(arguments[i]))) {
            throw new BadInput(message("jshell.stepsNeedArguments", Declaration.of(solution)));
        }
        kata.cases().checkLimits(arguments);
        StringJoiner pages = new StringJoiner("\n\n");
        kata.pictures()
                .drawSteps(
                        kata.reference(),
                        arguments,
                        (heading, panels) -> pages.add(heading + "\n" + Panel.sideBySide(panels)));
        return new Drawn<>(pages.toString(), text -> text);
    }

    /** Looks among our scenarios first, so that no title of the learner's can take a lesson's example away. */
    public Example example(String title) {
        opened().kata.requireReference();
        Examples ours = new Examples(opened().kata, FeatureFile.of(opened().kata));
        return (ours.titles(title).size() == 1 ? ours : allScenarios()).load(title);
    }

    public void listExamples(String words) {
        List<String> titles = allScenarios().titles(words);
        screen.line(titles.isEmpty() ? message("jshell.noMatchingTitle", words) : String.join("\n", titles));
    }

    public <T> T time(Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        screen.line(message("jshell.timeTaken", (System.nanoTime() - start) / 1_000_000));
        return result;
    }

    public void reload() {
        Kata kata = opened().kata;
        if (kata.hasReference()) {
            opened().mine.reload();
        } else {
            PracticeFileSolver.explaining(new PromptClasses(kata, folder, screen)::compile);
        }
        screen.line(message("jshell.compiled", folder.work(kata)));
    }

    public Workbench workbench() {
        return new Workbench(opened().kata.requireReference(), folder, opened().mine, screen);
    }

    /** A picture may be given in place of the array behind it. */
    static Object raw(Object given) {
        return given instanceof Drawn<?> drawn ? drawn.cells : given;
    }

    private Open open(Kata kata) {
        if (open != null) {
            open.mine.close();
        }
        open = new Open(
                kata,
                new LessonPlayer(kata, screen, kata.files().folder().isPresent() ? Path.of("") : files),
                new PracticeFileSolver(kata, folder, screen));
        return open;
    }

    private void withLessons(Consumer<LessonPlayer> action) {
        if (open == null) {
            menu();
        } else if (open.lessons.isEmpty()) {
            screen.say(message("jshell.noLessons"));
        } else {
            action.accept(open.lessons);
        }
    }

    private Open opened() {
        if (open == null) {
            throw new BadInput(message("jshell.noKataOpen"));
        }
        return open;
    }

    private Examples allScenarios() {
        Kata kata = opened().kata;
        try {
            LearnersWork work = new Practice(folder, catalog.all(), screen::say).workOn(kata);
            List<FeatureFile> theirs = work.features();
            return new Examples(
                    kata,
                    work.withOurs(theirs, work.isTestFirst() ? Optional.of(Grade.of(kata, theirs)) : Optional.empty()));
        } catch (BadInput error) {
            screen.say(message("jshell.ownScenariosLeftOut") + " " + error.getMessage());
            return new Examples(kata, FeatureFile.of(kata));
        }
    }
}
