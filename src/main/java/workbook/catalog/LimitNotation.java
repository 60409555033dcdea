package workbook.catalog;

import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.text.Language;
import workbook.text.Messages;

/** Turns a limit that is written in our Korean notation into the English one, which the reader knows. */
final class LimitNotation {
    private LimitNotation() {}

    /** Any other line stays as it is. A regular expression and a quoted value are never changed. */
    static String inEnglish(String line) {
        if (Language.of(line) == Language.ENGLISH) {
            return line;
        }
        return first(
                        line,
                        UnaryOperator.identity(),
                        "format oneOf hasOnce has symmetric graph withoutCycles connected tree")
                .or(() -> first(line, LimitNotation::names, "letters from distinct falling rising"))
                .orElse(line);
    }

    private static String names(String list) {
        return Pattern.compile(", ")
                .splitAsStream(list)
                .map(name -> first(
                                name,
                                UnaryOperator.identity(),
                                "column anyCase lowercase uppercase digits symbols spaces")
                        .orElse(name))
                .collect(Collectors.joining(", "));
    }

    private static Optional<String> first(String korean, UnaryOperator<String> inHoles, String keys) {
        return Stream.of(keys.split(" ", -1))
                .flatMap(key -> Messages.in(Language.KOREAN, "limits." + key).valuesIn(korean).stream()
                        .map(values -> Messages.in(Language.ENGLISH, "limits." + key)
                                .fillWithText(values.stream().map(inHoles).toList())))
                .findFirst();
    }
}
