package workbook.input;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads the arguments of {@code solution} as people copy or type them.
 *
 * <p>The parameters' types lead the reading, so it never goes deeper than they do, however the input is nested.
 */
public final class Arguments {
    /** Above the 2.75 million of the largest legal input, and low enough to fit a 256 MB heap. */
    private static final int MOST_VALUES = 3_000_000;

    /** What the judge prints before a test's input: the Korean for "input", and an angle bracket. */
    private static final Pattern JUDGE_LABEL = Pattern.compile("\uc785\ub825\uac12\\s*[\u3009\u232a>]?");

    private static final Pattern CALL = Pattern.compile("(Called )?solution(?= *\\()");
    private static final Pattern NEW_ARRAY = Pattern.compile("new +(int|String)( *\\[ *]){1,2}");

    private final Tokens tokens;
    private int values;

    private Arguments(Tokens tokens) {
        this.tokens = tokens;
    }

    /** {@code source} names the text in messages. */
    public static Object[] read(String text, String source, Method solution) {
        return new Arguments(new Tokens(text, source)).read(solution.getParameters());
    }

    private Object[] read(Parameter[] parameters) {
        List<String> names = Arrays.stream(parameters).map(Parameter::getName).toList();
        tokens.skip(JUDGE_LABEL);
        tokens.skip(CALL);
        tokens.skip(Pattern.compile(String.join("[\\s,]+", names) + "([\\s,]+(result|answer))?"));

        // One more bracket than the first argument needs holds them all, as in JSON or in a call.
        int depth = depth(parameters[0].getType());
        boolean wrapped = tokens.openings(depth + 1) > depth;
        if (wrapped) {
            tokens.skipBracket();
        }
        Object[] arguments = new Object[parameters.length];
        for (int i = 0; i < parameters.length; i++) {
            Class<?> type = parameters[i].getType();
            tokens.skip(Pattern.compile("((int|String)(\\[]){0,2} +)?" + names.get(i) + " *[=:]"));
            tokens.skip(NEW_ARRAY);
            boolean bareLines = type == String[].class && i == parameters.length - 1 && !tokens.atOpening();
            arguments[i] = bareLines && !tokens.atEnd() ? items(type, names.get(i)) : value(type, names.get(i));
        }
        if (wrapped) {
            close("all the arguments");
        }
        if (!tokens.atEnd()) {
            throw tokens.unexpected("nothing after " + String.join(", ", names) + " (leave out the expected result)");
        }
        return arguments;
    }

    private Object value(Class<?> type, String place) {
        if (type == int.class) {
            return tokens.number("a whole number for " + place);
        }
        if (type == String.class) {
            return tokens.word("text for " + place);
        }
        if (!tokens.atOpening()) {
            throw tokens.unexpected("\"[\" to open " + place);
        }
        tokens.skipBracket();
        Object array = items(type, place);
        close(place);
        return array;
    }

    private Object items(Class<?> type, String place) {
        if (type == int[].class) {
            IntStream.Builder numbers = IntStream.builder();
            String expected = "a whole number or \"]\" in " + place;
            while (hasItem()) {
                numbers.add(tokens.number(expected));
            }
            return numbers.build().toArray();
        }
        List<Object> rows = new ArrayList<>();
        while (hasItem()) {
            rows.add(value(type.getComponentType(), "row " + (rows.size() + 1) + " of " + place));
        }
        return rows.toArray((Object[]) Array.newInstance(type.getComponentType(), 0));
    }

    private boolean hasItem() {
        if (tokens.atEnd() || tokens.atClosing()) {
            return false;
        }
        if (++values > MOST_VALUES) {
            throw tokens.error("The input holds over 3,000,000 values, more than the puzzle's limits allow.");
        }
        return true;
    }

    private void close(String place) {
        if (!tokens.atClosing()) {
            throw tokens.unexpected("\"]\" to close " + place);
        }
        tokens.skipBracket();
    }

    private static int depth(Class<?> type) {
        return type.isArray() ? 1 + depth(type.getComponentType()) : 0;
    }
}
