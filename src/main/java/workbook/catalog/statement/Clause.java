package workbook.catalog.statement;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A part of a line that says one thing, in a plain spelling. Text in quotes could look like anything else, so it is kept
 * in {@code quotes}, and a mark such as «a» stands in its place.
 */
record Clause(String text, List<String> quotes) {
    static final Pattern COMPARISON = Pattern.compile("<=|>=|==|!=|<|>|=");

    /** A comma that does not stand between the arguments of min or max. */
    static final String COMMA = "(?<!m(?:in|ax)\\([^()]{0,40}),(?![^()]*\\))";

    private static final Pattern QUOTE =
            Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|(?<![A-Za-z\\d])'(?:\\\\.|[^'\\\\]){1,12}?'");
    private static final Pattern MARK = Pattern.compile("«(.)»");
    private static final char FIRST_MARK = '\uE000';
    private static final Pattern ASIDE = Pattern.compile("(?<!min|max|sum)\\(([^()]*)\\)");
    private static final Pattern BETWEEN =
            Pattern.compile("(?<=며|이고|있고|하고|되고|않고|없고|같고)(,\\s*|\\s+)|(?<=다)\\.+\\s*|\\.\\s+(?=[A-Z])|\\.\\s*$");
    private static final Pattern KOREAN_NUMBER =
            Pattern.compile("(\\d+) ?(천만|백만|십만|만|억|조|천)(?=[가-힣]? ?(이하|이상|미만|이내|까지|을))");
    private static final Map<String, Integer> ZEROS =
            Map.of("천", 3, "만", 4, "십만", 5, "백만", 6, "천만", 7, "억", 8, "조", 12);

    /** Where the subject of a Korean clause has ended at the latest. */
    private static final Pattern PREDICATE = Pattern.compile(
            "(?<![\\w\\[])-?\\d(?!번|행|열)|«|알파벳|영어|영문|[소대]문자|숫자[로와만,]|중복|서로|모두 다|오름|내림|[짝홀]수|[정직]사각|같|동일|다음|이상|이하|보다|$");

    private static final Pattern TOPIC = Pattern.compile(".*((?<!하|있|되|없|타내|담|같|작|많|않|어지)[은는](?=[\\s,«\\d-]|$)|:)");
    private static final Pattern WEAKER_TOPIC = Pattern.compile(".*(이|가|에|에서|모두)(?=\\s)");
    private static final Pattern VERB = Pattern.compile(
            "\\s(only\\s)?(is|are|consists?|contains?|has|have|do|does|will|must|also|appears?|and are)\\b");

    /** {@code isName} tells the names in quotes from the values. */
    static Clause of(String line, Predicate<String> isName) {
        List<String> quotes = new ArrayList<>();
        String text = QUOTE.matcher(line.replaceAll("[“”]", "\"").replaceAll("[‘’]", "'"))
                .replaceAll(quote -> {
                    String inside = quote.group().substring(1, quote.group().length() - 1);
                    if (isName.test(inside)) {
                        return Matcher.quoteReplacement(inside);
                    }
                    quotes.add(quote.group());
                    return "«" + (char) (FIRST_MARK + quotes.size() - 1) + "»";
                });
        text = Normalizer.normalize(text.replaceAll("[⁰¹²³⁴-⁹]+", "^$0"), Normalizer.Form.NFKC)
                .replaceAll("[≤≦⩽]|=<", "<=")
                .replaceAll("[≥≧]", ">=")
                .replace("≠", "!=")
                .replaceAll("[−–]", "-")
                .replace('×', '*')
                .replaceAll("(min|max) ?[{(]([^{}()]*)[})]", "$1($2)")
                .replaceAll("(?<=\\d)[,'_](?=\\d{3}(?!\\d))|[12]차원", "")
                .replaceAll("(?<=\\w)\\s+(?=의 |[은는] )", "")
                .replaceAll(
                        "^(.*?) (?:is|are|will be) (?:an? integer )?(?:in the range|between) \\[?(.+?)(?:,| and) ([^\\]]+)]?\\.?$",
                        "$2 <= $1 <= $3");
        return new Clause(
                KOREAN_NUMBER
                        .matcher(text)
                        .replaceAll(number -> number.group(1) + "0".repeat(ZEROS.getOrDefault(number.group(2), 0))),
                quotes);
    }

    /** A comparison in brackets is a clause of its own. Other remarks in brackets go, unless they name something. */
    List<Clause> parts(Predicate<String> namesSomething) {
        List<String> asides = new ArrayList<>();
        String rest = ASIDE.matcher(text).replaceAll(aside -> {
            String inside = aside.group(1);
            boolean isRemark = inside.matches("(i\\.e|e\\.g|ex|즉|예)\\b.*|= ?[가-힣 ]+");
            if (!isRemark && COMPARISON.matcher(inside).find()) {
                asides.add(inside);
                return "";
            }
            boolean isWords = inside.matches("\\w+|.*[가-힣].*");
            boolean isKept = !isRemark && (namesSomething.test(inside) || inside.contains("«"));
            return Matcher.quoteReplacement(
                    isWords && isKept ? " " + inside : isWords || isRemark ? "" : aside.group());
        });
        return Stream.concat(asides.stream(), BETWEEN.splitAsStream(rest))
                .map(part -> part.strip().replaceFirst("^(즉|단|또한|그리고|따라서)\\b,? *", ""))
                .filter(part -> !part.isBlank())
                .map(part -> new Clause(part, quotes))
                .toList();
    }

    boolean isComparison() {
        return COMPARISON.matcher(text).find();
    }

    /** The words that say what the clause is about. They may be none. */
    String head() {
        if (!text.matches(".*[가-힣].*")) {
            Matcher verb = VERB.matcher(text);
            return verb.find() ? text.substring(0, verb.start()) : "";
        }
        Matcher predicate = PREDICATE.matcher(text);
        String start = text.substring(0, predicate.find() ? predicate.start() : text.length());
        return Stream.of(TOPIC, WEAKER_TOPIC)
                .map(topic -> topic.matcher(start))
                .filter(Matcher::lookingAt)
                .map(Matcher::group)
                .findFirst()
                .orElse("");
    }

    String predicate() {
        return text.substring(head().length());
    }

    /** The texts in quotes that this clause has, still with their quotes. */
    List<String> quoted() {
        return MARK.matcher(text)
                .results()
                .map(mark -> quotes.get(mark.group(1).charAt(0) - FIRST_MARK))
                .toList();
    }

    boolean has(Pattern words) {
        return words.matcher(text).find();
    }
}
