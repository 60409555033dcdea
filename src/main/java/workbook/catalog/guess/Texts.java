package workbook.catalog.guess;

import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.text.Literal;
import workbook.text.TextWidth;

/** Guesses how the strings of one parameter, or of one column, are made. */
record Texts(List<Sample> samples) {
    private static final int FEW_SIGNS = 6;
    private static final int FEW_WORDS = 4;

    /** Whether any string of the seen characters is likely to be legal. A string with a format is not, and an emoji would be cut in two. */
    boolean isFree() {
        String alphabet = alphabet();
        return !alphabet.isEmpty()
                && alphabet.chars().noneMatch(half -> Character.isSurrogate((char) half))
                && (alphabet.matches("\\p{L}+|\\d+")
                        || (alphabet.length() <= FEW_SIGNS && !alphabet.matches(".*[\\d ,].*")));
    }

    /** Whether the same few strings come again. */
    boolean isKeyword() {
        return texts().distinct().count() <= FEW_WORDS && texts().distinct().count() < samples.size();
    }

    /** A free string whose length has been declared. */
    Recipe ofLength(String length) {
        String alphabet = alphabet();
        boolean isNumber = alphabet.matches("0\\d+") && texts().noneMatch(text -> text.startsWith("0"));
        String code = isNumber
                ? "dice.letter(%s) + dice.text(%s - 1, %s)"
                        .formatted(Recipe.quoted(alphabet.substring(1)), length, Recipe.quoted(alphabet))
                : "dice.text(%s, %s)".formatted(length, Recipe.quoted(alphabet));
        return new Recipe(code, "characters from " + Literal.shortened(alphabet, TextWidth.SCREEN / 2));
    }

    /** A sentence, or numbers with spaces between them. It is empty if the words are of mixed kinds, as in a sum. */
    Optional<Recipe> byWords() {
        List<Sample> sentences =
                Sample.map(samples, sample -> sample.value().toString().split(" ", -1));
        Texts words = new Texts(Sample.items(sentences));
        IntSummaryStatistics counts =
                sentences.stream().mapToInt(Sample::length).summaryStatistics();
        int fewest = Math.min(counts.getMin(), Guess.SHORTEST);
        return words.word()
                .filter(any -> counts.getMax() > 1)
                .map(word -> new Recipe(
                        "String.join(\" \", dice.words(dice.length(%s, %s), () -> %s))"
                                .formatted(fewest, counts.getMax(), word.code()),
                        "%s to %s words, each %s".formatted(fewest, counts.getMax(), word.words())));
    }

    private Optional<Recipe> word() {
        if (texts().allMatch(text -> text.matches("0|-?[1-9]\\d{0,8}"))) {
            Numbers.Range range =
                    new Numbers(List.of()).range(Sample.map(samples, sample -> Long.valueOf((String) sample.value())));
            return Optional.of(
                    new Recipe("\"\" + dice.number(" + range.arguments() + ")", "a number from " + range.words()));
        }
        if (isFree() && alphabet().matches("\\p{L}+")) {
            return Optional.of(ofSeenLengths());
        }
        return Optional.of(seen()).filter(any -> texts().allMatch(text -> text.matches(".*\\p{L}{2}.*")));
    }

    private Recipe ofSeenLengths() {
        IntSummaryStatistics lengths = samples.stream().mapToInt(Sample::length).summaryStatistics();
        Recipe text = ofLength("dice.length(" + lengths.getMin() + ", " + lengths.getMax() + ")");
        return new Recipe(text.code(), lengths.getMin() + " to " + lengths.getMax() + " " + text.words());
    }

    /** {@code lists} are the arrays of strings that are declared already, by their names. */
    Recipe any(Map<String, List<Sample>> lists) {
        for (Map.Entry<String, List<Sample>> list : lists.entrySet()) {
            if (samples.stream()
                    .allMatch(sample ->
                            list.getValue().get(sample.example()).list().contains(sample.value()))) {
                return new Recipe("dice.pick(" + list.getKey() + ")", "one of " + list.getKey());
            }
        }

        if (isFree() && !isKeyword() && alphabet().matches("\\d+")) {
            return ofSeenLengths();
        }
        return byFields(lists).orElseGet(this::seen);
    }

    /** Strings such as "Enter uid1 Muzi" or "05:34" have the same separators throughout, with a field between each two. */
    private Optional<Recipe> byFields(Map<String, List<Sample>> lists) {
        List<String> separators =
                texts().map(text -> text.replaceAll("[^ :]", "")).distinct().toList();
        if (separators.size() != 1
                || separators.get(0).isEmpty()
                || texts().anyMatch(text -> text.matches(".*[-~].*:.*"))) {
            return Optional.empty();
        }
        StringBuilder code = new StringBuilder();
        for (int i = 0; i <= separators.get(0).length(); i++) {
            int field = i;
            Texts fields = new Texts(Sample.map(samples, sample -> ((String) sample.value()).split("[ :]", -1)[field]));
            code.append(i == 0 ? "" : " + \"" + separators.get(0).charAt(i - 1) + "\" + ")
                    .append(
                            fields.alphabet().matches("\\d+")
                                    ? fields.seen().code()
                                    : fields.any(lists).code());
        }
        return Optional.of(new Recipe(code.toString(), "put together from the parts of those in the examples"));
    }

    private Recipe seen() {
        String options = texts().distinct()
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .map(Recipe::quoted)
                .collect(Collectors.joining(", "));
        return new Recipe("dice.pick(" + (options.isEmpty() ? "\"a\"" : options) + ")", "one of those in the examples");
    }

    String alphabet() {
        return texts().flatMapToInt(String::chars)
                .distinct()
                .sorted()
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    private Stream<String> texts() {
        return samples.stream().map(sample -> sample.value().toString());
    }
}
