package workbook.ui.jshell;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import workbook.code.source.Source;
import workbook.kata.Kata;
import workbook.kata.KataFiles;
import workbook.text.BadInput;
import workbook.text.Translations;

/**
 * A {@code .jsh} file, read as a title, steps and a closing thought. Blank lines part them; a step is laid out so:
 *
 * <pre>
 * // What is going on.
 * // Predict: what comes out?
 * letFall(board.cells)
 * result(board)
 * // ==> the value, line by line
 * // Why.
 * </pre>
 *
 * <p>A task has only comments: what to do, and then {@code // Type: } before the line to start with.
 */
public record Lesson(String file, String title, List<Step> steps, String closing) {
    private static final Pattern STEP = Pattern.compile("(?<explanation>(?://.*\n)+)"
            + "// Predict: (?<question>.*\n(?://.*\n)*)"
            + "(?<setUp>(?:[^/].*\n)*)"
            + "result\\((?<expression>.*)\\)\n"
            + "(?<value>(?:// ==>.*\n)+)"
            + "(?<why>(?://.*\n)+)");

    private static final Pattern TASK = Pattern.compile("(?<explanation>(?://.*\n)+)// Type: (?<line>.*)\n");

    private static final Pattern TITLE = Pattern.compile("(?<=example\\(\")[^\"]+");

    /** {@code line} is what the learner types, and {@code value} what JShell answers. {@code script} runs the step, and goes on. */
    public record Step(String explanation, String line, String script, String question, String value, String why) {
        /** The learner writes code of their own, so there is no result to predict. */
        boolean isTask() {
            return question.isEmpty();
        }

        private Step in(Translations words) {
            String toType = TITLE.matcher(line).replaceAll(title -> Matcher.quoteReplacement(words.of(title.group())));
            return new Step(words.of(explanation), toType, script, words.of(question), words.of(value), words.of(why));
        }
    }

    /** A kata's lessons, in order. */
    public static List<Lesson> of(Kata kata) {
        KataFiles files = kata.files();
        return files.lessons().stream()
                .map(file -> parse(file, files.read(file)).in(kata.translations()))
                .toList();
    }

    private Lesson in(Translations words) {
        return new Lesson(
                file,
                words.of(title),
                steps.stream().map(step -> step.in(words)).toList(),
                words.of(closing));
    }

    static Lesson parse(String file, String text) {
        String plain = text.replaceAll("[ \\t\\r]+\n", "\n");
        List<String> paragraphs = List.of(plain.strip().split("\n\n+"));
        if (paragraphs.size() < 3) {
            throw new BadInput(message("jshell.lessonIncomplete", file));
        }
        List<Step> steps = new ArrayList<>();
        for (String paragraph : paragraphs.subList(1, paragraphs.size() - 1)) {
            Matcher task = TASK.matcher(paragraph + "\n");
            if (task.matches()) {
                steps.add(new Step(prose(task.group("explanation")), task.group("line"), "next()", "", "", ""));
                continue;
            }
            Matcher step = STEP.matcher(paragraph + "\n");
            if (!step.matches()) {
                throw new BadInput(message(
                        "jshell.stepIncomplete",
                        file,
                        new Source(Path.of(file), plain).lineAt(plain.indexOf(paragraph))));
            }
            steps.add(new Step(
                    prose(step.group("explanation")),
                    line(step.group("setUp"), step.group("expression")),
                    step.group("setUp") + "ran(" + step.group("expression") + ")",
                    prose(step.group("question")),
                    step.group("value").replaceAll("(?m)^// ==> ?", "").stripTrailing(),
                    prose(step.group("why"))));
        }
        String title = prose(paragraphs.get(0).lines().findFirst().orElseThrow());
        return new Lesson(file, title, steps, prose(paragraphs.get(paragraphs.size() - 1)));
    }

    /** At the prompt JShell prints values by itself, that of a new variable too, so {@code result} falls away. */
    private static String line(String setUp, String expression) {
        List<String> parts = new ArrayList<>(setUp.lines().toList());
        if (parts.isEmpty() || !parts.get(parts.size() - 1).matches("\\S+ " + Pattern.quote(expression) + " = .*")) {
            parts.add(expression);
        }
        return String.join("; ", parts);
    }

    private static String prose(String comment) {
        return comment.lines().map(line -> line.replaceFirst("^// ?", "")).collect(Collectors.joining(" "));
    }
}
