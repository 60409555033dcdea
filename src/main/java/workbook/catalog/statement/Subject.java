package workbook.catalog.statement;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import workbook.dice.limits.Part;
import workbook.dice.limits.Term.Kind;
import workbook.dice.limits.Term.Measure;

/** What some words are about: a part of the input, and perhaps its length or its sum. {@code kind} is VALUE if they say neither. */
record Subject(Part part, Kind kind) {
    private static final Pattern COUNT_OF_ITEMS =
            Pattern.compile("(원소|요소|행|단어|문자열|문자|숫자|정수)들?의? ?(개수|갯수|수)(?!열)|number of \\w+");
    private static final Pattern WORD = Pattern.compile("(?<width>가로|(?<![가-힣])열(?![가-힣&&[^의은이]])|컬럼|너비)"
            + "|(?<item>각 ?행|원소|요소|성분|단어|문자열|각 (?!열)|elements?|items?|words?|strings?|rows?)"
            + "|(?<height>세로|높이)"
            + "|(?<length>길이|크기|자릿수|사이즈|length|size)"
            + "|(?<sum>총합|(?<![가-힣])합|sum)"
            + "|(?<leaf>값|숫자|칸|번호|정수|자연수|(?<![가-힣])수(?![가-힣&&[^는가들]])|values?|integers?|numbers?)");

    static Subject of(Part part) {
        return new Subject(part, Kind.VALUE);
    }

    static Subject of(Measure measure) {
        return new Subject(measure.part(), measure.kind());
    }

    /** Whether these words say only which part of something is meant, as "각 원소의 길이" does. */
    static boolean onlyNarrows(String words) {
        return WORD.matcher(COUNT_OF_ITEMS.matcher(words).replaceAll(""))
                .replaceAll("")
                .matches("(배열|모든|모두|각각|행|항상|범위|전체|[그각의은는이가들에:,\\s])*");
    }

    /** Follows words such as "의 각 원소의 길이". It is empty if they ask for a number inside a text. */
    Optional<Subject> narrowedBy(String words) {
        Part at = part;
        Kind measured = kind;
        if (part.leaf().isText() && words.matches(".*(숫자|정수)들?의? ?(개수|갯수).*")) {
            return Optional.empty();
        }
        String plain = COUNT_OF_ITEMS.matcher(words).replaceAll("길이").replaceAll("각 (?=원소|요소|행|단어|문자열|칸)", "각");
        for (Matcher word = WORD.matcher(plain); word.find() && measured == Kind.VALUE; ) {
            if (word.group("width") != null && at.hasRows()) {
                at = at.item();
                measured = Kind.LENGTH;
            } else if (word.group("item") != null && at.type().isArray()) {
                at = word.group().matches("단어|문자열|words?|strings?") && at.leaf().isText() ? at.leaf() : at.item();
            } else if ((word.group("length") != null || word.group("height") != null) && at.hasLength()) {
                measured = Kind.LENGTH;
            } else if (word.group("sum") != null && at.leaf().isNumber()) {
                at = at.leaf();
                measured = Kind.SUM;
            } else if (word.group("leaf") != null) {
                if (part.isText()) {
                    return Optional.empty();
                }
                at = at.leaf();
            }
        }
        return Optional.of(new Subject(
                at,
                measured == Kind.LENGTH && !at.isSingle() && plain.matches(".*길이의? ?(총 ?)?합.*")
                        ? Kind.SUM_OF_LENGTHS
                        : measured));
    }

    /** The number that a comparison is about. For texts, that can only be their length. */
    Optional<Measure> measure() {
        Part leaf = part.leaf();
        return kind != Kind.VALUE
                ? Optional.of(new Measure(kind, part))
                : Optional.of(Measure.of(leaf)).filter(any -> leaf.isNumber() || leaf.isText());
    }
}
