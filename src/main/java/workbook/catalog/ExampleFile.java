package workbook.catalog;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.catalog.statement.ExampleLines;
import workbook.code.sandbox.Solver;
import workbook.code.source.Declaration;
import workbook.kata.PlainScenario;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.scenarios.StepTranslator;
import workbook.text.Arguments;
import workbook.text.BadInput;
import workbook.text.Language;
import workbook.text.TextFile;
import workbook.text.table.ExampleTable;
import workbook.text.table.ExampleTable.Row;

/** Reads a puzzle's examples from a README, a pasted table or a feature. */
public record ExampleFile(Optional<Path> file, List<Row> rows) {
    public static final ExampleFile NONE = new ExampleFile(Optional.empty(), List.of());

    /** The tag of a feature that was saved from a guessed input. */
    public static final String GUESSED = "@guessed";

    /**
     * The examples in the named file; or else those in a README beside one of the solutions, as BaekjoonHub saves it. Nobody has asked for that README, so an error in it is only a warning.
     */
    public static ExampleFile find(
            Optional<Path> named, List<Path> solutions, AnyPuzzle puzzle, Consumer<String> warn) {
        Optional<Path> file = named.or(() -> solutions.stream()
                .flatMap(solution ->
                        beside(solution, Declaration.of(puzzle.solution()).parameterNames()).stream())
                .findFirst());
        try {
            return file.map(path -> new ExampleFile(file, read(path, puzzle, warn)))
                    .orElse(NONE);
        } catch (BadInput unreadable) {
            if (named.isPresent()) {
                throw unreadable;
            }
            warn.accept(message("catalog.examplesUnused") + " " + unreadable.getMessage());
            return NONE;
        }
    }

    /** Whether the examples may be illegal. */
    public boolean guessed() {
        return file.filter(
                        path -> TextFile.read(path).lines().map(String::strip).anyMatch(GUESSED::equals))
                .isPresent();
    }

    public List<Object[]> inputs() {
        return rows.stream().map(Row::input).toList();
    }

    /** Throws {@link BadInput} unless the file has at least one example of this puzzle. */
    private static List<Row> read(Path file, AnyPuzzle puzzle, Consumer<String> warn) {
        return file.toString().matches("(?is).*\\.feature")
                ? fromFeature(file, puzzle)
                : fromPage(file, TextFile.read(file), puzzle.solution(), warn);
    }

    private static List<Row> fromPage(Path file, String page, Method solution, Consumer<String> warn) {
        ExampleLines lines = ExampleLines.in(file, page);
        return lines.examples().isEmpty() ? new ExampleTable(file, page, solution).rows(warn) : lines.rows(solution);
    }

    /** The README beside a solution, if it has a table of examples. {@code names} are those of the parameters. */
    public static Optional<Path> beside(Path solution, List<String> names) {
        return readmeBeside(solution).filter(readme -> hasExamples(readme, names));
    }

    public static Optional<Path> readmeBeside(Path solution) {
        return Stream.of("README.md", "readme.md", "Readme.md")
                .map(solution::resolveSibling)
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private static boolean hasExamples(Path readme, List<String> names) {
        try {
            String page = TextFile.read(readme);
            return !ExampleLines.in(readme, page).examples().isEmpty() || ExampleTable.isIn(readme, page, names);
        } catch (BadInput unreadable) {
            return false;
        }
    }

    /** The scenarios run on a solver that only notes its input. What each expects is then read from its Then. */
    private static List<Row> fromFeature(Path file, AnyPuzzle puzzle) {
        List<FeatureFile> features = FeatureFile.named(List.of(file.toString()), puzzle);
        List<Object[]> inputs = new ArrayList<>();
        List<Row> rows = new ArrayList<>();
        Run.on(puzzle, features, new Solver() {
            @Override
            public @Nullable Object call(Method method, Object[] input) {
                inputs.add(input);
                return null;
            }
        });
        StepTranslator translator = new StepTranslator(puzzle);
        for (Scenario scenario : FeatureFile.scenarios(features)) {
            List<Scenario.Step> steps = Language.ENGLISH.during(() -> scenario.steps().stream()
                    .map(step -> new Scenario.Step(
                            step.line(), step.keyword(), translator.words(step.words()), step.attachment()))
                    .toList());
            List<Scenario.Step> results = startingWith(PlainScenario.RETURNS, steps);
            if (results.size() != 1 || startingWith(PlainScenario.RUNS, steps).size() != 1) {
                throw new BadInput(message("catalog.severalCallsInExample", scenario.place()));
            }
            Scenario.Step then = results.get(0);
            String answer = then.attachment().isEmpty()
                    ? then.words().substring(PlainScenario.RETURNS.length())
                    : then.attachment();
            rows.add(new Row(
                    scenario.place(),
                    inputs.get(rows.size()),
                    Arguments.value(answer, puzzle.solution().getReturnType(), message("text.result"))));
        }
        return rows;
    }

    private static List<Scenario.Step> startingWith(String words, List<Scenario.Step> steps) {
        return steps.stream().filter(step -> step.words().startsWith(words)).toList();
    }
}
