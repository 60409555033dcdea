package workbook.catalog;

import static workbook.text.Messages.message;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.catalog.statement.LimitsReader;
import workbook.dice.limits.Alphabet;
import workbook.dice.limits.Chain;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Limits;
import workbook.dice.limits.Part;
import workbook.dice.limits.Term;
import workbook.kata.Generator;
import workbook.kata.LimitLines;
import workbook.text.BadInput;
import workbook.text.Literal;
import workbook.text.TextFile;
import workbook.text.TextWidth;
import workbook.text.WriteFailure;

/** A file of limits, with one on each line. A line that starts with # is a comment. */
public final class LimitsFile {
    public static final String NAME = "limits.txt";
    private static final int MOST_LINES = 200;
    private static final int LONGEST_LINE = 4_000;

    private LimitsFile() {}

    /** Throws {@link BadInput} for a line that is unclear or cannot be met, and for limits that leave something open. */
    public static LimitLines read(Path file, String text, Method solution) {
        List<Part> parameters = Part.of(solution);
        List<String> lines = text.lines().map(String::strip).toList();
        Map<Limit, Integer> numbers = new LinkedHashMap<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).replaceFirst("^[-*•] +(?!\\d)|^- +(?=\\d.*[<≤])", "");
            if (!line.isEmpty() && !line.startsWith("#") && !line.startsWith(Generator.GUESSED)) {
                String place = file + ":" + (i + 1);
                if (numbers.size() >= MOST_LINES || line.length() > LONGEST_LINE) {
                    throw new BadInput(message("limits.tooMuch", place, MOST_LINES, LONGEST_LINE));
                }
                int number = i + 1;
                limitsIn(line, place, parameters).forEach(limit -> numbers.putIfAbsent(limit, number));
                if (new Limits(parameters, List.copyOf(numbers.keySet())).contradict()) {
                    throw new BadInput(message("limits.cannotBeMet", place, line));
                }
            }
        }
        Limits limits = new Limits(parameters, List.copyOf(numbers.keySet()));
        if (!limits.gaps().isEmpty()) {
            throw new BadInput(message("limits.leavesOpen", file)
                    + limits.gaps().stream().map(gap -> "\n  " + sample(gap)).collect(Collectors.joining()));
        }
        boolean isDraft = lines.stream().anyMatch(line -> line.startsWith(Generator.GUESSED));
        return new LimitLines(
                file,
                isDraft ? LimitLines.Basis.DRAFT : LimitLines.Basis.CONFIRMED,
                limits,
                List.of(),
                List.of(),
                List.of(),
                numbers,
                Optional.empty());
    }

    /** A draft for the user to correct. A kata's folder gets none of the statement's own words. */
    public static String draft(LimitLines lines, boolean withUnread) {
        return Generator.GUESSED + " " + message("limits.draftMark") + "\n"
                + section(message("limits.draftStated"), lines.stated().stream().map(Limit::toString))
                + section(
                        message("limits.draftGuessed"), lines.guessed().stream().map(Limit::toString))
                + section(
                        message("limits.draftUnpromised"),
                        lines.unpromised().stream().map(habit -> "# " + habit))
                + section(
                        message("limits.draftUnread"),
                        lines.unread().stream().filter(any -> withUnread).map(line -> "# " + line))
                + "\n" + message("limits.draftHelp") + "\n";
    }

    /** It never overwrites a file, since the user may have corrected it. */
    public static void save(Path file, LimitLines lines) {
        String text = draft(lines, true);
        try {
            if (!Files.isRegularFile(file) || !TextFile.read(file).equals(text)) {
                Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
            }
        } catch (IOException e) {
            WriteFailure failure = new WriteFailure(e);
            throw new BadInput(
                    Files.exists(file)
                            ? message("limits.alreadyExists", file)
                            : message("text.cannotCreate", file, failure.cause()) + " "
                                    + failure.advice(message("limits.nameAnotherFile")));
        }
    }

    private static List<Limit> limitsIn(String line, String place, List<Part> parameters) {
        List<Limit> limits;
        try {
            limits = LimitsReader.readLine(LimitNotation.inEnglish(line), parameters);
            limits = limits.isEmpty() ? LimitsReader.readLine(line, parameters) : limits;
        } catch (IllegalArgumentException unusable) {
            throw new BadInput(place + ": " + unusable.getMessage());
        }
        if (limits.isEmpty()) {
            throw new BadInput(message(
                    "limits.unclear",
                    place,
                    Literal.cut(line, TextWidth.SCREEN),
                    parameters.stream().map(Part::text).collect(Collectors.joining(", "))));
        }
        return limits;
    }

    private static Limit sample(Limits.Gap gap) {
        return gap.isOfLetters()
                ? new Limit.Letters(gap.part(), Alphabet.of(Alphabet.LOWERCASE))
                : Chain.between(new Term.Constant(1), Term.Measure.of(gap.part()), new Term.Constant(100));
    }

    private static String section(String heading, Stream<String> lines) {
        String text = lines.map(line -> line + "\n").collect(Collectors.joining());
        return text.isEmpty() ? "" : "\n# " + heading + "\n" + text;
    }
}
