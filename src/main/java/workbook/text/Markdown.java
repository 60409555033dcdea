package workbook.text;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.commonmark.node.Node;

/** Walks the tree that commonmark makes of a text. */
public final class Markdown {
    private Markdown() {}

    public static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }
}
