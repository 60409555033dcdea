package workbook.dice.limits;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A text that matches a regular expression. A hole such as {@code {names}} stands for an item of that parameter. */
public final class Format implements Limit {
    private static final Pattern HOLE = Pattern.compile("(?<!\\\\)\\{([\\p{L}_]\\w*)}");

    private final Part part;
    private final String regex;
    private final List<Part> sources = new ArrayList<>();

    /** The expressions before, between and after the holes. */
    private final List<Regex> pieces;

    /** Throws {@link IllegalArgumentException} if texts cannot be made from the expression. */
    public Format(Part part, String regex, List<Part> parameters) {
        this.part = part;
        this.regex = regex;
        HOLE.matcher(regex)
                .results()
                .forEach(hole -> sources.add(parameters.stream()
                        .filter(list -> list.text().equals(hole.group(1)) && list.type() == String[].class)
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException(message("limits.unknownHole", hole.group())))
                        .item()));
        pieces = Stream.of(HOLE.split(regex, -1)).map(Regex::of).toList();
    }

    @Override
    public Part part() {
        return part;
    }

    List<Part> sources() {
        return sources;
    }

    List<Regex> pieces() {
        return pieces;
    }

    @Override
    public boolean holds(Object[] input) {
        Regex whole = pieces.get(0);
        for (int i = 0; i < sources.size(); i++) {
            whole = whole.followedBy(
                    sources.get(i).valuesIn(input).map(String.class::cast).toList(), pieces.get(i + 1));
        }
        return part.valuesIn(input).map(String.class::cast).allMatch(whole::has);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Format format && toString().equals(format.toString());
    }

    @Override
    public int hashCode() {
        return regex.hashCode();
    }

    @Override
    public String toString() {
        return message("limits.format", part, regex);
    }
}
