package workbook.catalog.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import workbook.dice.limits.Chain;
import workbook.dice.limits.Chain.Sign;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Part;
import workbook.dice.limits.Term;
import workbook.dice.limits.Term.Constant;
import workbook.dice.limits.Term.Kind;
import workbook.dice.limits.Term.Measure;
import workbook.text.PlainTypes;

/** Reads what a sentence says about a number or a length: "1 이상 100 이하", "짝수", "is either 0 or 1". */
record NumberSentences(Vocabulary vocabulary) {
    static final Pattern COUNTED = Pattern.compile("[\\dn] ?(개|명|편|대|장|권|마리|곳|종류|가지|벌)");

    private static final Pattern END = Pattern.compile(
            "(?<least>이상|부터|보다 (?:(?:크거나|길거나) 같|같거나 [크큰큽]))|(?<above>초과|보다 [크큰큽길긴깁])|(?<most>이하|이내|까지|[을를] (?:넘지|넘기지|초과하지) 않|보다 (?:(?:작거나|짧거나) 같|같거나 작))"
                    + "|(?<below>미만|보다 [작짧])|(?<same>[와과] (?:항상 )?(?:같|동일))");
    static final Pattern OF_LENGTH = Pattern.compile("길이|크기|글자|자리|개수|\\d ?자 |length");
    private static final Pattern DENIED = Pattern.compile("이상 ?[가-힣]* ?[가-힣]*(지 않|없)");
    private static final Pattern SIZE_OF_ANOTHER = Pattern.compile("\\w+ ?(배열)?의? (길이|크기)(?= ?(이하|이상|미만|보다|까지))");
    /** Such as "10개 이하의 소문자". */
    static final Pattern COUNTED_LETTERS = Pattern.compile("개 ?이[하내]의 (알파벳|영[어문]|[소대]?문자(?!열))");

    private static final Pattern MULTIPLE = Pattern.compile(
            "(\\d{1,9}) ?(?:의 배수|[가-힣] 단위)|(?:multiple of|divisible by) (\\d{1,9})|(짝수|\\beven\\b)|홀수|\\bodd\\b");
    private static final Pattern POSITIVE = Pattern.compile("자연수|양의 정수|양수|positive");
    private static final Pattern NOT_NEGATIVE = Pattern.compile("음이 아닌|non-negative");
    private static final Pattern OPTIONS = Pattern.compile(
            "\\s*(?:항상|모두|전부|is|are|either|one of|only|consists? of|contains?|\\s)*(-?\\d{1,18}(?:\\s*(?:,|또는|혹은|이나|[과와]|or|and|\\s)+-?\\d{1,18})*)"
                    + "\\s*(?:입니다|이다|이며|이고|중 ?.*|의 값.*|으?로만? .*|만 .*|)");
    private static final Pattern EXACT_LENGTH =
            Pattern.compile("길이가? (\\d{1,9})(인|의| |$)|(\\d{1,9}) ?(?:글자|자리)|of length (\\d{1,9})");

    List<Limit> read(Subject subject, String predicate) {
        String words = withEnds(predicate);
        if (DENIED.matcher(words).find()) {
            return List.of();
        }
        Optional<Measure> measure =
                measure(subject, SIZE_OF_ANOTHER.matcher(words).replaceAll(""));
        if (measure.isEmpty()) {
            return List.of();
        }
        List<Limit> limits = new ArrayList<>(range(measure.get(), words));
        if (limits.isEmpty()) {
            limits.addAll(options(measure.get(), words));
        }
        MULTIPLE.matcher(words)
                .results()
                .findFirst()
                .filter(any -> !words.matches(".*(않|없|개|number of).*"))
                .ifPresent(found -> {
                    String step =
                            found.group(1) != null ? found.group(1) : Objects.requireNonNullElse(found.group(2), "2");
                    limits.add(Chain.equal(
                            new Term.Operation(
                                    measure.get(), Term.Operator.REMAINDER, new Constant(Long.parseLong(step))),
                            found.group().matches("홀수|odd") ? 1 : 0));
                });
        if (predicate.matches(".*\\w ?[xX*] ?\\w.*(이상|이하).*")
                && measure.get().kind() == Kind.LENGTH
                && measure.get().part().hasRows()) {
            limits.add(Chain.equal(Measure.length(measure.get().part().item()), measure.get()));
        }
        return limits;
    }

