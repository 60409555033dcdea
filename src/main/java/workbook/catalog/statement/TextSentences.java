package workbook.catalog.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.dice.limits.Alphabet;
import workbook.dice.limits.Format;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Part;
import workbook.text.Arguments;

/** Reads what a sentence says about texts: their characters, their options, and their spaces. */
final class TextSentences {
    private static final Map<Pattern, String> KINDS = Map.of(
            Pattern.compile("(?i)소문자|lower"),
            Alphabet.LOWERCASE,
            Pattern.compile("(?i)대문자|대 ?[,/·]? ?소문자|upper"),
            Alphabet.UPPERCASE,
            Pattern.compile("(?i)공백|띄어쓰기|\\bspaces?"),
            " ",
            Pattern.compile("(?i)특수 ?(문자|기호)(?!.*«)|symbols"),
            Alphabet.SYMBOLS,
            Pattern.compile("언더 ?(바|스코어)|밑줄|underscore"),
            "_",
            Pattern.compile("(?i)printable"),
            Alphabet.span(' ', '~'));
    private static final Pattern LETTERS = Pattern.compile("(?i)알파벳|영문|영어|English|letters");
    private static final Pattern DIGITS = Pattern.compile("숫자|정수|자연수|digit");
    private static final Pattern SPAN =
            Pattern.compile("(?<!\\w)(\\w) ?(?:~|-|부터|에서|to|[과와](?=.{1,4}사이)) ?(\\w)(?!\\w| ?(?:사이인|글자|자리|개))");
    private static final Pattern BARE = Pattern.compile(
            "(?<![\\w가-힣])([A-Za-z]\\w*|\\d)(?= ?(?:,|또는|혹은|이나|[과와] |으?로만?\\b|만|중|or\\b|and\\b|digits|$))");
    private static final Pattern MADE_OF =
            Pattern.compile("이루어|구성|[로만]만|만 |만을|입니다|이다|이며|중 ?하나|가집|주어|문자열|consist|contain|\\b(is|are)\\b");
    private static final Pattern SOME_ONLY =
            Pattern.compile("않|없|개수|시작|첫|마지막|구분|구별|적어도|최소|\\bnot?\\b|at least|separated|even number|every letter");
    private static final Pattern ONCE = Pattern.compile("(한 ?번|하나|한 ?개|1개)(씩|만)|exactly (once|one)");
    private static final Pattern AT_LEAST_ONCE = Pattern.compile("(하나|한 ?개|한 ?번|1개) 이상|적어도 (하나|한)|at least (once|one)");
    private static final Pattern NO_LEADING_ZERO =
            Pattern.compile("(0|«.») ?으?로 시작.*(않|없)|\\bnot?\\b.*leading (zero|0)");
    private static final Pattern SINGLE_SPACES =
            Pattern.compile("공백 ?(문자 )?(하나|한 ?칸|한 ?개)|하나의 공백|연속.*공백.*(않|없)|공백.*연속.*(않|없)|single (blank )?space");
    private static final Pattern NO_OUTER_SPACES =
            Pattern.compile("(시작|앞).*(끝|뒤).*공백.*(없|않|아닙)|\\bnot?\\b.*leading or trailing spaces");

    private static final Pattern SOME_WORD = Pattern.compile("at least one word|단어가 (하나|한 개) 이상");

    private TextSentences() {}

