package workbook.catalog.guess;

import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.catalog.statement.Numerals;
import workbook.dice.limits.Format;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Part;
import workbook.dice.limits.Range;

/** Writes a regular expression for texts that consist of words or of fields. {@code lists} are the arrays that a field may refer to. */
record Formats(Guess guess, Samples samples, List<Part> lists) {
    private static final Pattern SEPARATOR = Pattern.compile("[ :.~,]|(?<=\\w)-");
    private static final Pattern WHOLE_DAY = Pattern.compile("23:59");
    private static final String NUMBER = "0|-?[1-9]\\d{0,8}";
    private static final String TIME = "([01]\\d|2[0-3]):[0-5]\\d";

    /** {@code command} is a first word in capitals, such as PRINT, or nothing. */
    private record Kind(String command, List<String> separators) {}

    /** A sentence, or numbers with spaces between them. It is empty if the words are of mixed kinds, as in a sum. */
    Optional<Limit> ofWords() {
        IntSummaryStatistics counts = samples.all().stream()
                .mapToInt(text -> text.split(" ", -1).length)
                .summaryStatistics();
        Samples words = samples.with(samples.all().stream()
                .flatMap(text -> Stream.of(text.split(" ", -1)))
                .toList());
        if (counts.getMax() < 2
                || counts.getMax() > 100
                || !samples.part().indexes().isEmpty()) {
            return Optional.empty();
        }
        int fewest = Math.min(counts.getMin(), 2);
        return anyOf(words)
                .flatMap(word -> format("%s( %1$s){%s,%s}".formatted(word, fewest - 1, counts.getMax() - 1)));
    }

    private Optional<String> anyOf(Samples words) {
        if (words.all().stream().allMatch(text -> text.matches(NUMBER))) {
            return Optional.of(numbers(words));
        }
        if (words.isFree() && words.letters().matches("\\p{L}+")) {
            IntSummaryStatistics lengths =
                    words.all().stream().mapToInt(String::length).summaryStatistics();
            return Optional.of("[%s]{%s,%s}".formatted(words.letters(), lengths.getMin(), lengths.getMax()));
        }
        return Optional.of(either(words.different()))
                .filter(any -> words.all().stream().allMatch(text -> text.matches(".*\\p{L}{2}.*")));
    }

    /** Texts such as "Enter uid1 Muzi" or "05:34" have a field between each two separators. */
    Optional<Limit> ofFields() {
        Map<Kind, List<String>> kinds = samples.all().stream()
                .collect(Collectors.groupingBy(Formats::kindOf, LinkedHashMap::new, Collectors.toList()));
        boolean hasTwoTimes = samples.all().stream().anyMatch(text -> text.matches(".*:.*[-~ ].*:.*"));
        if (kinds.keySet().stream().anyMatch(kind -> kind.separators().isEmpty())
                || hasTwoTimes
                || (kinds.size() > 1 && samples.part().indexes().isEmpty())) {
            return Optional.empty();
        }
        List<String> forms = kinds.entrySet().stream()
                .map(kind -> ofKind(kind.getKey().separators(), kind.getValue(), kinds.size() == 1))
                .toList();
        return format(String.join("|", forms));
    }

    private static Kind kindOf(String text) {
        return new Kind(
                text.matches("([A-Z]{4,}|[A-Z]) .*") ? text.substring(0, text.indexOf(' ')) : "",
                SEPARATOR.matcher(text).results().map(MatchResult::group).toList());
    }

    private String ofKind(List<String> separators, List<String> texts, boolean mayHaveHoles) {
        StringBuilder regex = new StringBuilder();
        int field = 0;
        while (field <= separators.size()) {
            Samples values = field(texts, field);
            regex.append(field == 0 ? "" : escaped(separators.get(field - 1)));
            boolean isTime = guess.mentions(WHOLE_DAY)
                    && field < separators.size()
                    && separators.get(field).equals(":");
            regex.append(
                    isTime ? TIME : listWith(values).filter(any -> mayHaveHoles).orElseGet(() -> numbers(values)));
            field += isTime ? 2 : 1;
        }
        return regex.toString();
    }

    private Samples field(List<String> texts, int number) {
        return samples.with(
                texts.stream().map(text -> SEPARATOR.split(text, -1)[number]).toList());
    }

    private Optional<String> listWith(Samples values) {
        return lists.stream()
                .filter(list -> guess.valuesOf(list).containsAll(values.all()))
                .map(list -> "{" + guess.limits().parameters().get(list.parameter()) + "}")
                .findFirst();
    }

    /** The values themselves. If they are numbers, it is their whole range. */
    private String numbers(Samples values) {
        boolean isPadded = values.all().stream().anyMatch(text -> text.matches("0\\d+"));
        int width = isPadded ? values.all().get(0).length() : 1;
        if (!values.all().stream()
                .allMatch(
                        text -> isPadded ? text.matches("\\d{1,9}") && text.length() == width : text.matches(NUMBER))) {
            return either(values.different());
        }
        if (values.different().size() == 2
                && values.all().size() >= 4
                && values.different().contains("-1")) {
            return either(values.different()); // such as 1 and -1 for two directions
        }
        IntSummaryStatistics seen =
                values.all().stream().mapToInt(Integer::parseInt).summaryStatistics();
        Range range = guess.rangeAround(seen.getMin(), seen.getMax());
        return Numerals.between(range.least(), range.most(), width);
    }

    private static String either(List<String> texts) {
        return texts.size() == 1
                ? escaped(texts.get(0))
                : texts.stream().map(Formats::escaped).collect(Collectors.joining("|", "(", ")"));
    }

    private static String escaped(String text) {
        return text.replaceAll("[\\\\.*+?|(){}\\[\\]^$]", "\\\\$0");
    }

    private Optional<Limit> format(String regex) {
        try {
            return Optional.of(new Format(samples.part(), regex, guess.limits().parameters()));
        } catch (IllegalArgumentException oddText) {
            return Optional.empty(); // the texts of the examples are then copied
        }
    }
}
