package workbook.catalog;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.catalog.guess.Guess;
import workbook.catalog.statement.ExampleLines;
import workbook.catalog.statement.LimitsReader;
import workbook.catalog.statement.Statement;
import workbook.dice.limits.Limits;
import workbook.dice.limits.Part;
import workbook.kata.LimitLines;
import workbook.text.BadInput;
import workbook.text.Literal;
import workbook.text.TextFile;
import workbook.text.table.ExampleTable;

/** The statement of a puzzle that is no kata. {@code names} are its own for the parameters, if it has examples that give them. */
public record StatementFile(Path file, Statement statement, List<String> names) {
    private static final int MOST_LINES = 200;
    private static final int LONGEST_LINE = 1_000;

    /** The first of these files that has limits. */
    public static Optional<StatementFile> first(Stream<Path> files, Method solution) {
        return files.distinct().flatMap(file -> read(file, solution).stream()).findFirst();
    }

    private static Optional<StatementFile> read(Path file, Method solution) {
        try {
            String page = TextFile.read(file);
            Statement whole = Statement.of(page);
            Statement statement = new Statement(
                    whole.prose().stream()
                            .limit(MOST_LINES)
                            .map(line -> Literal.cut(line, LONGEST_LINE))
                            .toList(),
                    whole.limits().stream()
                            .limit(MOST_LINES)
                            .map(line -> new Statement.Line(Literal.cut(line.text(), LONGEST_LINE), line.depth()))
                            .toList());
            if (statement.limits().isEmpty()
                    && statement.prose().stream().noneMatch(line -> line.matches("#* *문제 설명"))) {
                return Optional.empty();
            }
            ExampleLines lines = ExampleLines.in(file, page);
            List<String> names =
                    lines.examples().isEmpty() ? new ExampleTable(file, page, solution).headings() : lines.names();
            return Optional.of(new StatementFile(
                    file, statement, names.size() == solution.getParameterCount() ? names : List.of()));
        } catch (BadInput unreadable) {
            return Optional.empty(); // reading its examples has said so
        }
    }

    /** Reads the statement's limits, and fills the gaps from the examples. {@code code} is that of a solution. */
    public static LimitLines limits(Optional<StatementFile> page, Method solution, ExampleFile examples, String code) {
        List<Part> parameters = Part.of(solution);
        LimitsReader.Result read = page.map(
                        found -> LimitsReader.read(found.statement, parameters, found.names, examples.inputs()))
                .orElse(new LimitsReader.Result(List.of(), List.of()));
        // What a statement says about its result promises nothing about an input.
        Optional<String> promises = page.map(found -> Stream.concat(
                        found.statement
                                .description()
                                .map(sentence -> sentence.replaceFirst("(주어[질집].|(?i)\\breturn\\b).*", "")),
                        read.unread().stream())
                .collect(Collectors.joining("\n")));
        Guess guess = new Guess(
                new Limits(parameters, read.limits()),
                examples.inputs(),
                promises,
                String.join("\n", read.unread()),
                code);
        return new LimitLines(
                page.map(StatementFile::file).or(examples::file).orElse(Path.of("")),
                page.isPresent()
                        ? LimitLines.Basis.STATEMENT
                        : examples.rows().isEmpty() ? LimitLines.Basis.TYPES : LimitLines.Basis.EXAMPLES,
                guess.limits(),
                guess.added(),
                guess.unpromised(),
                read.unread(),
                Map.of(),
                Optional.empty());
    }
}
