package workbook.catalog.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.dice.limits.Chain;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Part;
import workbook.dice.limits.Term;
import workbook.text.Literal;

/** Reads the limits of a statement, or of a file that a user has written. */
public final class LimitsReader {
    /** A line such as "S : 시작 지점" gives one option for the line above it. */
    private static final Pattern OPTION = Pattern.compile("[\"'“‘]?([!-~&&[^\"']]{1,12})[\"'”’]? ?(?::|-|[은는] ).*");

    private static final Pattern OFFSET = Pattern.compile("(\\w+\\.length) == ([a-z]) ([-+]) (\\d)");

    private LimitsReader() {}

    /** {@code unread} has the lines that may hold a limit which was not understood. */
    public record Result(List<Limit> limits, List<String> unread) {}

    /** {@code names} are the statement's own for the parameters, or none. */
    public static Result read(Statement statement, List<Part> parameters, List<String> names, List<Object[]> examples) {
        Vocabulary vocabulary = new Vocabulary(parameters, names, true);
        List<Statement.Line> written = withOptions(statement.limits(), vocabulary);
        List<Statement.Line> lines = withCounts(written, vocabulary);
        Optional<Nouns> nouns = Optional.of(new Nouns(vocabulary, statement.sentences()));
        // A name may be explained after its first use, so a first reading only learns the names.
        readAll(new LineReader(vocabulary, examples, nouns), lines);
        List<Limit> limits = new ArrayList<>();
        statement
                .description()
                .filter(sentence -> !vocabulary.mentionsIn(sentence).isEmpty())
                .flatMap(sentence -> new Definitions(vocabulary, examples)
                        .learn(Clause.of(sentence, quoted -> false), Optional.empty()).stream())
                .filter(limit -> !examples.isEmpty() && examples.stream().allMatch(limit::holds))
                .forEach(limits::add);
        LineReader reader = new LineReader(vocabulary, examples, nouns);
        readAll(reader, lines);
        reader.startGuessing();
        List<LineReader.Reading> readings = readAll(reader, lines);
        limits.addAll(
                0,
                readings.stream().flatMap(reading -> reading.limits().stream()).toList());
        List<Limit> tidy =
                limits.stream().flatMap(LimitsReader::tidied).distinct().toList();
        return new Result(
                tidy.stream().filter(limit -> !isRepeated(limit, tidy)).toList(),
                IntStream.range(0, lines.size())
                        .filter(i -> !readings.get(i).isWhole())
                        .mapToObj(i -> written.get(i).text())
                        .toList());
    }

    /** It is empty if the line is unclear. Throws {@link IllegalArgumentException} for an unusable regular expression. */
    public static List<Limit> readLine(String line, List<Part> parameters) {
        LineReader.Reading reading = new LineReader(
                        new Vocabulary(parameters, List.of(), false), List.of(), Optional.empty())
                .read(line, Optional.empty());
        return reading.isWhole() ? reading.limits() : List.of();
    }

    private static List<LineReader.Reading> readAll(LineReader reader, List<Statement.Line> lines) {
        List<LineReader.Reading> readings = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            int depth = lines.get(i).depth();
            int above = IntStream.range(0, i)
                    .filter(j -> lines.get(j).depth() < depth)
                    .max()
                    .orElse(i - 1);
            readings.add(reader.read(
                    lines.get(i).text(),
                    above < 0 ? Optional.empty() : readings.get(above).about()));
        }
        return readings;
    }

    /** Moves a list of options into the line that announces it. */
    private static List<Statement.Line> withOptions(List<Statement.Line> lines, Vocabulary vocabulary) {
        List<Statement.Line> joined = new ArrayList<>();
        int next = 0;
        while (next < lines.size()) {
            Statement.Line line = lines.get(next++);
            List<String> options = lines.stream()
                    .skip(next)
                    .takeWhile(below ->
                            below.depth() >= line.depth() && line.text().matches(".*(다음|아래).*"))
                    .map(below -> OPTION.matcher(below.text()))
                    .takeWhile(option -> option.matches()
                            && (option.group(1).length() == 1
                                    || vocabulary.mentionsIn(option.group(1)).isEmpty()))
                    .map(option -> Literal.of(option.group(1)))
                    .toList();
            if (options.size() > 1) {
                String listed = Matcher.quoteReplacement(String.join(", ", options));
                joined.add(new Statement.Line(line.text().replaceFirst("(다음|아래)", listed), line.depth()));
                next += options.size();
            } else {
                joined.add(line);
            }
        }
        return joined;
    }

    /** "edges.length == n - 1" defines n, if no parameter has that name. The other lines get its meaning in its place. */
    private static List<Statement.Line> withCounts(List<Statement.Line> lines, Vocabulary vocabulary) {
        return lines.stream()
                .map(line -> OFFSET.matcher(line.text()))
                .filter(offset -> offset.matches()
                        && !vocabulary.knows(offset.group(2))
                        && lines.stream()
                                .noneMatch(
                                        line -> line.text().matches("(.*== %s|%1$s ==.*)".formatted(offset.group(2)))))
                .findFirst()
                .map(offset -> lines.stream()
                        .map(line -> new Statement.Line(withCount(line.text(), offset), line.depth()))
                        .toList())
                .orElse(lines);
    }

    private static String withCount(String line, MatchResult offset) {
        String length = offset.group(1);
        String meaning = "(%s %s %s)".formatted(length, offset.group(3).equals("+") ? "-" : "+", offset.group(4));
        return line.equals(offset.group())
                ? "0 <= " + length
                : line.replaceAll("\\b" + offset.group(2) + "\\b", meaning);
    }

    /** Whether the other limits have each comparison of this one, and more. */
    private static boolean isRepeated(Limit limit, List<Limit> all) {
        return limit instanceof Chain chain
                && (chain.toString().matches("0 <= \\w+\\.length")
                        || all.stream()
                                .anyMatch(other -> other instanceof Chain longer
                                        && longer.signs().size() > chain.signs().size()
                                        && longer.links().containsAll(chain.links())));
    }

    /** A short name for a length leaves chains such as "1 <= a.length == a.length <= 9". */
    private static Stream<Limit> tidied(Limit limit) {
        if (!(limit instanceof Chain chain)) {
            return Stream.of(limit);
        }
        List<Term> terms = new ArrayList<>(chain.terms());
        List<Chain.Sign> signs = new ArrayList<>(chain.signs());
        for (int i = signs.size() - 1; i >= 0; i--) {
            if (terms.get(i).equals(terms.get(i + 1))) {
                terms.remove(i);
                signs.remove(i);
            }
        }
        return signs.isEmpty() ? Stream.empty() : Stream.of(new Chain(terms, signs));
    }
}
