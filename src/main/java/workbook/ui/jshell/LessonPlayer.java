package workbook.ui.jshell;

import static workbook.text.Messages.message;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import workbook.kata.Kata;
import workbook.text.BadInput;
import workbook.text.TextWidth;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** Leads through one kata's lessons, and remembers the step that is on screen. */
final class LessonPlayer {
    private final Screen screen;
    private final Path files;
    private final List<Lesson> lessons;
    private int lesson;

    /** The step whose result is still to be told; -1 before a lesson's first, and past the last at its end. */
    private int step = -1;

    private boolean walking;

    /** {@code files} is the folder from which the lessons can be opened. */
    LessonPlayer(Kata kata, Screen screen, Path files) {
        this.screen = screen;
        this.files = files;
        this.lessons = readable(kata, screen);
    }

    private static List<Lesson> readable(Kata kata, Screen screen) {
        try {
            return Lesson.of(kata);
        } catch (BadInput error) {
            screen.say(Style.YELLOW, message("jshell.lessonsAreLeftOut") + " " + error.getMessage());
            return List.of();
        }
    }

    boolean isEmpty() {
        return lessons.isEmpty();
    }

    void next() {
        walking = false;
        if (step < steps().size()) {
            advance(step < 0 ? "" : steps().get(step).value());
        } else if (lesson + 1 < lessons.size()) {
            start(lesson + 2);
        } else {
            screen.say(message("jshell.afterLastLesson"));
        }
    }

    void back() {
        walking = false;
        if (step > 0) {
            step--;
            ask();
            screen.say(Style.FAINT, message("jshell.afterGoingBack", lesson + 1));
        } else {
            // To the start of the lesson before, since its last step needs the variables of its others.
            start(Math.max(1, lesson));
        }
    }

    /** {@code number} counts from 1. */
    void start(int number) {
        begin(number, false);
    }

    /** Prints the lesson as its file runs, going on at each {@link #tell}. */
    void walkThrough(int number) {
        begin(number, true);
    }

    void tell(String value) {
        if (walking) {
            advance(value);
        }
    }

    /** JShell has run the step on screen, and it gave this value. */
    void ran(String value) {
        walking = false;
        if (0 <= step && step < steps().size()) {
            advance(value);
        }
    }

    void list() {
        for (int i = 0; i < lessons.size(); i++) {
            screen.line((i == lesson ? "> " : "  ") + "lesson(" + (i + 1) + ")  "
                    + lessons.get(i).title());
            screen.line(
                    Style.FAINT,
                    "             /open " + files.resolve(lessons.get(i).file()));
        }
        screen.say(message("jshell.howToTakeLessons"));
    }

    private void begin(int number, boolean walk) {
        BadInput.unlessWithin(number, 1, lessons.size(), message("jshell.lessonNumber"));
        lesson = number - 1;
        step = -1;
        walking = walk;
        advance("");
    }

    private void advance(String value) {
        if (step >= 0 && !steps().get(step).isTask()) {
            if (value.contains("\n")) {
                screen.line(message("jshell.result"));
                screen.pictures(value);
            } else {
                screen.line(message("jshell.resultIs", value));
            }
            screen.say(steps().get(step).why());
            screen.blank();
        }
        step++;
        if (step < steps().size()) {
            ask();
            if (walking && steps().get(step).isTask()) {
                screen.blank();
                advance("");
            }
        } else {
            close();
        }
    }

    private void ask() {
        Lesson.Step now = steps().get(step);
        screen.say(
                Style.BOLD,
                message("jshell.stepTitle", lesson + 1, lessons.get(lesson).title(), step + 1, steps().size()));
        screen.say(now.explanation());
        screen.blank();
        screen.line(Style.GREEN, "    " + now.line());
        screen.blank();
        if (!now.isTask()) {
            warnOfTypedMethods(now);
            screen.say(message("jshell.predict", now.question()));
        }
        if (!walking) {
            screen.line(Style.FAINT, now.isTask() ? message("jshell.promptForTask") : message("jshell.promptForStep"));
            writeScript(now.script())
                    .filter(any -> !now.isTask())
                    .ifPresent(file -> screen.line(Style.FAINT, message("jshell.runStepForMe", file)));
        }
    }

    /**
     * Only JShell can give the prompt new variables, so the step goes into a file for its command /open. JShell may still be
     * reading the step before. The file always has the same length, so that it finds no more to read there.
     */
    private Optional<Path> writeScript(String script) {
        int length = lessons.stream()
                .flatMap(each -> each.steps().stream())
                .mapToInt(each -> StartScript.inAscii(each.script()).length())
                .max()
                .orElse(0);
        try {
            Optional<Path> file =
                    Optional.ofNullable(System.getProperty(TypedCode.PROPERTY)).map(folder -> Path.of(folder, "step"));
            if (file.isPresent()) {
                Files.writeString(
                        file.get(),
                        TextWidth.padded(StartScript.inAscii(script), Math.max(length, "next()".length())) + "\n");
            }
            return file;
        } catch (IOException noRoom) {
            return Optional.empty();
        }
    }

    /** A typed method hides the reference's, so the line may not give the result that the lesson explains. */
    private void warnOfTypedMethods(Lesson.Step now) {
        TypedCode.read().stream()
                .flatMap(typed -> typed.methodNames().stream())
                .filter(name -> Pattern.compile("(?<![\\w.])" + Pattern.quote(name) + "\\(")
                        .matcher(now.line())
                        .find())
                .forEach(name -> screen.say(Style.YELLOW, message("jshell.typedMethodHidesReference", name, name)));
    }

    private void close() {
        screen.line(Style.BOLD, message("jshell.endOfLesson", lesson + 1));
        screen.say(lessons.get(lesson).closing());
        writeScript("next()");
        walking = false;
        if (lesson + 1 < lessons.size()) {
            screen.say(
                    Style.FAINT,
                    message(
                            "jshell.nextLesson",
                            lesson + 2,
                            lessons.get(lesson + 1).title()));
        }
    }

    private List<Lesson.Step> steps() {
        return lessons.get(lesson).steps();
    }
}
