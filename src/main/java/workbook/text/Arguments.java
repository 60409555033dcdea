package workbook.text;

import static workbook.text.Messages.message;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Reads the arguments of {@code solution} as people copy or type them.
 *
 * <p>The parameters' types lead the reading, so it never goes deeper than they do, however the input is nested.
 */
public final class Arguments {
    /** Above the 2.75 million of the largest legal input, and low enough to fit a 256 MB heap. */
    private static final int MOST_VALUES = 3_000_000;

    /** The labels of the judge's result pane: test, input, expected value, and result, each in Korean and English. */
    private static final String TEST = "(\ud14c\uc2a4\ud2b8|Test) *\\d+";

    private static final String ANGLE = "\\s*[\u3009\u232a>]";
    private static final Pattern HEADING = Pattern.compile(inAnyLanguage("check.customTest") + "|(" + TEST
            + "\\s*)?(\uc785\ub825\uac12(" + ANGLE + ")?|Input" + ANGLE + ")");
    private static final Pattern EXPECTED_LABEL = Pattern.compile(
            "(\uae30\ub313\uac12|Expected)" + ANGLE + "|==|(?:(?i:return|result|answer|expected)\\b|반환값) *[=:]?");
    private static final Pattern RESULT_LINES =
            Pattern.compile("(?s)(\uc2e4\ud589 \uacb0\uacfc|Result)" + ANGLE + ".*?(?=\\n" + TEST + "|\\z)");

    /** All that stands before the arguments of a call, such as {@code print(s.solution}. */
    private static final String CALL = "[^\\n\\[{]{0,200}?\\bsolution(?= *\\()";

    private static final String TYPE = "(int|long|double|boolean|char|String|var)";
    private static final Pattern NEW_ARRAY = Pattern.compile("new +" + TYPE + "( *\\[ *]){1,2}");

    /** The echo of cmd.exe passes on the quotes that other shells remove. */
    private static final Pattern ECHOED = Pattern.compile("\\A(\\s*)'([^'\\n\\[]*+\\[[^'\\n]*+)'\\s*\\z");

    private final Tokens tokens;
    private int values;

    /** The arguments, and the expected answer if it was pasted with them. */
    @SuppressWarnings("ArrayRecordComponent") // the array goes straight to a method call, and is never compared
    public record Paste(Object[] arguments, Optional<Object> expected) {}

    private Arguments(Tokens tokens) {
        this.tokens = tokens;
    }

    public static Paste paste(String text, String source, Method solution) {
        Arguments reader = new Arguments(new Tokens(ECHOED.matcher(text).replaceFirst("$1 $2"), source));
        Paste paste = new Paste(reader.arguments(solution.getParameters()), reader.expected(solution.getReturnType()));
        reader.tokens.skip(RESULT_LINES);
        if (!reader.tokens.atEnd()) {
            throw reader.tokens.unexpected(message("text.endOfInput"));
        }
        return paste;
    }

    /** Reads one value, such as a table's cell. A String needs no quotes here, since nothing can follow it. */
    public static Object value(String text, Class<?> type, String name) {
        Arguments reader = new Arguments(new Tokens(text, ""));
        if (type == String.class && !Tokens.startsWithQuote(text.strip())) {
            return text.strip();
        }
        Object value = reader.value(type, name);
        if (!reader.tokens.atEnd()) {
            throw reader.tokens.unexpected(message("text.endOfValue", name));
        }
        return value;
    }

    private Object[] arguments(Parameter[] parameters) {
        List<String> names = Arrays.stream(parameters)
                .map(parameter -> parameter.getName().replace("$", "\\$"))
                .toList();
        String allNames = String.join("[\\s,]+", names);
        tokens.skip(HEADING);
        tokens.skip(Pattern.compile(CALL));
        tokens.skip(Pattern.compile(allNames + "([\\s,]+(?i:result|answer|return))?"));

        // One more bracket than the first argument needs holds them all, as in JSON or in a call.
        int depth = PlainTypes.dimensions(parameters[0].getType());
        boolean wrapped = tokens.atCall() || tokens.openings(depth + 1) > depth;
        if (wrapped) {
            tokens.skipBracket();
        }
        Object[] arguments = new Object[parameters.length];
        for (int i = 0; i < parameters.length; i++) {
            Class<?> type = parameters[i].getType();
            tokens.skip(Pattern.compile("(" + TYPE + "\\b *(\\[ *] *){0,2})?" + names.get(i) + "\\b( *\\[]){0,2} *=|"
                    + names.get(i) + "( *:|(?=\\s))"));
            tokens.skip(NEW_ARRAY);
            boolean bareLines = type == String[].class && i == parameters.length - 1 && !tokens.atOpening();
            arguments[i] = bareLines && !tokens.atEnd() ? items(type, names.get(i)) : value(type, names.get(i));
        }
        if (wrapped) {
            close(message("text.allArguments"));
        }
        tokens.skip(Pattern.compile(CALL + " *\\(" + allNames)); // a call that follows the declarations
        tokens.skip(Pattern.compile("\\)[)\\s]*"));
        return arguments;
    }

    private Optional<Object> expected(Class<?> type) {
        tokens.skip(RESULT_LINES);
        tokens.skip(EXPECTED_LABEL);
        return tokens.atEnd() ? Optional.empty() : Optional.of(value(type, message("text.expectedAnswer")));
    }

    private Object value(Class<?> type, String place) {
        if (type == int.class) {
            return tokens.number(message("text.wholeNumber", place));
        }
        if (!type.isArray()) {
            return tokens.value(type, place);
        }
        tokens.skip(NEW_ARRAY);
        if (!tokens.atOpening()) {
            throw tokens.unexpected(message("text.openingBracket", place));
        }
        tokens.skipBracket();
        Object array = items(type, place);
        close(place);
        return array;
    }

    private Object items(Class<?> type, String place) {
        if (type == int[].class) {
            IntStream.Builder numbers = IntStream.builder();
            String expected = message("text.numberOrClosingBracket", place);
            while (hasItem()) {
                numbers.add(tokens.number(expected));
            }
            return numbers.build().toArray();
        }
        List<Object> rows = new ArrayList<>();
        while (hasItem()) {
            rows.add(value(type.getComponentType(), message("text.rowOfArray", rows.size() + 1, place)));
        }
        Object array = Array.newInstance(type.getComponentType(), rows.size());
        for (int i = 0; i < rows.size(); i++) {
            Array.set(array, i, rows.get(i));
        }
        return array;
    }

    private boolean hasItem() {
        if (tokens.atEnd() || tokens.atClosing()) {
            return false;
        }
        if (++values > MOST_VALUES) {
            throw tokens.error(message("text.tooManyValues"));
        }
        return true;
    }

    private void close(String place) {
        if (!tokens.atClosing()) {
            throw tokens.unexpected(message("text.closingBracket", place));
        }
        tokens.skipBracket();
    }

    private static String inAnyLanguage(String key) {
        return Messages.inEveryLanguage(key).stream()
                .map(sentence -> Pattern.quote(sentence.text()))
                .collect(Collectors.joining("|"));
    }
}
