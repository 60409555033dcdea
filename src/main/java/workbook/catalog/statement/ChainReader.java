package workbook.catalog.statement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.dice.limits.Chain;
import workbook.dice.limits.Chain.Sign;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Part;
import workbook.dice.limits.Term;
import workbook.dice.limits.Term.Measure;

/** Reads a clause with comparison signs. A side may list several names, and a new name between equal signs is learned. */
record ChainReader(Vocabulary vocabulary, boolean isLenient) {
    private static final Pattern TOP_LEVEL_COMMA = Pattern.compile(Clause.COMMA + "| and (?=.*\\w)");
    private static final Pattern ENDING =
            Pattern.compile("(\\s*([을를] 만족.*|입니다|이다|이며|이고|인 .*)| (for|where) .*|[.,\\s]+)$");
    private static final Pattern MIRRORED = Pattern.compile("(\\w+)\\[i]\\[j] *==? *\\1\\[j]\\[i]");
    private static final Pattern ALL_DIFFERENT = Pattern.compile("(?:.*이면 ?)?(\\w+)\\[i] *!= *\\1\\[j].*");
    private static final Pattern TRIANGLE = Pattern.compile("(\\w+)\\[i - 1]\\.length \\+ 1");
    private static final Pattern TWO_DIFFERENT = Pattern.compile("^(\\S+ <=?) (\\w+) != (\\w+) (<=? .+)");
    private static final int MOST_CHAINS = 64;

    /** A clause of the form {@code 1 <= some words <= 9}, whose words are no name. */
    record Unnamed(String words, Function<Measure, Chain> chain) {}

    List<Limit> read(Clause clause) {
        String text =
                TRIANGLE.matcher(ENDING.matcher(clause.text()).replaceFirst("")).replaceFirst("i + 1");
        text = TWO_DIFFERENT.matcher(text).replaceFirst("$1 $2, $3 $4, $2 != $3");
        Optional<Part> first = vocabulary.mentionsIn(text).stream()
                .map(mention -> mention.subject().part())
                .filter(part -> !part.isSingle())
                .findFirst()
                .map(vocabulary::whole);
        if (first.isPresent() && MIRRORED.matcher(text).matches() && first.get().hasRows()) {
            return List.of(new Limit.Symmetric(first.get()));
        }
        if (first.isPresent() && ALL_DIFFERENT.matcher(text).matches()) {
            return List.of(new Limit.Distinct(first.get().item()));
        }
        List<Limit> limits = new ArrayList<>();
        for (String chain : chainsIn(text)) {
            List<Limit> found = readOne(chain, first);
            if (found.isEmpty()) {
                return List.of();
            }
            limits.addAll(found);
        }
        return limits;
    }

    Optional<Unnamed> unnamed(Clause clause) {
        String text = ENDING.matcher(clause.text()).replaceFirst("");
        List<String> sides = List.of(Clause.COMPARISON.split(text, -1));
        List<Sign> signs = signs(text);
        if (sides.size() != 3
                || text.contains(">")
                || !vocabulary.mentionsIn(sides.get(1)).isEmpty()) {
            return Optional.empty();
        }
        return TermReader.read(sides.get(0), vocabulary, Optional.empty())
                .flatMap(least -> TermReader.read(sides.get(2), vocabulary, Optional.empty())
                        .map(most -> new Unnamed(
                                sides.get(1).strip(), middle -> new Chain(List.of(least, middle, most), signs))));
    }

    /** In "1 <= a, b <= n, a != b" the first comma lists two names, and the second ends a chain. */
    private static List<String> chainsIn(String text) {
        List<String> chains = new ArrayList<>(List.of(""));
        for (String piece : TOP_LEVEL_COMMA.split(text, -1)) {
            String sofar = chains.get(chains.size() - 1);
            boolean startsChain = Clause.COMPARISON.matcher(sofar).find()
                    && (piece.matches("\\s*-?\\d.*[<>=].*|.*!=.*")
                            || sofar.matches(".*[<>=]\\s*-?\\d[^<>=]*")
                            || piece.matches(".*(자연수|정수)\\s*"));
            if (startsChain) {
                chains.add(piece);
            } else {
                chains.set(chains.size() - 1, sofar.isEmpty() ? piece : sofar + "," + piece);
            }
        }
        return chains.stream()
                .filter(chain -> !chain.matches("[^<>=]*(자연수|정수)\\s*"))
                .toList();
    }

