package workbook.code.edit;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import workbook.code.source.JavaFile.Range;
import workbook.code.source.TypedTrees;

/** One node of a solution's syntax tree, with its text and its type. {@code file} is the index of its source. */
record Node(TypedTrees code, int file, TreePath path) {
    Tree tree() {
        return path.getLeaf();
    }

    Node child(Tree child) {
        return new Node(code, file, new TreePath(path, child));
    }

    Node parent() {
        return new Node(code, file, path.getParentPath());
    }

    /** This node, and then those around it. */
    Stream<Node> outwards() {
        return Stream.iterate(this, node -> node.path.getParentPath() != null, Node::parent);
    }

    Range range() {
        SourcePositions positions = code.trees().getSourcePositions();
        return new Range((int) positions.getStartPosition(path.getCompilationUnit(), tree()), (int)
                positions.getEndPosition(path.getCompilationUnit(), tree()));
    }

    /** What the compiler has made up has no text. */
    boolean isWritten() {
        return range().start() >= 0 && !range().isEmpty();
    }

    String text() {
        return text(range());
    }

    /** It is empty for a part that the compiler has made up, such as the "new Cost" in the enum constant {@code HIT(1)}. */
    String text(Range range) {
        return range.start() < 0 || range.isEmpty()
                ? ""
                : code.sources().get(file).text(range);
    }

    TypeMirror type() {
        return Objects.requireNonNullElse(
                code.trees().getTypeMirror(path), code.types().getNoType(TypeKind.NONE));
    }

    /** Whether its type is one of these, boxed or not. */
    boolean is(TypeKind... kinds) {
        String name = type().toString();
        TypeKind kind = name.equals("java.lang.Integer")
                ? TypeKind.INT
                : name.equals("java.lang.Long") ? TypeKind.LONG : type().getKind();
        return List.of(kinds).contains(kind);
    }

    boolean isNumber() {
        return is(TypeKind.INT, TypeKind.LONG, TypeKind.DOUBLE, TypeKind.FLOAT, TypeKind.CHAR);
    }

    boolean hasTypeOf(Node other) {
        return type().getKind().isPrimitive()
                ? type().getKind() == other.type().getKind()
                : code.types().isSameType(type(), other.type());
    }

    Optional<Element> element() {
        return Optional.ofNullable(code.trees().getElement(path));
    }

    /** Whether it is assigned to, or counted up or down. */
    boolean isTarget() {
        Tree parent = parent().tree();
        return (parent instanceof AssignmentTree plain && plain.getVariable().equals(tree()))
                || (parent instanceof CompoundAssignmentTree compound
                        && compound.getVariable().equals(tree()))
                || parent.getKind().name().endsWith("CREMENT");
    }

    /** Its text, in parentheses unless it binds tighter than any operator. */
    String asOperand() {
        boolean loose = tree() instanceof BinaryTree
                || tree() instanceof ConditionalExpressionTree
                || tree() instanceof AssignmentTree
                || tree() instanceof InstanceOfTree;
        return loose ? "(" + text() + ")" : text();
    }

    /** What stands between two of its children. */
    Range between(Tree left, Tree right) {
        int start = child(left).range().end();
        return new Range(start, child(right).range().start());
    }

    /** Replaces the whole node. */
    SmallEdit becomes(int rank, String text) {
        return replace(rank, range(), text);
    }

    /** Replaces a part of the node. */
    SmallEdit replace(int rank, Range part, String text) {
        String method = outwards()
                .flatMap(node -> node.tree() instanceof MethodTree around
                        ? Stream.of(
                                around.getReturnType() == null
                                        ? ((ClassTree) node.parent().tree()).getSimpleName()
                                        : around.getName())
                        : Stream.empty())
                .findFirst()
                .map(Object::toString)
                .orElse("");
        int line = (int) path.getCompilationUnit().getLineMap().getLineNumber(Math.max(0, part.start()));
        String family = (text() + "/" + text(part) + "/" + text).replace(" ", "");
        return new SmallEdit(
                rank, List.of(new SmallEdit.Replacement(file, line, method, range(), part, text)), List.of(family));
    }

    /** Lets two of the node's children change places. */
    SmallEdit swap(int rank, Tree left, Tree right) {
        Range one = child(left).range();
        Range other = child(right).range();
        return replace(rank, new Range(one.start(), other.end()), text(other) + text(between(left, right)) + text(one));
    }
}
