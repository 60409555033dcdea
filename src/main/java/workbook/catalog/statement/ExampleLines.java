package workbook.catalog.statement;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import workbook.text.Arguments;
import workbook.text.BadInput;
import workbook.text.table.ExampleTable;

/** The examples of a LeetCode statement, each of which is an {@code Input:} line and an {@code Output:} line. */
public record ExampleLines(Path file, List<MatchResult> examples) {
    private static final Pattern EXAMPLE =
            Pattern.compile("(?m)^\\s*Input:\\s*(\\w+ *=(?s:.*?))\\s*Output:\\s*(\\[(?s:.*?)]\\s*$|.*)");
    private static final Pattern ARGUMENT = Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|(?:^|,)\\s*(\\w+)\\s*=");

    public static ExampleLines in(Path file, String page) {
        return new ExampleLines(
                file,
                page.contains("Input:")
                        ? EXAMPLE.matcher(Statement.plainText(page)).results().toList()
                        : List.of());
    }

    /** The statement's names for the parameters, in their order. */
    public List<String> names() {
        return starts(examples.get(0).group(1)).stream()
                .map(start -> start.group(1))
                .toList();
    }

    public List<ExampleTable.Row> rows(Method solution) {
        return IntStream.range(0, examples.size())
                .mapToObj(i -> row(examples.get(i), message("text.placeOfExample", file, i + 1), solution))
                .toList();
    }

    private static ExampleTable.Row row(MatchResult example, String place, Method solution) {
        String input = example.group(1);
        List<MatchResult> starts = starts(input);
        try {
            BadInput.unlessWithin(
                    starts.size(),
                    solution.getParameterCount(),
                    solution.getParameterCount(),
                    message("limits.countOfArguments"));
            Object[] arguments = new Object[starts.size()];
            Arrays.setAll(
                    arguments,
                    i -> Arguments.value(
                            input.substring(
                                    starts.get(i).end(),
                                    i + 1 < starts.size() ? starts.get(i + 1).start() : input.length()),
                            solution.getParameterTypes()[i],
                            starts.get(i).group(1)));
            return new ExampleTable.Row(
                    place,
                    arguments,
                    Arguments.value(example.group(2), solution.getReturnType(), message("text.result")));
        } catch (BadInput unfit) {
            throw new BadInput(message("limits.errorInExample", place, unfit.getMessage()));
        }
    }

    private static List<MatchResult> starts(String input) {
        return ARGUMENT.matcher(input)
                .results()
                .filter(found -> found.group(1) != null)
                .toList();
    }
}
