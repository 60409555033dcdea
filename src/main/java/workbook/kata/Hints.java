package workbook.kata;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import workbook.text.Markdown;

/**
 * A kata's {@code hints.md}. A heading holds the tags of one or more rules, and then, as code, the reference's method
 * for them. The numbered list under the heading holds the hints. A bullet under a hint says the same for a learner
 * who has deleted a method that the hint names.
 */
public final class Hints {
    private static final int CODE_INDENT = 3;
    private static final Pattern WORD = Pattern.compile("\\w+");

    private final Map<String, List<List<String>>> tiers = new HashMap<>();
    private final Map<String, String> methods = new HashMap<>();

    Hints(String markdown) {
        for (Node block : Markdown.children(Parser.builder().build().parse(markdown))) {
            if (block instanceof Heading && block.getNext() instanceof OrderedList list) {
                add(block, Markdown.children(list).stream().map(Hints::wordings).toList());
            }
        }
    }

    public static Hints of(Kata kata) {
        return new Hints(kata.files().hints());
    }

    /**
     * The hints for a rule, from a question to the code. The list is empty if no heading has the tag.
     *
     * @param deleted the starter's methods that the learner's file does not have. No hint mentions one of them.
     */
    public List<String> tiers(String tag, Set<String> deleted) {
        return tiers.getOrDefault(tag, List.of()).stream()
                .flatMap(wordings -> wordings.stream()
                        .filter(hint -> WORD.matcher(hint)
                                .results()
                                .map(MatchResult::group)
                                .noneMatch(deleted::contains))
                        .limit(1))
                .toList();
    }

    /** The starter's methods that this source neither declares nor calls. */
    public static Set<String> methodsMissing(Kata kata, String source) {
        return Stream.of(kata.methods().getMethods())
                .map(Method::getName)
                .filter(name -> !Pattern.compile("\\b" + name + "\\s*\\(")
                        .matcher(source)
                        .find())
                .collect(Collectors.toSet());
    }

    /** The tags that the headings name. */
    public Set<String> tags() {
        return new TreeSet<>(tiers.keySet());
    }

    /** The other tags in the heading of this one. */
    public List<String> sharedWith(String tag) {
        return tags().stream()
                .filter(other -> !other.equals(tag) && Objects.equals(tiers.get(other), tiers.get(tag)))
                .toList();
    }

    public Optional<String> method(String tag) {
        return Optional.ofNullable(methods.get(tag));
    }

    private void add(Node heading, List<List<String>> hints) {
        for (Node part : Markdown.children(heading)) {
            if (part instanceof Text tags && !tags.getLiteral().isBlank()) {
                for (String tag : tags.getLiteral().strip().split(" +", -1)) {
                    tiers.put(tag, hints);
                    if (part.getNext() instanceof Code method) {
                        methods.put(tag, method.getLiteral());
                    }
                }
            }
        }
    }

    private static List<String> wordings(Node item) {
        Stream<Node> others = item.getLastChild() instanceof BulletList bullets
                ? Markdown.children(bullets).stream()
                : Stream.empty();
        return Stream.concat(Stream.of(item), others).map(Hints::tier).toList();
    }

    /** A paragraph becomes one line, for the screen to break. Fenced code keeps its own lines. */
    private static String tier(Node item) {
        return Markdown.children(item).stream()
                .filter(part -> !(part instanceof BulletList))
                .map(Hints::text)
                .collect(Collectors.joining("\n"));
    }

    private static String text(Node node) {
        if (node instanceof FencedCodeBlock code) {
            return code.getLiteral().indent(CODE_INDENT).stripTrailing();
        }
        if (node instanceof Code code) {
            return "`" + code.getLiteral() + "`";
        }
        if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            return " ";
        }
        return node instanceof Text text
                ? text.getLiteral()
                : Markdown.children(node).stream().map(Hints::text).collect(Collectors.joining());
    }
}
