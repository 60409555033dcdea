package workbook.catalog.guess;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import workbook.dice.limits.Alphabet;
import workbook.dice.limits.Chain;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Part;
import workbook.dice.limits.Term;
import workbook.text.PlainTypes;

/** The texts that the examples have for one part. */
record Samples(Guess guess, Part part, List<String> all) {
    private static final int FEW_SIGNS = 6;
    private static final int FEW_WORDS = 4;
    private static final Pattern GRAMMAR = Pattern.compile("올바[르른]|번갈아|수식|형식|형태|valid|expression|balanced");
    private static final Pattern FORM = Pattern.compile("구조|뒤에|순서|format|represent");

    Samples(Guess guess, Part part) {
        this(guess, part, guess.valuesOf(part).stream().map(Object::toString).toList());
    }

    /** The same part of each text. */
    Samples with(List<String> others) {
        return new Samples(guess, part, others);
    }

    /** The simplest comes first. */
    List<String> different() {
        return all.stream()
                .distinct()
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    String letters() {
        return all.stream()
                .flatMapToInt(String::chars)
                .distinct()
                .sorted()
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    /** More than a few different digits stand for all of them. */
    Alphabet alphabet() {
        String letters = letters();
        return Alphabet.of(
                letters.isEmpty()
                        ? "a"
                        : letters.matches("\\d{5,}") && guess.hasStatement() ? letters + "123456789" : letters);
    }

    /** Signs among letters or digits, as in "{{2},{2,1}}", have a grammar if the statement speaks of one. */
    private boolean hasGrammar() {
        return guess.mentions(GRAMMAR)
                && letters().matches(".*[-+*/,{}()\\[\\]].*")
                && letters().matches(".*\\p{Alnum}.*");
    }

    boolean hasStatedLetters() {
        return !hasGrammar()
                && guess.limits().all().stream()
                        .anyMatch(limit -> limit instanceof Limit.Letters
                                && limit.part().covers(part)
                                && !guess.added().contains(limit));
    }

    /** Whether any string of the seen characters is likely to be legal. One with a format is not, and an emoji would be cut in two. */
    boolean isFree() {
        String letters = letters();
        return !letters.isEmpty()
                && letters.chars().noneMatch(half -> Character.isSurrogate((char) half))
                && (letters.matches("\\p{L}+|\\d+")
                        || (letters.length() <= FEW_SIGNS && !letters.matches(".*[\\d ,].*")));
    }

    /** Whether the texts can be rolled letter by letter. The words of a list may be names or commands, unless their lengths are stated. */
    boolean isFreeText() {
        if (hasStatedLetters()) {
            return true;
        }
        boolean hasStatedLength = !guess.isOpen(Term.Measure.length(part));
        boolean isPhrase = part.indexes().isEmpty()
                && guess.hasStatement()
                && letters().matches("[ \\p{L}]+")
                && letters().contains(" ");
        boolean isAnyText = part.indexes().isEmpty()
                && hasStatedLength
                && letters().matches("[ -~]+")
                && !guess.mentions(FORM)
                && !guess.mentions(GRAMMAR);
        return isPhrase
                || isAnyText
                || (isFree()
                        && !(different().size() > 1
                                && areKeywords()
                                && !(hasStatedLength && letters().matches("\\d+")))
                        && (part.indexes().isEmpty()
                                || hasStatedLength
                                || letters().matches("\\d+")));
    }

    /** Commands such as "next" and "prev" have one length too. A board may mix letters and digits, if its name says what it is. */
    boolean looksLikeBoard() {
        boolean areCommands = areKeywords() && letters().matches("[a-z]{4,}");
        boolean isNamed = PlainTypes.isBoard(part.text()) && letters().matches("[!-~]+");
        return (isNamed || ((isFree() || hasStatedLetters()) && !areCommands))
                && all.stream().anyMatch(row -> row.length() > 1)
                && all.size() > guess.examples().size()
                && guess.holds(Chain.rectangle(guess.limits().parameters().get(part.parameter())));
    }

    /** Whether the same few strings come again. */
    private boolean areKeywords() {
        return different().size() <= FEW_WORDS && different().size() < all.size();
    }
}