    private List<Limit> readOne(String text, Optional<Part> rows) {
        List<String> written = new ArrayList<>(List.of(Clause.COMPARISON.split(text, -1)));
        List<Sign> signs = new ArrayList<>(signs(text));
        if (text.contains(">")) {
            Collections.reverse(written);
            Collections.reverse(signs);
        }
        List<List<Term>> sides =
                new ArrayList<>(written.stream().map(side -> terms(side, rows)).toList());
        if (sides.get(0).isEmpty() && isLenient && !signs.isEmpty() && signs.get(0) != Sign.EQUAL) {
            sides.set(0, terms(written.get(0).replaceFirst(".*[가-힣:] (?=-?\\d)", ""), rows));
        }
        boolean learned = false;
        for (int i = sides.size() - 1; i >= 0 && !signs.isEmpty(); i--) {
            int sign = i > 0 && signs.get(i - 1) == Sign.EQUAL
                    ? i - 1
                    : i < signs.size() && signs.get(i) == Sign.EQUAL ? i : -1;
            if (sides.get(i).isEmpty() && sign >= 0 && isLenient) {
                learned |= learn(written.get(i).strip(), sides.get(sign == i ? i + 1 : i - 1));
                sides.remove(i);
                written.remove(i);
                signs.remove(sign);
            }
        }
        boolean isMixed = text.contains(">") && text.contains("<");
        if (isMixed
                || (signs.isEmpty() && !learned)
                || sides.stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b) > MOST_CHAINS) {
            return List.of();
        }
        return combinations(sides).stream()
                .map(terms -> new Chain(terms, signs))
                .filter(chain -> chain.measures().findAny().isPresent())
                .map(Limit.class::cast)
                .toList();
    }

    /** A name for the length of every row also says that the rows have one length. That follows when the line is read again. */
    private boolean learn(String name, List<Term> meaning) {
        if (meaning.size() != 1 || !(meaning.get(0) instanceof Measure measure) || !name.matches("\\w+|[가-힣 ]+")) {
            return false;
        }
        Part part = measure.part();
        boolean isWidth = measure.kind() == Term.Kind.LENGTH && part.indexes().equals(List.of(Part.EACH));
        vocabulary.define(
                name, Subject.of(isWidth ? Measure.length(vocabulary.whole(part).at(0)) : measure));
        return true;
    }

    /** It is empty unless every item of the list can be read. */
    private List<Term> terms(String side, Optional<Part> rows) {
        List<String> items = List.of(side.split(Clause.COMMA + "|(?<=\\w)[와과] ", -1));
        String lastWords = items.get(items.size() - 1).replaceFirst("^[^가-힣]*", "");
        List<Term> terms = items.stream()
                .flatMap(item ->
                        TermReader.read(item.matches("[^가-힣]*") ? item + lastWords : item, vocabulary, rows).stream())
                .toList();
        return terms.size() == items.size() ? terms : List.of();
    }

    private static List<Sign> signs(String text) {
        return Clause.COMPARISON
                .matcher(text)
                .results()
                .map(sign -> switch (sign.group()) {
                    case "<", ">" -> Sign.LESS;
                    case "<=", ">=" -> Sign.AT_MOST;
                    case "!=" -> Sign.DIFFERENT;
                    default -> Sign.EQUAL;
                })
                .toList();
    }

    private static List<List<Term>> combinations(List<List<Term>> sides) {
        if (sides.isEmpty()) {
            return List.of(List.of());
        }
        return sides.get(0).stream()
                .flatMap(term -> combinations(sides.subList(1, sides.size())).stream()
                        .map(rest ->
                                Stream.concat(Stream.of(term), rest.stream()).toList()))
                .toList();
    }
}
