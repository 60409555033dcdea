package workbook.dice.limits;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.text.Literal;

/** The characters that a text may have. They are in the order in which the dice like them. */
public record Alphabet(String letters) {
    public static final String LOWERCASE = span('a', 'z');
    public static final String UPPERCASE = span('A', 'Z');
    public static final String DIGITS = span('0', '9');
    public static final String SYMBOLS = span('!', '~').replaceAll("\\p{Alnum}", "");

    /** The kinds of character take turns, so that even the lowest rolls give spaces, capitals and digits. */
    public static Alphabet of(String characters) {
        List<String> kinds = Stream.of("[^a-z]", "[^ ]", "[^A-Z]", "[^0-9]", "[\\p{Alnum} ]")
                .map(others -> sorted(characters.replaceAll(others, "")))
                .toList();
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < characters.length(); i++) {
            for (String kind : kinds) {
                letters.append(kind, Math.min(i, kind.length()), Math.min(i + 1, kind.length()));
            }
        }
        return new Alphabet(letters.toString());
    }

    public static String span(char first, char last) {
        return textOf(IntStream.rangeClosed(first, last));
    }

    boolean spells(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (letters.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    Alphabet without(String others) {
        return new Alphabet(textOf(letters.chars().filter(letter -> others.indexOf(letter) < 0)));
    }

    @Override
    public String toString() {
        List<String> names = new ArrayList<>();
        Alphabet rest = this;
        for (Map.Entry<String, String> kind : kinds()) {
            if (rest.spells(kind.getValue())) {
                names.add(kind.getKey());
                rest = rest.without(kind.getValue());
            }
        }
        sorted(rest.letters).chars().forEach(letter -> names.add(Literal.of((char) letter)));
        return String.join(", ", names);
    }

    /** The name of each kind of character, with its characters. */
    private static List<Map.Entry<String, String>> kinds() {
        return List.of(
                Map.entry(message("limits.anyCase"), LOWERCASE + UPPERCASE),
                Map.entry(message("limits.lowercase"), LOWERCASE),
                Map.entry(message("limits.uppercase"), UPPERCASE),
                Map.entry(message("limits.digits"), DIGITS),
                Map.entry(message("limits.symbols"), SYMBOLS),
                Map.entry(message("limits.spaces"), " "));
    }

    private static String sorted(String letters) {
        return textOf(letters.chars().distinct().sorted());
    }

    private static String textOf(IntStream letters) {
        return letters.mapToObj(Character::toString).collect(Collectors.joining());
    }
}
