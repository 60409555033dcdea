package workbook.dice.limits;

import static workbook.text.Messages.message;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import workbook.text.Literal;

/** One line of a puzzle's limits. Its text is the notation in which users read and write it. */
public sealed interface Limit
        permits Chain,
                Format,
                Graph,
                Limit.Letters,
                Limit.OneOf,
                Limit.From,
                Limit.Distinct,
                Limit.Sorted,
                Limit.Has,
                Limit.Symmetric {
    /** What it is about. */
    Part part();

    boolean holds(Object[] input);

    /** The part is a text, or a single character. */
    record Letters(Part part, Alphabet alphabet) implements Limit {
        @Override
        public boolean holds(Object[] input) {
            return part.valuesIn(input).allMatch(text -> alphabet.spells(text.toString()));
        }

        @Override
        public String toString() {
            return message("limits.letters", part, alphabet);
        }
    }

    /** The options have the part's own type. */
    record OneOf(Part part, List<Object> options) implements Limit {
        @Override
        public boolean holds(Object[] input) {
            return part.valuesIn(input).allMatch(new HashSet<>(options)::contains);
        }

        @Override
        public String toString() {
            return message("limits.oneOf", part, listed(options));
        }
    }

    /** Each value of the part is one of the values of {@code source}. */
    record From(Part part, Part source) implements Limit {
        @Override
        public boolean holds(Object[] input) {
            return part.valuesIn(input).allMatch(source.valuesIn(input).collect(Collectors.toSet())::contains);
        }

        @Override
        public String toString() {
            return message("limits.from", part, listOf(source));
        }
    }

    /** The part stands for the items that differ. */
    record Distinct(Part part) implements Limit {
        @Override
        public boolean holds(Object[] input) {
            return part.listsIn(input).allMatch(items -> {
                Set<Object> seen = new HashSet<>();
                return items.stream().allMatch(item -> seen.add(key(item)));
            });
        }

        /** Arrays are compared by their contents. */
        static Object key(Object item) {
            return item.getClass().isArray() ? Literal.of(item) : item;
        }

        @Override
        public String toString() {
            return message("limits.distinct", listOf(part));
        }
    }

    /** The part stands for the items that are in order. They are numbers, characters or texts. */
    record Sorted(Part part, boolean falling) implements Limit {
        @Override
        public boolean holds(Object[] input) {
            return part.listsIn(input)
                    .allMatch(items -> IntStream.range(1, items.size())
                            .allMatch(i -> compare(items.get(i - 1), items.get(i)) <= 0));
        }

        @SuppressWarnings("unchecked") // all items have one type, and each plain type is comparable
        int compare(Object one, Object other) {
            return (falling ? -1 : 1) * ((Comparable<Object>) one).compareTo(other);
        }

        @Override
        public String toString() {
            return message(falling ? "limits.falling" : "limits.rising", listOf(part));
        }
    }

    /** Each of the {@code pieces} stands somewhere in the part. In texts they are characters. */
    record Has(Part part, List<Object> pieces, boolean justOnce) implements Limit {
        @Override
        public boolean holds(Object[] input) {
            Part cell = part.leaf().isText() ? part.leaf().item() : part.leaf();
            return pieces.stream()
                    .mapToLong(
                            piece -> cell.valuesIn(input).filter(piece::equals).count())
                    .allMatch(count -> justOnce ? count == 1 : count > 0);
        }

        @Override
        public String toString() {
            return message(justOnce ? "limits.hasOnce" : "limits.has", part, listed(pieces));
        }
    }

    record Symmetric(Part part) implements Limit {
        @Override
        public boolean holds(Object[] input) {
            Part cell = part.item().item();
            int side = Part.lengthOf(input[part.parameter()]);
            return part.item().valuesIn(input).allMatch(row -> Part.lengthOf(row) == side)
                    && IntStream.range(0, side)
                            .allMatch(i -> IntStream.range(0, i)
                                    .allMatch(
                                            j -> Objects.equals(cell.valueIn(input, i, j), cell.valueIn(input, j, i))));
        }

        @Override
        public String toString() {
            return message("limits.symmetric", part);
        }
    }

    private static String listed(List<Object> values) {
        return values.stream().map(Literal::of).collect(Collectors.joining(", "));
    }

    /** The name of the list that these items make: {@code a} for {@code a[i]}, and a column for {@code a[i][0]}. */
    private static String listOf(Part items) {
        int last = items.indexes().get(items.indexes().size() - 1);
        String list = items.text().substring(0, items.text().lastIndexOf('['));
        return last == Part.EACH ? list : message("limits.column", last, list.substring(0, list.lastIndexOf('[')));
    }
}
