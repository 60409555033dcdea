package workbook.catalog;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.catalog.statement.ExampleLines;
import workbook.code.source.Source;
import workbook.text.BadInput;
import workbook.text.TextFile;

/** LeetCode imports the common packages for a solution, so its files have no imports. Programmers does not. */
public record JudgesImports(boolean areImplied) {
    private static final String IMPORTS =
            "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package [\\w.]+;");

    /** The statement is in {@code examples}, or beside one of the solutions. */
    public static JudgesImports of(Optional<Path> examples, List<Path> solutions) {
        return new JudgesImports(Stream.concat(
                        examples.stream(), solutions.stream().flatMap(file -> ExampleFile.readmeBeside(file).stream()))
                .anyMatch(JudgesImports::isFromLeetCode));
    }

    /** Each line keeps its number. */
    public Source read(Path file) {
        Source source = Source.read(file);
        Matcher line = PACKAGE.matcher(source.text());
        return areImplied ? source.with(List.of(Source.Edit.insert(line.find() ? line.end() : 0, IMPORTS))) : source;
    }

    private static boolean isFromLeetCode(Path page) {
        try {
            return !ExampleLines.in(page, TextFile.read(page)).examples().isEmpty();
        } catch (BadInput unreadable) {
            return false; // reading its examples will say so
        }
    }
}
