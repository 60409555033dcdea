package workbook.check.batch;

import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import workbook.kata.Kata;

/** Recognises a kata in the path of a file: by its id in any letter case, its Korean title, or its number on the judge. */
record KataName(Kata kata) {
    private static final Pattern DECLARES_SOLUTION =
            Pattern.compile("(?<!\\bnew|\\breturn)(?<=[\\w\\]>])\\s+[sS]olution\\s*\\((?!\\s*\\))");
    private static final Pattern BETWEEN_WORDS = Pattern.compile(
            "[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Alpha})(?=\\P{Alpha})|(?<=\\P{Alpha})(?=\\p{Alpha})");

    /** As in "60057. 문자열 압축/Solution.java" and "hand-ins/kim/StringCompression.java". */
    boolean isIn(Path file) {
        String folder =
                String.valueOf(file.toAbsolutePath().resolve("..").normalize().getFileName());
        List<String> judgesNames = kata.files().judgesNames();
        return Stream.concat(
                        Stream.of(folder),
                        StreamSupport.stream(file.spliterator(), false).map(Path::toString))
                .filter(name -> !name.startsWith("."))
                .anyMatch(name -> isIn(name, judgesNames));
    }

    /** Whether the file is meant to solve the kata, whatever its method is called. Beside a Solution.java, Cache.java is a helper. */
    boolean isHandIn(Path file) {
        return file.endsWith("Solution.java")
                ? isIn(file)
                : isAllOf(file) && !Files.exists(file.resolveSibling("Solution.java"));
    }

    /** As {@link #isHandIn}, for a file in which no method has the right types. Its text may still declare {@code solution}. */
    boolean isAttemptIn(Path file, String text) {
        return isHandIn(file)
                || (DECLARES_SOLUTION.matcher(text).find()
                        && !file.toString().matches("(?s).*Tests?\\.java")
                        && isIn(file));
    }

    /** Whether the file has no other name than that of the kata. */
    private boolean isAllOf(Path file) {
        String stem = squeezed(String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", ""));
        return Stream.concat(Stream.of(kata.id()), kata.files().judgesNames().stream())
                .map(KataName::squeezed)
                .anyMatch(stem::equals);
    }

    private boolean isIn(String name, List<String> judgesNames) {
        return words(name).contains(words(kata.id()))
                || judgesNames.stream()
                        .anyMatch(judges -> judges.matches("\\d+")
                                ? name.matches("(?s)(.*\\D)?" + judges + "(\\D.*)?")
                                : squeezed(name).contains(squeezed(judges)));
    }

    /** Each word has a space on both sides. */
    private static String words(String name) {
        return BETWEEN_WORDS
                .splitAsStream(Normalizer.normalize(name, Normalizer.Form.NFC))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining(" ", " ", " "))
                .toLowerCase(Locale.ROOT);
    }

    /** macOS splits Korean letters in a file's name, and BaekjoonHub has a space of its own. */
    private static String squeezed(String name) {
        return words(name).replace(" ", "");
    }
}
