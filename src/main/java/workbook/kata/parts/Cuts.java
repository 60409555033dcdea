package workbook.kata.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.picture.Span;

/** The moves from which each kata makes its {@link Cases#simpler} inputs. */
public final class Cuts {
    /** A longer list loses no pieces finer than this many to the whole, or shrinking it would never end. */
    private static final int MOST_PIECES = 1_024;

    private Cuts() {}

    /** An input for each piece that could be cut from a list: its halves, its quarters, and so on to single items. */
    public static Stream<Supplier<Object[]>> pieces(int length, Function<Span, Object[]> without) {
        return IntStream.iterate(length / 2, size -> size > 0 && length / size <= MOST_PIECES, Cuts::finer)
                .boxed()
                .flatMap(size -> IntStream.iterate(0, first -> first < length, first -> first + size)
                        .mapToObj(first -> new Span(first, Math.min(length, first + size) - 1)))
                .map(piece -> () -> without.apply(piece));
    }

    /** An input for each amount to take off a number: {@code most}, half of it, and so on to 1. */
    public static Stream<Supplier<Object[]>> amounts(int most, Function<Integer, Object[]> lessBy) {
        return IntStream.iterate(most, amount -> amount > 0, amount -> amount / 2)
                .mapToObj(amount -> () -> lessBy.apply(amount));
    }

    /** The moves for each item of a list, unless it is still too long for such detail to pay. */
    public static Stream<Supplier<Object[]>> each(int length, Function<Integer, Stream<Supplier<Object[]>>> moves) {
        return IntStream.range(0, length <= MOST_PIECES ? length : 0).boxed().flatMap(moves);
    }

    @SafeVarargs
    public static Stream<Supplier<Object[]>> inOrder(Stream<Supplier<Object[]>>... moves) {
        Stream<Supplier<Object[]>> all = Stream.empty();
        for (Stream<Supplier<Object[]>> move : moves) {
            all = Stream.concat(all, move);
        }
        return all;
    }

    /** One move from each in turn, so that the fine cuts of one do not hold up the bold cuts of the next. */
    @SafeVarargs
    public static Stream<Supplier<Object[]>> inTurn(Stream<Supplier<Object[]>>... moves) {
        List<List<Supplier<Object[]>>> lists = new ArrayList<>();
        for (Stream<Supplier<Object[]>> move : moves) {
            lists.add(move.toList());
        }
        return IntStream.range(0, lists.stream().mapToInt(List::size).max().orElse(0))
                .boxed()
                .flatMap(i -> lists.stream().filter(list -> i < list.size()).map(list -> list.get(i)));
    }

    public static <T> T[] without(T[] items, Span piece) {
        T[] rest = Arrays.copyOf(items, items.length - piece.length());
        System.arraycopy(items, piece.last() + 1, rest, piece.first(), rest.length - piece.first());
        return rest;
    }

    public static int[] without(int[] items, Span piece) {
        return IntStream.range(0, items.length)
                .filter(i -> !piece.holds(i))
                .map(i -> items[i])
                .toArray();
    }

    /** Pairs are never skipped: many things only come out two at a time. */
    private static int finer(int size) {
        return size == 3 ? 2 : size / 2;
    }
}