    /** Writes the other spellings of a range with the words that {@link #END} knows. */
    private static String withEnds(String predicate) {
        return predicate
                .replaceAll("(\\w+) ?[xX*] ?\\1\\b", "$1")
                .replaceAll("보다 (\\d+) ?(?:만큼 )?[작짧]", " - $1 와 같")
                .replaceAll("보다 (\\d+) ?(?:만큼 )?[크큰큽길깁]", " + $1 와 같")
                .replaceAll("(?<=길이[가는 ]|크기[가는 ]) ?([a-zA-Z]\\w*) ?(?=인 |입니다|이다)", " $1 와 같")
                .replaceAll(
                        "(?<![\\w«])(-?\\w+)[가-힣]? ?~ ?(-?\\w+)|(-?\\w+)(?:에서|[과와]) (-?\\w+) ?사이", "$1$3 이상 $2$4 이하")
                .replaceAll("(?:최대|at most) (-?\\d+)(?![^,]*이하)", "$1 이하")
                .replaceAll("(?:최소|at least) (-?\\d+)(?![^,]*이상)", "$1 이상");
    }

    private static Optional<Measure> measure(Subject subject, String words) {
        Part part = subject.part();
        if (part.leaf().isText() && COUNTED_LETTERS.matcher(words).find()) {
            return Optional.of(Measure.length(part.leaf()));
        }
        if (subject.kind() != Kind.VALUE) {
            return subject.measure();
        }
        if (part.hasLength()
                && (OF_LENGTH.matcher(words).find()
                        || ((part.type().isArray()
                                        || (words.contains("구성")
                                                && part.indexes().isEmpty()))
                                && COUNTED.matcher(words).find()))) {
            return Optional.of(Measure.length(
                    words.matches(".*(글자|자리|\\d ?자 |문자열).*") && part.leaf().isText() && !words.contains("배열")
                            ? part.leaf()
                            : part));
        }
        return subject.measure().filter(any -> part.leaf().isNumber());
    }

    private List<Limit> range(Measure measure, String words) {
        List<Term> terms = new ArrayList<>(List.of(measure));
        List<Sign> signs = new ArrayList<>();
        boolean hasLower = false;
        boolean hasUpper = false;
        int start = 0;
        for (Matcher end = END.matcher(words); end.find(); start = end.end()) {
            Optional<Term> term = termAtTheEndOf(words.substring(start, end.start()));
            boolean isLower = end.group("least") != null || end.group("above") != null;
            Sign sign = end.group("same") != null
                    ? Sign.EQUAL
                    : end.group("above") != null || end.group("below") != null ? Sign.LESS : Sign.AT_MOST;
            if (term.isPresent() && !(isLower ? hasLower : hasUpper)) {
                terms.add(isLower ? 0 : terms.size(), term.get());
                signs.add(isLower ? 0 : signs.size(), sign);
                hasLower |= isLower;
                hasUpper |= !isLower;
            }
        }
        boolean isPositive = POSITIVE.matcher(words).find();
        if (!hasLower && (isPositive || NOT_NEGATIVE.matcher(words).find()) && (hasUpper || words.length() < 20)) {
            terms.add(0, new Constant(isPositive ? 1 : 0));
            signs.add(0, Sign.AT_MOST);
        }
        if (signs.isEmpty() && words.matches("\\s*int( 범위|형).*")) {
            return List.of(Chain.between(new Constant(Integer.MIN_VALUE), measure, new Constant(Integer.MAX_VALUE)));
        }
        return signs.isEmpty() ? List.of() : List.of(new Chain(terms, signs));
    }

    /** The longest run of last words that is a term, without a unit such as 명 or kg. */
    private Optional<Term> termAtTheEndOf(String words) {
        String text = words.strip().replaceFirst("(?<=\\d)(\\s?[가-힣]{1,3}|[a-zA-Z%]{1,3})$", "");
        return IntStream.range(0, text.length())
                .filter(i -> i == 0 || text.substring(i - 1, i + 1).matches("\\s\\S|[가-힣,][-\\d]"))
                .mapToObj(i -> TermReader.read(text.substring(i), vocabulary, Optional.empty()))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private static List<Limit> options(Measure measure, String words) {
        Matcher listed = OPTIONS.matcher(words);
        Matcher length = EXACT_LENGTH.matcher(words);
        if (measure.kind() == Kind.LENGTH && length.find()) {
            return List.of(Chain.equal(measure, Long.parseLong(length.group().replaceAll("\\D", ""))));
        }
        if (!listed.matches()) {
            return List.of();
        }
        List<Long> numbers = Pattern.compile("-?\\d+")
                .matcher(listed.group(1))
                .results()
                .map(number -> Long.valueOf(number.group()))
                .distinct()
                .sorted()
                .toList();
        long last = numbers.get(numbers.size() - 1);
        if (last - numbers.get(0) + 1 == numbers.size()) {
            return List.of(Chain.between(new Constant(numbers.get(0)), measure, new Constant(last)));
        }
        Part part = measure.part();
        return measure.kind() == Kind.VALUE
                        && PlainTypes.isWhole(part.type())
                        && !part.indexes().contains(Part.DIAGONAL)
                ? List.of(new Limit.OneOf(
                        part,
                        numbers.stream()
                                .map(number -> part.type() == int.class ? (Object) number.intValue() : number)
                                .toList()))
                : List.of();
    }
}
