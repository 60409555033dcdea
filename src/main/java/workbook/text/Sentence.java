package workbook.text;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A sentence with holes, which are written as for {@link String#format}. After a hole, a Korean sentence has both forms
 * of a particle, as in "%s을/를". The last sound of the value chooses one.
 */
public record Sentence(String text) {
    private static final Pattern HOLE = Pattern.compile("%%|%n|%(?:(\\d)\\$)?([-+,.\\d]*)([sdfc])|%");

    /** The form after a consonant comes first. */
    private static final List<String> PARTICLES = List.of("을/를", "이/가", "은/는", "과/와", "으로/로", "이라는/라는");

    /** Unicode keeps the characters from here on free for a program's own marks. */
    private static final char MARK = '\uFDD0';

    private static final int RIEUL = 8;

    public String fill(@Nullable Object... values) {
        if (text.indexOf('/') < 0) {
            return String.format(Locale.ROOT, text, values);
        }
        // The pairs are marked before the values come in, so that a learner's own text stays as it is.
        String marked = text;
        for (int i = 0; i < PARTICLES.size(); i++) {
            marked = marked.replace(PARTICLES.get(i), String.valueOf((char) (MARK + i)));
        }
        StringBuilder filled = new StringBuilder();
        for (char letter : String.format(Locale.ROOT, marked, values).toCharArray()) {
            int pair = letter - MARK;
            filled.append(0 <= pair && pair < PARTICLES.size() ? particle(filled, PARTICLES.get(pair)) : letter);
        }
        return filled.toString();
    }

    public static boolean isParticle(String pair) {
        return PARTICLES.contains(pair);
    }

    /** The kind of each hole, such as "s" or "d", by the number of its value. */
    public Map<Integer, String> holes() {
        Map<Integer, String> kinds = new TreeMap<>();
        List<MatchResult> holes = places();
        IntStream.range(0, holes.size())
                .forEach(i -> kinds.put(number(holes, i), holes.get(i).group(3)));
        return kinds;
    }

    /** The values with which {@link #fill} gives this text, each as text. */
    public Optional<List<String>> valuesIn(String filled) {
        List<MatchResult> holes = places();
        StringBuilder regex = new StringBuilder();
        int end = 0;
        for (MatchResult hole : holes) {
            regex.append(literal(text.substring(end, hole.start())))
                    .append(hole.group(3).equals("d") ? "(-?\\d[\\d,]*)" : "(.+?)");
            end = hole.end();
        }
        Matcher match = Pattern.compile(regex + literal(text.substring(end)), Pattern.DOTALL)
                .matcher(filled);
        if (!match.matches()) {
            return Optional.empty();
        }
        Map<Integer, String> values = new TreeMap<>();
        IntStream.range(0, holes.size()).forEach(i -> values.put(number(holes, i), match.group(i + 1)));
        return Optional.of(List.copyOf(values.values()));
    }

    /** As {@link #fill}, for the values that {@link #valuesIn} gives. A lone percent sign is text. */
    public String fillWithText(List<String> values) {
        String forText = HOLE.matcher(text)
                .replaceAll(hole -> hole.group(3) == null ? "%%" : hole.group(1) == null ? "%s" : "%$1\\$s");
        return new Sentence(forText).fill(values.toArray());
    }

    private List<MatchResult> places() {
        return HOLE.matcher(text)
                .results()
                .filter(hole -> hole.group(3) != null)
                .toList();
    }

    private static int number(List<MatchResult> holes, int index) {
        String given = holes.get(index).group(1);
        return given != null
                ? Integer.parseInt(given)
                : 1
                        + (int) holes.subList(0, index).stream()
                                .filter(hole -> hole.group(1) == null)
                                .count();
    }

    private static String literal(String words) {
        return Pattern.quote(words.replace("%%", "%"));
    }

    /** The spelling of an English word does not tell its last sound, so it gets both forms, as in "을(를)". */
    private static String particle(CharSequence before, String pair) {
        String[] forms = pair.split("/", -1);
        String word = before.toString().replaceFirst("[^\\p{L}\\d]+$", "");
        char last = word.isEmpty() ? ' ' : word.charAt(word.length() - 1);
        if ('0' <= last && last <= '9') {
            last = "영일이삼사오육칠팔구".charAt(last - '0'); // 10, 100 and 1,000 end in a consonant, as 0 does
        } else if (word.matches("(?s)(.*[^A-Za-z])?[A-Za-z]|.*[A-Z]")) {
            last = "이비시디이프지치이이이엘엠엔오피큐알스티유이유스이트".charAt(Character.toUpperCase(last) - 'A');
        }
        if (last < '가' || last > '힣') {
            return forms[0].endsWith(forms[1])
                    ? "(" + forms[0].charAt(0) + ")" + forms[1]
                    : forms[0] + "(" + forms[1] + ")";
        }
        int consonant = (last - '가') % 28;
        return forms[consonant == 0 || (consonant == RIEUL && pair.equals("으로/로")) ? 1 : 0];
    }
}
