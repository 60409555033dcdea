package workbook.catalog.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.dice.limits.Chain;
import workbook.dice.limits.Format;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Limits;
import workbook.dice.limits.Part;
import workbook.dice.limits.Range;
import workbook.dice.limits.Term;
import workbook.dice.limits.Term.Kind;
import workbook.dice.limits.Term.Measure;

/** Reads one line after another. A reading counts only if the examples keep it. */
final class LineReader {
    private static final Pattern MATCHES = Pattern.compile("(\\S+) matches (.+)");

    private final Vocabulary vocabulary;
    private final List<Object[]> examples;
    private final Optional<Nouns> nouns;
    private final ChainReader chains;

    /** What has been read so far. A noun does not stand for something whose limits are known. */
    private final List<Limit> known = new ArrayList<>();

    private boolean mayGuess;
    private boolean hasFields;
    private List<Subject> subjects = List.of();

    /** {@code isWhole} says that nothing in the line was passed over that may be a limit. */
    record Reading(List<Limit> limits, boolean isWhole, Optional<Part> about) {}

    /** Without {@code nouns} every line has to name what it is about, and nothing in it may be passed over. */
    LineReader(Vocabulary vocabulary, List<Object[]> examples, Optional<Nouns> nouns) {
        this.vocabulary = vocabulary;
        this.examples = examples;
        this.nouns = nouns;
        this.chains = new ChainReader(vocabulary, nouns.isPresent());
    }

    /** Call this once the lines with names have all been read. */
    void startGuessing() {
        mayGuess = true;
    }

    /** {@code near} is what the line above is about. Throws {@link IllegalArgumentException} for an unusable regular expression. */
    Reading read(String line, Optional<Part> near) {
        Matcher format = MATCHES.matcher(line);
        if (nouns.isEmpty() && format.matches()) {
            List<Limit> formats = vocabulary.subjectsIn(format.group(1)).stream()
                    .map(subject -> subject.part().leaf())
                    .filter(Part::isText)
                    .<Limit>map(text -> new Format(text, format.group(2), vocabulary.parameters))
                    .toList();
            return new Reading(formats, !formats.isEmpty(), near);
        }
        Clause whole = Clause.of(
                line,
                quoted -> nouns.isPresent()
                        && (quoted.matches(".*[가-힣].*|\\d+ ?[xX*] ?\\d+")
                                || (quoted.length() > 2 && vocabulary.knows(quoted))));
        List<Limit> limits = new ArrayList<>(
                nouns.isPresent() ? fitting(new Definitions(vocabulary, examples).learn(whole, near)) : List.of());
        boolean defines = !limits.isEmpty();
        known.addAll(limits);
        hasFields |= whole.quotes().stream().anyMatch(quote -> quote.matches("\".*\\w \\w.*"));
        boolean isWhole = true;
        subjects = List.of();
        for (Clause clause : whole.parts(words -> !vocabulary.mentionsIn(words).isEmpty())) {
            List<Limit> found = nouns.isPresent() && Remarks.isOfTheResult(clause)
                    ? List.of()
                    : read(clause, about().or(() -> near));
            limits.addAll(found);
            known.addAll(found);
            isWhole &= !found.isEmpty()
                    || (nouns.isPresent()
                            && (Remarks.isRemark(clause)
                                    || (defines && clause.text().matches(".*([\\[(].*,|[xX*]).*"))));
        }
        return new Reading(
                limits,
                isWhole,
                about().or(() -> limits.stream().findFirst().map(limit -> vocabulary.whole(limit.part())))
                        .or(() -> near));
    }

