package workbook.catalog.statement;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.dice.limits.Part;
import workbook.dice.limits.Term.Kind;

/** Finds what a line means if it has a noun in place of a name, as "심사관은 1명 이상" has. The prose says what each parameter is. */
final class Nouns {
    private static final int LONGEST_DESCRIPTION = 50;
    private static final Pattern COUNT = Pattern.compile("(개수|갯수|대수|[ 의]수|높이|크기|길이|인원|number of .*)[은는이가: ]*$");
    private static final Pattern OF_TEXT = Pattern.compile("길이|글자|자리|length");

    private final Vocabulary vocabulary;
    private final Map<Part, String> descriptions = new HashMap<>();

    Nouns(Vocabulary vocabulary, List<String> sentences) {
        this.vocabulary = vocabulary;
        for (String sentence : sentences) {
            int start = 0;
            for (Vocabulary.Mention mention : vocabulary.mentionsIn(sentence)) {
                // In Korean, the words that describe a name stand before it.
                String words =
                        sentence.substring(Math.max(start, mention.start() - LONGEST_DESCRIPTION), mention.start());
                describe(mention.subject().part(), words);
                start = mention.end();
            }
        }
    }

    void describe(Part part, String words) {
        Stream.of(vocabulary.whole(part), part)
                .forEach(each ->
                        descriptions.merge(each, words, (old, more) -> old.contains(more) ? old : old + " " + more));
    }

    /** The likeliest comes first. {@code near} is what the line before was about. */
    List<Subject> meantBy(String noun, String predicate, Optional<Part> near) {
        return vocabulary.parameters.stream()
                .flatMap(this::subjectsIn)
                .map(subject -> Map.entry(subject, likelihood(subject, noun, predicate, near)))
                .filter(scored -> scored.getValue() > 0)
                .sorted(Map.Entry.<Subject, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    private Stream<Subject> subjectsIn(Part parameter) {
        Part leaf = parameter.leaf();
        Stream<Part> columns = IntStream.range(0, parameter.type().isArray() ? 8 : 0)
                .mapToObj(i -> (parameter.item().type().isArray() ? parameter.item() : parameter).at(i))
                .filter(column -> vocabulary.namesOf(column).findAny().isPresent());
        return Stream.concat(Stream.of(parameter, leaf), columns)
                .distinct()
                .flatMap(part -> part.type().isArray()
                        ? Stream.concat(
                                        Stream.of(part),
                                        Stream.of(part.item())
                                                .filter(row -> row.type().isArray()))
                                .map(list -> new Subject(list, Kind.LENGTH))
                        : part.isText()
                                ? Stream.of(new Subject(part, Kind.LENGTH), Subject.of(part))
                                : Stream.of(Subject.of(part)));
    }

    private double likelihood(Subject subject, String noun, String predicate, Optional<Part> near) {
        Part part = subject.part();
        Part parameter = vocabulary.whole(part);
        // A column is meant only if the noun fits it better than it fits the other columns.
        double ofColumn = isColumn(part)
                ? 5
                                * (sharedByColumn(part, noun)
                                        - subjectsIn(parameter)
                                                .map(Subject::part)
                                                .filter(other -> isColumn(other) && !other.equals(part))
                                                .mapToDouble(other -> sharedByColumn(other, noun))
                                                .max()
                                                .orElse(0))
                        - 0.9
                : 0;
        return 4 * shared(noun, descriptions.getOrDefault(parameter, ""))
                + ofColumn
                + (near.equals(Optional.of(parameter)) ? 1 : 0)
                + fitOfKind(subject, noun, predicate);
    }

    private static boolean isColumn(Part part) {
        return !part.indexes().isEmpty() && part.indexes().get(part.indexes().size() - 1) >= 0;
    }

    private double sharedByColumn(Part column, String noun) {
        return Math.max(
                shared(vocabulary.namesOf(column).findFirst().orElse(""), noun),
                shared(noun, descriptions.getOrDefault(column, "")));
    }

    private static double fitOfKind(Subject subject, String noun, String predicate) {
        Part part = subject.part();
        boolean hasLetters = NumberSentences.COUNTED_LETTERS.matcher(predicate).find();
        boolean isCounted =
                !hasLetters && (NumberSentences.COUNTED.matcher(predicate).find() || predicate.matches(".*길이.*배열.*"));
        boolean counts = isCounted || COUNT.matcher(noun).find();
        boolean isOfText = hasLetters || OF_TEXT.matcher(noun + predicate).find();
        boolean isWidth = noun.matches(".*(가로|열의|너비|column).*");
        if (subject.kind() != Kind.LENGTH) {
            return part.indexes().isEmpty() ? 1.5 : counts ? (noun.matches(".*(각|별|당) .*") ? 2 : -0.5) : 2;
        }
        if (part.isText()) {
            return isOfText ? 2.5 : Double.NEGATIVE_INFINITY;
        }
        return !counts ? -3 : isWidth == part.indexes().isEmpty() ? 0.5 : 1.8;
    }

    /** The share of the first text's pairs of letters that the second has too. */
    private static double shared(String words, String other) {
        List<String> pairs = Stream.of(words.toLowerCase(Locale.ROOT).split("[^\\p{L}]+", -1))
                .map(word -> word.replaceFirst("(?<=..)[은는이가의을를]$", ""))
                .flatMap(word -> IntStream.range(1, word.length()).mapToObj(i -> word.substring(i - 1, i + 1)))
                .toList();
        return pairs.stream().filter(other::contains).count() / Math.max(1.0, pairs.size());
    }
}
