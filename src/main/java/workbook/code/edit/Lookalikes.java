package workbook.code.edit;

import com.sun.source.tree.NewClassTree;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.code.source.JavaFile.Range;

/** Knows which classes and members of the JDK are easy to mix up. */
final class Lookalikes {
    private static final List<List<String>> GROUPS = Stream.of(
                    "max min",
                    "MAX_VALUE MIN_VALUE",
                    "floor ceil round",
                    "peek poll pop",
                    "push add",
                    "put putIfAbsent",
                    "indexOf lastIndexOf",
                    "startsWith endsWith contains equals equalsIgnoreCase",
                    "toLowerCase toUpperCase",
                    "anyMatch allMatch noneMatch")
            .map(group -> List.of(group.split(" ")))
            .toList();

    private static final String OPPOSITES = "(?i)first|last|higher|lower|floor|ceiling|head|tail";

    private Lookalikes() {}

    static boolean areMixedUp(String one, String other) {
        return one.replaceFirst(OPPOSITES, "").equals(other.replaceFirst(OPPOSITES, ""))
                || GROUPS.stream().anyMatch(group -> group.contains(one) && group.contains(other));
    }

    /** A hash map or a hash set loses the order of its items. */
    static void collections(Node node, NewClassTree call, Consumer<SmallEdit> found) {
        Matcher name = Pattern.compile("(?:Hash|Tree|LinkedHash)(Map|Set)\\b")
                .matcher(node.child(call.getIdentifier()).text());
        if (name.lookingAt()) {
            int start = node.child(call.getIdentifier()).range().start();
            Stream.of("LinkedHash", "Tree")
                    .map(kind ->
                            (node.code().sources().get(node.file()).text().contains("java.util.*") ? "" : "java.util.")
                                    + kind
                                    + name.group(1))
                    .forEach(other -> found.accept(node.replace(3, new Range(start, start + name.end()), other)));
        }
    }
}