    private List<Limit> read(Clause clause, Optional<Part> near) {
        if (clause.isComparison()) {
            return comparison(clause, near);
        }
        String head = clause.head();
        List<Subject> named =
                vocabulary.subjectsIn(head.isEmpty() || head.matches("There|It") ? nameless(clause) : head);
        if (named.isEmpty()
                && vocabulary.mentionsIn(head).isEmpty()
                && !head.isBlank()
                && Subject.onlyNarrows(head)
                && near.filter(Part::hasLength).isPresent()) {
            named = Vocabulary.narrowed(Subject.of(near.get()), head);
        }
        boolean carriesOn = named.isEmpty() && head.isBlank() && !subjects.isEmpty();
        subjects = named.isEmpty() ? subjects : named;
        named.forEach(subject -> nouns.ifPresent(all -> all.describe(subject.part(), clause.predicate())));
        if (Remarks.onlyPermits(clause)) {
            return List.of();
        }
        if (!named.isEmpty() || carriesOn) {
            return aboutSubjects(clause);
        }
        return vocabulary.mentionsIn(head).isEmpty()
                ? guess(
                        head.isBlank() ? clause.text() : head,
                        clause.predicate(),
                        near,
                        subject -> sentence(subject, clause))
                : List.of();
    }

    /** A clause may say that two single numbers differ. Any other clause holds for each of its subjects. */
    private List<Limit> aboutSubjects(Clause clause) {
        boolean areTwoNumbers = subjects.size() == 2
                && subjects.stream()
                        .map(Subject::part)
                        .allMatch(part -> part.isNumber() && !part.text().matches(".*\\[[ij]]"));
        if (areTwoNumbers && clause.text().matches(".*(서로 다[르릅른]|같지 않).*")) {
            List<Limit> limits = new ArrayList<>();
            subjects.forEach(each -> limits.addAll(new NumberSentences(vocabulary).read(each, clause.predicate())));
            limits.add(Chain.of(
                    Measure.value(subjects.get(0).part()),
                    Chain.Sign.DIFFERENT,
                    Measure.value(subjects.get(1).part())));
            return fitting(limits);
        }
        return subjects.stream()
                .flatMap(subject -> sentence(subject, clause).stream())
                .distinct()
                .toList();
    }

    /** In "There are no repeated edges" the name comes last. In Korean, a later name is a bound or a source. */
    private static String nameless(Clause clause) {
        return clause.text().matches(".*[가-힣].*") ? "" : clause.text();
    }

    private List<Limit> comparison(Clause clause, Optional<Part> near) {
        List<Limit> found = chains.read(clause);
        if (!found.isEmpty()) {
            subjects = found.stream()
                    .limit(1)
                    .map(limit -> Subject.of(limit.part()))
                    .toList();
            if (!clause.has(NumberSentences.OF_LENGTH) && found.stream().anyMatch(limit -> isNumeral(limit.part()))) {
                List<Limit> formats =
                        found.stream().flatMap(LineReader::asFormat).toList();
                if (formats.isEmpty() || !fitting(formats).isEmpty()) {
                    return fitting(formats);
                }
            }
            return fitting(found).size() == found.size() ? found : List.of();
        }
        return chains.unnamed(clause)
                // Such a name stands for a field inside a text.
                .filter(line -> !line.words().matches("[A-Z]{2,}")
                        && !(near.filter(part -> part.leaf().isText()).isPresent()
                                && line.words().matches("\\w")
                                && hasFields))
                .map(line -> {
                    Function<Subject, List<Limit>> reading =
                            subject -> fitting(subject.measure().map(line.chain()).stream()
                                    .<Limit>map(chain -> chain)
                                    .toList());
                    return near.isPresent() && Subject.onlyNarrows(line.words())
                            ? Vocabulary.narrowed(Subject.of(near.get()), line.words()).stream()
                                    .flatMap(subject -> reading.apply(subject).stream())
                                    .toList()
                            : guess(line.words().matches("\\w") ? "길이" : line.words(), "", near, reading);
                })
                .orElse(List.of());
    }

    private boolean isNumeral(Part part) {
        return part.isText()
                && !examples.isEmpty()
                && examples.stream()
                        .flatMap(part::valuesIn)
                        .allMatch(text -> text.toString().matches("0|-?[1-9]\\d*"));
    }

