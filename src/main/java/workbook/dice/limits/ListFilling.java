package workbook.dice.limits;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import workbook.dice.Dice;
import workbook.dice.limits.Term.Measure;
import workbook.text.PlainTypes;

/** Fills one array, with the limits that concern several of its items at once: duplicates, order, sums and edges. */
final class ListFilling {
    /** After so many duplicates in a row, the array ends early. It is then dropped, unless it may be that short. */
    private static final int MOST_DUPLICATES = 40;

    private final Filling filling;
    private final Part list;
    private final Rules rules;
    private final Together together;
    private final boolean isRow;
    private final List<Set<Object>> seen = new ArrayList<>();
    private long total;

    ListFilling(Filling filling, Part list) {
        this.filling = filling;
        this.list = list;
        this.rules = filling.plan.rulesOf(list);
        this.together = filling.plan.togetherIn(list);
        this.isRow = !list.indexes().isEmpty();
        together.keys().forEach(any -> seen.add(new HashSet<>()));
    }

    Object make(int length) {
        Object array = Array.newInstance(list.type().getComponentType(), length);
        if (isRow) {
            ((Object[]) requireNonNull(filling.input[list.parameter()]))[filling.row] = array;
        } else {
            filling.input[list.parameter()] = array;
        }
        Optional<int[]> numbers = allAtOnce(length);
        return numbers.isPresent() ? ordered(numbers.get(), length) : ordered(array, fill(array, length));
    }

    /** Rolling until a number is new would take long where nearly all of a range is used. */
    private Optional<int[]> allAtOnce(int length) {
        if (list.type() != int[].class
                || rules.items().size() > 1
                || together.sum().isPresent()
                || together.isMirrored()
                || together.graph().isPresent()) {
            return Optional.empty();
        }
        if (together.keys().isEmpty()) {
            return filling.freeNumbers(rules.itemAt(0, length, -1), length);
        }
        Rules item = filling.plan.rulesOf(rules.itemAt(0, length, -1));
        Range range = filling.range(item);
        if (!item.isPlain() || range.least() < Integer.MIN_VALUE || range.most() > Integer.MAX_VALUE) {
            return Optional.empty();
        }
        Dice named = filling.dice.named(item.measure().part().text());
        return Optional.of(named.distinct(length, (int) range.least(), (int) range.most()));
    }

    /** Returns how many items it could make. */
    private int fill(Object array, int length) {
        int duplicates = 0;
        int index = 0;
        while (index < length && duplicates < MOST_DUPLICATES) {
            filling.row = isRow ? filling.row : index;
            filling.column = isRow ? index : -1;
            Object item = item(index, length);
            boolean isNew = isNew(item);
            if (isNew) {
                set(array, index++, item);
                total += together.sum().isPresent() ? Measure.measured(item).least() : 0;
            }
            duplicates = isNew ? 0 : duplicates + 1;
        }
        return index;
    }

    private Object item(int index, int length) {
        if (isRow && together.isMirrored() && index < filling.row) {
            Object above = ((Object[]) requireNonNull(filling.input[list.parameter()]))[index];
            return Array.get(above, filling.row);
        }
        Part part = rules.itemAt(index, length, isRow ? filling.row : -1);
        Range room = together.sum()
                .map(sum -> roomUnder(sum, part, length - index - 1))
                .orElse(Range.ANY);
        if (isRow && index < 2 && together.graph().filter(Graph::isConnected).isPresent()) {
            room = endOfJoiningEdge(together.graph().get(), index);
        }
        return filling.value(part, room);
    }

    /** What the item can be, so that the later ones can still make the sum. */
    private Range roomUnder(Measure sum, Part item, int later) {
        return filling.settled(sum)
                .minus(Range.of(total))
                .minus(filling.settled(Measure.of(item)).times(Range.of(later)));
    }

    /** The first edges join each node to a smaller one. */
    private Range endOfJoiningEdge(Graph graph, int column) {
        long first = filling.settled(graph.end(0)).least();
        long joined = first + filling.row + 1;
        if (joined > filling.settled(graph.end(1)).most()) {
            return Range.ANY;
        }
        return column == 0 ? new Range(first, joined - 1) : Range.of(joined);
    }

    private boolean isNew(Object item) {
        for (int i = 0; i < seen.size(); i++) {
            if (seen.get(i).contains(together.keys().get(i).apply(item))) {
                return false;
            }
        }
        for (int i = 0; i < seen.size(); i++) {
            seen.get(i).add(together.keys().get(i).apply(item));
        }
        return true;
    }

    private Object ordered(Object array, int length) {
        boolean isShuffled =
                !isRow && together.graph().filter(Graph::isConnected).isPresent();
        if (together.order().isEmpty() && !isShuffled && length == Array.getLength(array)) {
            return array;
        }
        if (array instanceof int[] numbers && length == numbers.length && !isShuffled) {
            Arrays.sort(numbers); // this leaves the sort below nothing to do, but for turning them round
        }
        List<Object> items = new ArrayList<>(PlainTypes.items(array).subList(0, length));
        together.order().ifPresent(items::sort);
        int[] places = isShuffled && together.order().isEmpty()
                ? filling.dice.named(list + "[order]").distinct(length, 0, length - 1)
                : IntStream.range(0, length).toArray();
        Object ordered = Array.newInstance(list.type().getComponentType(), length);
        for (int i = 0; i < length; i++) {
            set(ordered, i, items.get(places[i]));
        }
        return ordered;
    }

    private static void set(Object array, int index, Object item) {
        if (array instanceof int[] numbers) {
            numbers[index] = (int) item;
        } else if (array instanceof Object[] items) {
            items[index] = item;
        } else {
            Array.set(array, index, item);
        }
    }
}
