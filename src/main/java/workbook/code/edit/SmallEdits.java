package workbook.code.edit;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.source.JavaFile.Range;
import workbook.code.source.Source;
import workbook.code.source.TypedTrees;

/** Lists the small edits of a solution: each in one place, and the same edit in several places. */
public final class SmallEdits {
    /** A longer solution has far more edits than there is time to try. */
    private static final int MOST_NODES = 10_000;

    /** The same edit is also tried in only some of its places, if it has no more than this. */
    private static final int FEW_PLACES = 5;

    private SmallEdits() {}

    private record Difference(int file, Range range, String text) {}

    /** The likeliest edits come first. Of those with the same result, the first is kept. */
    public static List<SmallEdit> of(TypedTrees code) {
        List<Node> nodes = nodes(code);
        List<SmallEdit> single = new ArrayList<>();
        ValueEdits values = new ValueEdits(nodes, single::add);
        for (Node node : nodes) {
            OperatorEdits.of(node, single::add);
            values.of(node);
            NameEdits.of(node, single::add);
            StatementEdits.of(node, nodes, single::add);
        }
        TypeEdits.of(nodes, single::add);
        List<SmallEdit> usable = usable(single, code);
        return inOrder(Stream.concat(usable.stream(), repeated(usable)), code);
    }

    static List<SmallEdit> usable(List<SmallEdit> edits, TypedTrees code) {
        return edits.stream()
                .filter(edit -> isInTheText(edit) && keepsTheLines(edit, code.sources()))
                .toList();
    }

    static List<SmallEdit> inOrder(Stream<SmallEdit> edits, TypedTrees code) {
        Set<List<Difference>> results = new HashSet<>(Set.of(List.of()));
        return edits.sorted(Comparator.comparingInt(SmallEdit::rank)
                        .thenComparingInt(edit -> edit.replacements().size()))
                .filter(edit -> results.add(differences(edit, code.sources())))
                .toList();
    }

    private static Stream<SmallEdit> repeated(List<SmallEdit> single) {
        Map<String, List<SmallEdit>> families = new LinkedHashMap<>();
        single.forEach(edit -> edit.families()
                .forEach(family -> families.computeIfAbsent(family, any -> new ArrayList<>())
                        .add(edit)));
        return families.values().stream().filter(family -> family.size() > 1).flatMap(SmallEdits::combinations);
    }

    /** Everywhere, in one method, in one line, in two places, in neighbouring lines, and in all places but one. */
    private static Stream<SmallEdit> combinations(List<SmallEdit> family) {
        int rank = family.stream().mapToInt(SmallEdit::rank).min().orElseThrow();
        List<Optional<SmallEdit>> found = new ArrayList<>();
        found.add(SmallEdit.together(rank + 1, family));
        for (Function<SmallEdit, Object> place : List.<Function<SmallEdit, Object>>of(
                edit -> edit.first().method(), edit -> edit.first().line())) {
            family.stream()
                    .collect(Collectors.groupingBy(place, LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .filter(some -> some.size() > 1)
                    .forEach(some -> found.add(SmallEdit.together(rank + 2, some)));
        }
        for (int i = 0; i < family.size(); i++) {
            int partners = family.size() <= FEW_PLACES ? FEW_PLACES : 2;
            for (int j = i + 1; j < Math.min(family.size(), i + partners); j++) {
                found.add(SmallEdit.together(rank + 3, List.of(family.get(i), family.get(j))));
            }
            for (int end = i + 3; end <= Math.min(family.size(), i + FEW_PLACES); end++) {
                if (family.get(end - 1).first().line() - family.get(i).first().line() <= FEW_PLACES) {
                    found.add(SmallEdit.together(rank + 3, family.subList(i, end)));
                }
            }
            if (family.size() > 3 && family.size() <= FEW_PLACES) {
                List<SmallEdit> others = new ArrayList<>(family);
                others.remove(i);
                found.add(SmallEdit.together(rank + 3, others));
            }
        }
        return found.stream().flatMap(Optional::stream);
    }

    /** What only prints, throws or belongs to {@code main} cannot change an answer, and is left out. */
    static List<Node> nodes(TypedTrees code) {
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < code.files().size(); i++) {
            int file = i;
            new TreePathScanner<@Nullable Void, @Nullable Void>() {
                @Override
                public @Nullable Void scan(@Nullable Tree tree, @Nullable Void nothing) {
                    if (tree == null || isIrrelevant(tree) || nodes.size() >= MOST_NODES) {
                        return null;
                    }
                    Node node = new Node(code, file, new TreePath(getCurrentPath(), tree));
                    if (node.isWritten()) {
                        nodes.add(node);
                    }
                    return super.scan(tree, null);
                }
            }.scan(new TreePath(code.files().get(file)), null);
        }
        return nodes;
    }

    private static boolean isIrrelevant(Tree tree) {
        return switch (tree.getKind()) {
            case PACKAGE, IMPORT, MODIFIERS, THROW, ASSERT -> true;
            case METHOD -> ((MethodTree) tree).getName().contentEquals("main");
            case EXPRESSION_STATEMENT -> tree.toString().matches("(?s)System\\.(out|err)\\..*");
            default -> false;
        };
    }

    private static boolean isInTheText(SmallEdit edit) {
        return edit.replacements().stream()
                .allMatch(each -> each.range().start() >= 0
                        && each.range().start() <= each.range().end());
    }

    private static boolean keepsTheLines(SmallEdit edit, List<Source> sources) {
        return edit.replacements().stream()
                .allMatch(each -> lineBreaks(each.text())
                        == lineBreaks(sources.get(each.file()).text(each.range())));
    }

    private static long lineBreaks(String text) {
        return text.chars().filter(letter -> letter == '\n').count();
    }

    /** Two edits may reach the same text from ranges of different sizes, so what they leave as it is is trimmed off. */
    private static List<Difference> differences(SmallEdit edit, List<Source> sources) {
        List<Difference> found = new ArrayList<>();
        for (SmallEdit.Replacement each : edit.replacements()) {
            String old = sources.get(each.file()).text(each.range());
            int head = Arrays.mismatch(old.toCharArray(), each.text().toCharArray());
            int tail = 0;
            while (head >= 0
                    && head + tail < Math.min(old.length(), each.text().length())
                    && old.charAt(old.length() - 1 - tail)
                            == each.text().charAt(each.text().length() - 1 - tail)) {
                tail++;
            }
            if (head >= 0) {
                found.add(new Difference(
                        each.file(),
                        new Range(each.range().start() + head, each.range().end() - tail),
                        each.text().substring(head, each.text().length() - tail)));
            }
        }
        return found;
    }
}