    /** "1 <= minutes <= 100" is about the number that a text spells, and not about its length. */
    private static Stream<Limit> asFormat(Limit limit) {
        return limit instanceof Chain chain
                        && chain.signs().equals(List.of(Chain.Sign.AT_MOST, Chain.Sign.AT_MOST))
                        && chain.terms().get(0) instanceof Term.Constant least
                        && chain.terms().get(2) instanceof Term.Constant most
                        && most.value() < Range.OPEN - 1
                ? Stream.of(new Format(chain.part(), Numerals.between(least.value(), most.value(), 1), List.of()))
                : Stream.empty();
    }

    /** "모든 문자열" stands for every text that it fits. Any other noun stands for one thing. */
    private List<Limit> guess(
            String noun, String predicate, Optional<Part> near, Function<Subject, List<Limit>> reading) {
        List<Limit> found = new ArrayList<>();
        for (Subject subject : nouns.filter(any -> mayGuess)
                .map(all -> all.meantBy(noun, predicate, near))
                .orElse(List.of())) {
            boolean isAnotherText = subject.part().isText()
                    && noun.matches("(?i).*(모든|각|each|all) .*(문자열|단어|이름|string|word).*")
                    && found.stream().allMatch(limit -> limit.part().isText());
            List<Limit> limits = found.isEmpty() || isAnotherText ? reading.apply(subject) : List.of();
            if (!limits.isEmpty() && limits.stream().noneMatch(limit -> isSettled(limit, found))) {
                subjects = found.isEmpty() ? List.of(subject) : subjects;
                found.addAll(limits);
            }
        }
        return found;
    }

    private boolean isSettled(Limit limit, List<Limit> more) {
        List<Limit> all = Stream.concat(known.stream(), more.stream()).toList();
        if (limit instanceof Chain chain && chain.terms().stream().anyMatch(Term::isConstant)) {
            Measure measure = chain.measures().findFirst().orElseThrow();
            return new Limits(vocabulary.parameters, all).range(measure).isClosed()
                    && chain.terms().stream().noneMatch(Term.Operation.class::isInstance);
        }
        return !(limit instanceof Chain)
                && all.stream()
                        .anyMatch(other -> other.getClass() == limit.getClass()
                                && other.part().covers(limit.part())
                                && (limit instanceof Limit.Letters || more.contains(other)));
    }

    private List<Limit> sentence(Subject subject, Clause clause) {
        List<Limit> limits = new ArrayList<>(
                clause.text().endsWith(" once")
                        ? List.of()
                        : fitting(new NumberSentences(vocabulary).read(subject, clause.predicate())));
        Stream.concat(
                        new ListSentences(vocabulary).read(subject, clause).stream(),
                        TextSentences.read(subject.part(), vocabulary.whole(subject.part()), clause).stream())
                .forEach(readings -> fitting(readings).stream().findFirst().ifPresent(limits::add));
        return limits;
    }

    /** The judge's examples are often smaller than its limits allow, so a constant lower bound of a size need not hold for them. */
    private List<Limit> fitting(List<Limit> readings) {
        return readings.stream()
                .filter(limit ->
                        !(limit instanceof Chain chain) || !chain.signs().isEmpty() || nouns.isPresent())
                .filter(limit -> examples.stream().allMatch(withoutSmallestSize(limit)::holds))
                .toList();
    }

    private static Limit withoutSmallestSize(Limit limit) {
        return limit instanceof Chain chain
                        && chain.signs().size() > 1
                        && chain.terms().get(0).isConstant()
                        && chain.terms().get(1) instanceof Measure measure
                        && measure.kind() == Kind.LENGTH
                ? new Chain(
                        chain.terms().subList(1, chain.terms().size()),
                        chain.signs().subList(1, chain.signs().size()))
                : limit;
    }

    private Optional<Part> about() {
        return subjects.stream().findFirst().map(subject -> vocabulary.whole(subject.part()));
    }
}
