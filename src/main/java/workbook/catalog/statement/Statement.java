package workbook.catalog.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import workbook.text.TextFile;

/**
 * The page of a puzzle on Programmers or LeetCode, saved as HTML or pasted as text.
 *
 * @param prose the lines before the limits
 * @param limits the lines under the heading of the limits
 */
public record Statement(List<String> prose, List<Line> limits) {
    private static final String MARKS = "[#*\\[\\]:\\s]*";
    private static final Pattern HEADING =
            Pattern.compile(MARKS + "([제재]한 ?(사항|조건)|제약 ?(사항|조건)|(?i:constraints))" + MARKS);

    /** Older puzzles have their limits under one of these. */
    private static final Pattern OTHER_HEADING = Pattern.compile(MARKS + "(입력 ?형식|매개변수 설명|입력|Note)" + MARKS);

    private static final Pattern END = Pattern.compile(
            MARKS + "((입출력 ?예|예제|출력 ?형식|제한 ?시간|테스트 ?케이스 구성|Follow.?up|Example \\d|Note:|> ?출처|Seen this|Accepted).*|출력"
                    + MARKS + ")");

    /** The judge first runs some tests with narrower limits. Only those for speed reach the real ones. */
    private static final Pattern KIND_OF_TEST = Pattern.compile(MARKS + "(정확성|효율성) 테스트[^.]{0,16}");

    private static final Pattern SEVERAL_ANSWERS = Pattern.compile(
            "(?i)(return|answer|result|output)[^.]*\\bin any order|return any\\b|any of them|any (valid|such)[^.]* accepted"
                    + "|여러 ?(개|가지)[^.]*(아무|어느 것|임의)|순서(는|와|에) (상관|관계) ?없이[^.]*(return|리턴|반환)");

    /** {@code depth} is larger for a line that stands under another. */
    public record Line(String text, int depth) {}

    public static Statement of(String page) {
        List<String> lines =
                plainText(page).lines().filter(line -> !line.isBlank()).toList();
        int heading = Stream.of(HEADING, OTHER_HEADING)
                .flatMap(kind -> IntStream.range(0, lines.size())
                        .filter(i -> kind.matcher(lines.get(i)).matches())
                        .boxed())
                .findFirst()
                .orElse(lines.size());
        List<Line> limits = new ArrayList<>();
        boolean isNarrower = false;
        for (int i = heading + 1; i < lines.size() && !END.matcher(lines.get(i)).matches(); i++) {
            String line = lines.get(i);
            Matcher tests = KIND_OF_TEST.matcher(line);
            isNarrower = tests.matches() ? tests.group(1).equals("정확성") : isNarrower;
            String text =
                    line.strip().replaceFirst("^([-*•◦▪]\\s+|-{3,}$)", "").replaceFirst("(?<=\\S) [-_][-_ ]{2,}$", "");
            if (!isNarrower && !tests.matches() && !text.isEmpty()) {
                limits.add(new Line(
                        isHtml(page) ? text : withPowers(text),
                        line.length() - line.stripLeading().length()));
            }
        }
        return new Statement(
                lines.subList(0, heading).stream().map(String::strip).toList(), limits);
    }

    List<String> sentences() {
        return prose.stream()
                .flatMap(line -> Stream.of(line.split("(?<=\\.) ", -1)))
                .toList();
    }

    /** The sentences before the limits, without those that start a line of an example. */
    public Stream<String> description() {
        return sentences().stream().filter(sentence -> !sentence.matches("(Input|Output|Explanation).*"));
    }

    public boolean allowsSeveralAnswers() {
        return Stream.concat(prose.stream(), limits.stream().map(Line::text))
                .anyMatch(line -> SEVERAL_ANSWERS.matcher(line).find());
    }

    /** The page as a reader sees it, without its tables. An item of a list is indented by its depth. */
    static String plainText(String page) {
        if (!isHtml(page)) {
            return page.replaceAll("`|\\*\\*", "");
        }
        StringBuilder text = new StringBuilder();
        write(Jsoup.parse(page).body(), 0, text);
        return TextFile.plain(text.toString());
    }

    private static boolean isHtml(String page) {
        return page.contains("<li>") || page.contains("<p>");
    }

    private static void write(Node node, int depth, StringBuilder text) {
        if (node instanceof TextNode words) {
            text.append(depth > 0 ? words.text() : words.getWholeText());
        } else if (node instanceof Element element && !element.nameIs("table")) {
            int inner = depth + (element.nameIs("li") ? 1 : 0);
            boolean isLine = element.isBlock() || element.nameIs("br");
            text.append(
                    isLine
                            ? "\n" + " ".repeat(2 * inner)
                            : element.nameIs("sup") ? "^" : element.nameIs("sub") ? "_" : "");
            element.childNodes().forEach(child -> write(child, inner, text));
            text.append(element.isBlock() ? "\n" + " ".repeat(2 * depth) : "");
        }
    }

    /** A copy from LeetCode's page turns 10⁵ into 105, and 2³¹ into 231. Its real limits are hardly ever such numbers. */
    private static String withPowers(String line) {
        return line.contains("<=") && !line.matches(".*[가-힣^].*")
                ? line.replaceAll("(?<![\\w,.^])(10(?=([2-9]|1[0-8])(?![\\d,]))|2(?=3[012](?![\\d,])))", "$1^")
                : line;
    }
}
