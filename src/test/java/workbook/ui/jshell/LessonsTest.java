package workbook.ui.jshell;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.SourceCodeAnalysis.CompletionInfo;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import workbook.cli.Workbook;
import workbook.text.Bundle;
import workbook.text.Language;
import workbook.text.TextWidth;

/** JShell's tool exits 0 whatever a script does, so the lessons go through its API, a snippet at a time. */
class LessonsTest {
    private static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream();
    private static final PrintStream STANDARD_OUTPUT = System.out;
    private static JShell shell;

    @BeforeAll
    static void startShell(@TempDir Path classes) {
        // In this JVM a snippet takes a fifth of the time that it takes in a remote one.
        shell = JShell.builder().executionEngine("local").build();
        System.setProperty(PromptClasses.PROPERTY, classes.toString());
        System.setProperty(
                JshellRuntime.DIR_PROPERTY, classes.resolve("no practice").toString());
        shell.addToClasspath(classes.toString());
        System.setOut(new PrintStream(PRINTED, true, UTF_8));
    }

    @AfterAll
    static void closeShell() {
        System.setOut(STANDARD_OUTPUT);
        System.clearProperty(PromptClasses.PROPERTY);
        System.clearProperty(JshellRuntime.DIR_PROPERTY);
        shell.close();
    }

    @AfterEach
    void forgetLanguage() {
        System.clearProperty(Language.PROPERTY);
    }

    /** A lesson runs again in Korean if it has a value with words in it, or names a scenario. */
    static Stream<Arguments> lessons() {
        return Stream.of(Language.values())
                .flatMap(language -> Workbook.katas().stream()
                        .flatMap(kata -> language.during(() -> Lesson.of(kata)).stream())
                        .filter(lesson -> language == Language.ENGLISH
                                || lesson.steps().stream()
                                        .anyMatch(step -> step.value().matches("(?s)(?!true|false).*\\p{L}{2}.*")
                                                || step.line().contains("example(")))
                        .map(lesson -> Arguments.of(language, Named.of(lesson.file(), lesson))));
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void everySnippetRunsAndGivesTheValueShown(Language language, Lesson lesson) {
        System.setProperty(Language.PROPERTY, language.code()); // JShell runs each snippet on a thread of its own
        String text = Bundle.read(lesson.file());
        // A folder's lessons have no imports of their own, since JShell has run its start script.
        String folder = lesson.file().replaceFirst("lessons/.*", "");
        run(lesson, text.contains("\nimport ") ? "" : Bundle.read(folder + "start.jsh"), text);
        String walkThrough = PRINTED.toString(UTF_8);
        for (Lesson.Step step : lesson.steps()) {
            assertTrue(walkThrough.contains("    " + step.line()), walkThrough);
            assertTrue(step.isTask() || TextWidth.of(step.line()) <= 76, step.line());
        }
        assertTrue(US_ASCII.newEncoder().canEncode(text), "/open reads files in the system's charset");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            // ==> 6          | // ==> 8          | differs
            result(isSquare(  | result(isSqare(   | does not compile
            cells, 0, 0))     | cells, 9, 0))     | throws
            """)
    void aFaultyLessonFails(String right, String wrong, String complaint) {
        String text = Bundle.read("katas/blocks/lessons/02-pop.jsh");
        assertTrue(text.contains(right));
        AssertionError failure = assertThrows(
                AssertionError.class,
                () -> run(Lesson.parse("faulty", text.replace(right, wrong)), "", text.replace(right, wrong)));
        assertTrue(failure.getMessage().contains(complaint), failure.getMessage());
    }

    @Test
    void theLineToTypeIsTheStepsCodeWithoutResult() {
        String step = "// Text.\n// Predict: what?\n%s\n// ==> 1\n// Why.\n\n";
        Lesson lesson = Lesson.parse(
                "a.jsh",
                "// Title\n\n" + step.formatted("int a = 1\nresult(a)") + step.formatted("f(a)\ng(a)\nresult(a)")
                        + step.formatted("result(f(a))") + "// End.");
        assertEquals(
                List.of("int a = 1", "f(a); g(a); a", "f(a)"),
                lesson.steps().stream().map(Lesson.Step::line).toList());
    }

    private static void run(Lesson lesson, String start, String text) {
        // No lesson may lean on what an earlier one declared or imported.
        List<Snippet> earlier = new ArrayList<>(shell.snippets()
                .filter(snippet -> shell.status(snippet).isActive())
                .toList());
        Collections.reverse(earlier); // or else each drop would compile the snippets after it again
        earlier.forEach(shell::drop);
        PRINTED.reset();
        List<String> values = new ArrayList<>();
        for (String line : (start + text)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("//"))
                .toList()) {
            CompletionInfo snippet = shell.sourceCodeAnalysis().analyzeCompletion(line);
            assertTrue(snippet.completeness().isComplete(), line + " does not compile");
            SnippetEvent event = shell.eval(snippet.source()).get(0);
            List<String> errors = shell.diagnostics(event.snippet())
                    .map(error -> error.getMessage(Locale.ROOT))
                    .toList();
            assertEquals(Snippet.Status.VALID, event.status(), line + " does not compile: " + errors);
            assertNull(event.exception(), () -> line + " throws " + event.exception());
            if (line.startsWith("result(")) {
                values.add(event.value().replaceFirst("^\n", ""));
            }
        }
        List<String> shown = lesson.steps().stream()
                .filter(step -> !step.isTask())
                .map(Lesson.Step::value)
                .toList();
        assertEquals(shown, values, "a value differs from the one that the lesson shows");
    }
}