    /** Each inner list has the readings of one statement, of which the first that fits the examples counts. */
    static List<List<Limit>> read(Part part, Part whole, Clause clause) {
        Part text = part.leaf();
        if (!text.isText() && text.type() != char.class) {
            return List.of();
        }
        List<String> quoted = clause.quoted().stream()
                .map(quote -> (String) Arguments.value(quote, String.class, ""))
                .toList();
        List<List<Limit>> found = new ArrayList<>();
        if (clause.has(NO_LEADING_ZERO) && (quoted.isEmpty() || quoted.equals(List.of("0")))) {
            found.add(List.of(format(text, "[^0].*"), format(text, "0|[^0].*"))
                    .subList(clause.text().matches(".*(제외|아니라면|leading).*") ? 1 : 0, 2));
        } else if (clause.has(SINGLE_SPACES)) {
            found.add(List.of(format(text, "[^ ]+( [^ ]+)*")));
        } else if (clause.has(SOME_WORD)) {
            found.add(List.of(format(text, ".*[^ ].*")));
        } else if (clause.has(NO_OUTER_SPACES)) {
            found.add(List.of(format(text, "[^ ](.*[^ ])?")));
        } else if ((clause.has(ONCE) || clause.has(AT_LEAST_ONCE))
                && !quoted.isEmpty()
                && quoted.stream().allMatch(piece -> piece.length() == 1)) {
            found.add(Stream.of(whole, part)
                    .<Limit>map(place -> new Limit.Has(
                            place,
                            quoted.stream()
                                    .<Object>map(piece -> piece.charAt(0))
                                    .toList(),
                            clause.has(ONCE)))
                    .skip(clause.has(ONCE) ? 0 : 1)
                    .toList());
        } else if (clause.has(MADE_OF) && !SOME_ONLY.matcher(clause.predicate()).find()) {
            found.add(madeOf(text, clause, quoted));
        }
        return text.isText()
                ? found
                : found.stream()
                        .filter(readings -> readings.stream().noneMatch(Format.class::isInstance))
                        .toList();
    }

    private static List<Limit> madeOf(Part text, Clause clause, List<String> quoted) {
        String words = clause.predicate().replaceAll("길이.*(이하|이내|사이)|\\d+ ?(개|가지|글자|자리)", "");
        StringBuilder letters = new StringBuilder();
        KINDS.forEach((name, kind) -> letters.append(name.matcher(words).find() ? kind : ""));
        boolean isKorean = words.matches(".*[가-힣].*");
        List<String> options = Stream.concat(
                        quoted.stream(),
                        BARE.matcher(SPAN.matcher(words).replaceAll(""))
                                .results()
                                .map(MatchResult::group)
                                .filter(word -> isKorean || word.matches("\\d")))
                .distinct()
                .toList();
        String spans = SPAN.matcher(words)
                .results()
                .map(span ->
                        Alphabet.span(span.group(1).charAt(0), span.group(2).charAt(0)))
                .collect(Collectors.joining());
        String named = spans + String.join("", options);
        if (DIGITS.matcher(words).find() && !named.matches(".*\\d.*")) {
            letters.append(Alphabet.DIGITS);
        }
        if (LETTERS.matcher(words).find() && !(letters + named).matches(".*[a-zA-Z].*")) {
            letters.append(Alphabet.LOWERCASE).append(Alphabet.UPPERCASE);
        }
        List<Limit> readings = new ArrayList<>();
        if (options.stream().allMatch(option -> option.length() == 1) && letters.length() + named.length() > 0) {
            Alphabet listed = Alphabet.of(named);
            // "소문자 w, a, s, d" lists all the letters, and "소문자와 공백" does not.
            if (options.size() > 2
                    && named.matches("\\p{Alnum}+")
                    && letters.toString().contains(options.get(0))
                    && spans.isEmpty()
                    && !words.matches(".*(\\band\\b|[와과] |to «).*")) {
                readings.add(new Limit.Letters(text, listed));
            }
            readings.add(new Limit.Letters(text, Alphabet.of(letters + named)));
        }
        if (text.isText() && !options.isEmpty() && letters.isEmpty() && spans.isEmpty()) {
            readings.add(
                    clause.text().contains("one of \u00ab") ? 0 : readings.size(),
                    new Limit.OneOf(text, List.copyOf(options)));
        }
        return readings;
    }

    private static Limit format(Part text, String regex) {
        return new Format(text, regex, List.of());
    }
}
