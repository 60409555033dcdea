package workbook.catalog.statement;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.dice.limits.Part;
import workbook.dice.limits.Term.Kind;
import workbook.dice.limits.Term.Measure;

/** The names that the lines of one puzzle use: its parameters, the columns of its tables, and short names such as n. */
final class Vocabulary {
    private static final String INDEXES = "((?:\\[[^\\[\\]]{1,20}])*)(\\.(?:length|size)(?:\\(\\))?)?";
    private static final Pattern INDEX = Pattern.compile("\\[([^]]*)]");
    private static final Pattern JOINING = Pattern.compile("(\\s|,|와|과|및|and|or|배열)*");
    private static final Pattern COLUMN = Pattern.compile("column (\\d{1,2}) of ");

    final List<Part> parameters;
    private final Map<String, Subject> names = new LinkedHashMap<>();
    private final boolean isLenient;
    private Pattern mention = mentionOf(List.of());

    /** A name in a text, with its indexes. */
    record Mention(int start, int end, Subject subject) {}

    /** A statement may have {@code otherNames} for the parameters, in their order. {@code isLenient} also accepts other spellings. */
    Vocabulary(List<Part> parameters, List<String> otherNames, boolean isLenient) {
        this.parameters = parameters;
        this.isLenient = isLenient;
        for (int i = 0; i < otherNames.size(); i++) {
            define(otherNames.get(i), Subject.of(parameters.get(i)));
        }
        parameters.forEach(part -> define(part.text(), Subject.of(part)));
    }

    /** The first meaning of a name holds. */
    void define(String name, Subject meaning) {
        if (names.putIfAbsent(name, meaning) == null && !name.matches("\\w+")) {
            mention = mentionOf(names.keySet());
        }
    }

    boolean knows(String name) {
        return names.containsKey(name);
    }

    /** The parameter to which a part belongs. */
    Part whole(Part part) {
        return parameters.get(part.parameter());
    }

    /** The names that stand for this very part. */
    Stream<String> namesOf(Part part) {
        return names.entrySet().stream()
                .filter(name -> name.getValue().equals(Subject.of(part)))
                .map(Map.Entry::getKey);
    }

    List<Mention> mentionsIn(String text) {
        return mention.matcher(text)
                .results()
                .flatMap(found -> meaningOf(found.group(1))
                        .flatMap(subject -> indexed(subject, found.group(2), found.group(3) != null))
                        .map(subject -> new Mention(found.start(), found.end(), subject))
                        .stream())
                .toList();
    }

    /** All that a phrase names. In "a와 b의 길이", the last words count for both names. */
    List<Subject> subjectsIn(String phrase) {
        List<Mention> all = mentionsIn(phrase);
        List<Subject> subjects = new ArrayList<>();
        String words = "";
        for (int i = all.size() - 1; i >= 0; i--) {
            String own = phrase.substring(
                    all.get(i).end(), i + 1 < all.size() ? all.get(i + 1).start() : phrase.length());
            words = JOINING.matcher(own).matches() ? words : own;
            String before = phrase.substring(0, all.get(0).start());
            Subject named = all.get(i).subject();
            Matcher column = COLUMN.matcher(before);
            if (column.matches() && named.part().hasRows()) {
                named = Subject.of(named.part().item().at(Integer.parseInt(column.group(1))));
            }
            // In English such words stand before the name.
            List<Subject> narrowed = narrowed(named, before.matches(".*[가-힣].*") ? words : before + words);
            subjects.addAll(0, narrowed);
        }
        return subjects.stream().distinct().toList();
    }

    static List<Subject> narrowed(Subject subject, String words) {
        boolean isBothSides = words.matches(".*(행[과,] ?열|가로[와,]? ?세로|세로[와,]? ?가로).*")
                && subject.part().hasRows();
        return isBothSides
                ? List.of(
                        new Subject(subject.part(), Kind.LENGTH),
                        new Subject(subject.part().item(), Kind.LENGTH))
                : subject.narrowedBy(words).stream().toList();
    }

    private Optional<Subject> meaningOf(String word) {
        return Optional.ofNullable(names.get(word))
                .or(() -> names.entrySet().stream()
                        .filter(name -> isLenient && isSpelling(word, name.getKey()))
                        .map(Map.Entry::getValue)
                        .findFirst());
    }

    /** A page may write N for n, a_j or aj for a_i, and computer for computers. */
    private static boolean isSpelling(String word, String name) {
        String one = word.toLowerCase(Locale.ROOT).replace("_", "");
        String other = name.toLowerCase(Locale.ROOT).replace("_", "");
        return one.equals(other)
                || (name.matches(".+_[ij]") && one.equals(other.replaceFirst(".$", name.endsWith("i") ? "j" : "i")))
                || (Math.min(one.length(), other.length()) > 2 && (other.equals(one + "s") || one.equals(other + "s")));
    }

    /** An index into a text is passed over, since what holds for each character is said of the text. */
    private static Optional<Subject> indexed(Subject subject, String indexes, boolean isLength) {
        Part part = subject.part();
        String previous = "";
        for (MatchResult found : INDEX.matcher(indexes).results().toList()) {
            String index = found.group(1).strip();
            if (!part.hasLength() || subject.kind() != Kind.VALUE || !index.matches("\\d{1,6}|[a-zA-Z]|last")) {
                return Optional.empty();
            }
            if (!part.isText()) {
                part = part.at(position(index, previous));
            } else if (index.matches("\\d+") || isLength) {
                return Optional.empty();
            }
            previous = index;
        }
        return isLength
                ? Optional.of(Subject.of(Measure.length(part)))
                        .filter(length -> length.part().hasLength())
                : Optional.of(new Subject(part, subject.kind()));
    }

    private static int position(String index, String previous) {
        if (index.matches("\\d+")) {
            return Integer.parseInt(index);
        }
        return index.equals("last") ? Part.LAST : index.equals(previous) ? Part.DIAGONAL : Part.EACH;
    }

    private static Pattern mentionOf(Collection<String> names) {
        String phrases = names.stream()
                .filter(name -> !name.matches("\\w+"))
                .sorted(Comparator.comparing(String::length).reversed())
                .map(name -> "(?<![가-힣])" + Pattern.quote(name) + "|")
                .collect(Collectors.joining());
        return Pattern.compile("(?<![\\w.'])(" + phrases + "[A-Za-z_]\\w*)" + INDEXES);
    }
}
