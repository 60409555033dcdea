package workbook.catalog.guess;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.dice.limits.Format;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Limits;
import workbook.dice.limits.Part;
import workbook.dice.limits.Range;
import workbook.dice.limits.Term.Measure;

/** Finds how the texts of the examples are made: from an alphabet, from another list, or in a format. */
record TextHabits(Guess guess) {
    private static final Pattern SINGLE_SPACES = Pattern.compile(
            "공백(?<!이상의 공백)[^.]*(하나|한 ?칸|구분)(?<!이상의 공백문자로 구분)|연속[^.]*공백|(?i)single space|separated by a");
    private static final Pattern NUMBER = Pattern.compile("정수|자연수|진수|(?<![가-힣])수[가는를]|integer|number");
    private static final Pattern NO_REPEATS = Pattern.compile("중복[^.]*(않|없)|distinct|unique");
    private static final Pattern FORMAT = Pattern.compile("형태|형식|구조|format");

    void find() {
        List<Part> texts = guess.limits().parameters().stream()
                .flatMap(this::textsIn)
                .filter(text -> !guess.valuesOf(text).isEmpty())
                // A list of names comes before what refers to it.
                .sorted(Comparator.<Part, Boolean>comparing(text -> !new Samples(guess, text).isFree())
                        .thenComparing(text -> !(text.indexes().size() == 1 && guess.holds(new Limit.Distinct(text))))
                        .thenComparingLong(text ->
                                -guess.valuesOf(text).stream().distinct().count()))
                .toList();
        List<Part> lists = new ArrayList<>();
        for (Part text : texts) {
            if (guess.limits().all().stream().noneMatch(limit -> isChoice(limit, text))) {
                findFor(text, lists);
            }
            if (text.indexes().size() == 1 && text.isText()) {
                lists.add(text);
            }
        }
    }

    private static boolean isChoice(Limit limit, Part text) {
        return (limit instanceof Limit.OneOf || limit instanceof Limit.From)
                && limit.part().covers(text);
    }

    private Stream<Part> textsIn(Part parameter) {
        Part leaf = parameter.leaf();
        if (!leaf.isText() && leaf.type() != char.class) {
            return Stream.empty();
        }
        Range width = leaf.indexes().size() == 2 ? guess.limits().range(Measure.length(parameter.item())) : Range.ANY;
        return width.isOneValue() && width.most() <= Limits.MOST_COLUMNS && leaf.isText()
                ? IntStream.range(0, (int) width.most()).mapToObj(parameter.item()::at)
                : Stream.of(leaf);
    }

    private void findFor(Part text, List<Part> lists) {
        Samples samples = new Samples(guess, text);
        for (Part list : text.isText() ? lists : List.<Part>of()) {
            if (guess.keep(new Limit.From(text, list))) {
                return;
            }
        }
        boolean isBoard = text.indexes().size() == 1 && samples.looksLikeBoard();
        if (samples.hasStatedLetters()) {
            if (guess.mentions(FORMAT)) {
                new Formats(guess, samples, lists).ofFields().ifPresent(guess::keep);
            }
        } else if (!text.isText() || isBoard || samples.isFreeText()) {
            guess.keep(new Limit.Letters(text, samples.alphabet()));
        } else {
            Formats formats = new Formats(guess, samples, lists);
            guess.keep(formats.ofWords()
                    .or(formats::ofFields)
                    .filter(guess::holds)
                    .orElseGet(() -> new Limit.OneOf(text, List.copyOf(samples.different()))));
            return;
        }
        if (isBoard) {
            keepPieces(guess.limits().parameters().get(text.parameter()), samples.letters());
        } else if (text.isText() && !guess.limits().givesTheFormOf(text)) {
            keepSpelling(text, samples);
        }
    }

    private void keepSpelling(Part text, Samples samples) {
        if (guess.mentions(NO_REPEATS)
                && samples.all().stream().filter(each -> each.length() > 2).count() > 1) {
            guess.keep(new Limit.Distinct(text.item()));
        }
        if (samples.letters().matches("0\\d+")) {
            guess.keepIfPromised(new Format(text, "[^0].*", List.of()), NUMBER);
        } else if (samples.letters().contains(" ")) {
            guess.keepIfPromised(new Format(text, "[^ ]+( [^ ]+)*", List.of()), SINGLE_SPACES);
        }
    }

    /** A letter that every board has just once is a piece, such as a start. In one example, or in words, many come once by chance. */
    private void keepPieces(Part board, String letters) {
        List<Object> pieces = letters.chars()
                .<Object>mapToObj(letter -> (char) letter)
                .filter(letter -> guess.holds(new Limit.Has(board, List.of(letter), true)))
                .toList();
        boolean isStated = guess.limits().all().stream()
                .anyMatch(limit -> limit instanceof Limit.Has && limit.part().parameter() == board.parameter());
        if (!isStated
                && guess.examples().size() > 1
                && !pieces.isEmpty()
                && pieces.size() < letters.length()
                && pieces.stream().noneMatch(piece -> piece.toString().matches("[a-z\\d]"))) {
            guess.keep(new Limit.Has(board, pieces, true));
        }
    }
}
