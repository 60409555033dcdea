package workbook.dice;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import workbook.text.Literal;

/**
 * The only source of chance for a kata's {@code Inputs.java}. The workbook records each roll, and shrinks a failing
 * input by running the generator again on simpler rolls. So every shrunk input is as legal as the generator makes it.
 *
 * <p>Every range includes both its ends. If a range is empty, the input is dropped and another is made.
 */
public final class Dice {
    /** A {@link #decimal} is a whole number of hundredths. */
    private static final double HUNDREDTHS = 100;

    private static final int TRIES_FOR_EACH_ITEM = 20;

    private final Roller roller;

    private final String name;

    Dice(Roller roller, String name) {
        this.roller = roller;
        this.name = name;
    }

    /**
     * The same dice, for a generator in which one line rolls for several things. Shrinking keeps the rolls of each name
     * apart. The name of a list's items has a bracket in it, as in {@code prices[i]}.
     */
    public Dice named(String other) {
        return new Dice(roller, other);
    }

    /** How many of something there are. It starts tiny, and grows to {@code most} as the hunt goes on. */
    public int length(int least, int most) {
        return (int) roller.roll(name, true, least, most);
    }

    /** Favours the ends, the values near 0, and the values that were rolled before. */
    public int number(int least, int most) {
        return (int) roller.roll(name, false, least, most);
    }

    public long number(long least, long most) {
        return roller.roll(name, false, least, most);
    }

    /** A number with two decimal places. */
    public double decimal(double least, double most) {
        return number(Math.round(least * HUNDREDTHS), Math.round(most * HUNDREDTHS)) / HUNDREDTHS;
    }

    public boolean flip() {
        return number(0, 1) == 1;
    }

    /** One of the options. Put the simplest first. */
    @SafeVarargs
    public final <T> T pick(T... options) {
        return options[number(0, options.length - 1)];
    }

    public int pick(int[] options) {
        return options[number(0, options.length - 1)];
    }

    /** One character of the alphabet. */
    public char letter(String alphabet) {
        return alphabet.charAt(number(0, alphabet.length() - 1));
    }

    public String text(int length, String alphabet) {
        StringBuilder text = new StringBuilder();
        while (text.length() < length) {
            text.append(letter(alphabet));
        }
        return text.toString();
    }

    public int[] numbers(int count, int least, int most) {
        return numbers(count, () -> number(least, most));
    }

    public int[] numbers(int count, IntSupplier number) {
        int[] numbers = new int[count];
        Arrays.setAll(numbers, i -> number.getAsInt());
        return numbers;
    }

    /** Numbers that never fall. */
    public int[] sorted(int count, int least, int most) {
        return IntStream.of(numbers(count, least, most)).sorted().toArray();
    }

    /** Numbers that all differ, in any order. */
    public int[] distinct(int count, int least, int most) {
        // A shuffle of the whole range, which stores only the places that have changed.
        Map<Integer, Integer> swapped = new HashMap<>();
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
            int first = least + i;
            int chosen = number(first, most);
            numbers[i] = swapped.getOrDefault(chosen, chosen);
            swapped.put(chosen, swapped.getOrDefault(first, first));
        }
        return numbers;
    }

    /** {@code count} of the items, in any order. No item is taken twice. */
    public int[] some(int count, int[] items) {
        return IntStream.of(distinct(count, 0, items.length - 1))
                .map(i -> items[i])
                .toArray();
    }

    public String[] some(int count, String[] items) {
        return IntStream.of(distinct(count, 0, items.length - 1))
                .mapToObj(i -> items[i])
                .toArray(String[]::new);
    }

    public int[][] grid(int rows, int columns, int least, int most) {
        return rows(rows, () -> numbers(columns, least, most));
    }

    public int[][] rows(int count, Supplier<int[]> row) {
        return list(count, row).toArray(int[][]::new);
    }

    /**
     * The edges of a connected graph on the nodes {@code first} to {@code last}, in any order and with the smaller node
     * first. No edge comes twice. With one edge fewer than nodes it is a tree, whose root is {@code first}.
     */
    public int[][] edges(int count, int first, int last) {
        long nodes = (long) last - first + 1;
        require(nodes - 1 <= count && count <= nodes * (nodes - 1) / 2);
        // The first edges join each node to a smaller one. The rest join any two.
        int[] joined = {first};
        List<int[]> edges = distinctList(count, () -> {
            int larger = joined[0] < last ? ++joined[0] : number(first + 1, last);
            return new int[] {number(first, larger - 1), larger};
        });
        return IntStream.of(distinct(count, 0, count - 1)).mapToObj(edges::get).toArray(int[][]::new);
    }

    public String[] words(int count, Supplier<String> word) {
        return list(count, word).toArray(String[]::new);
    }

    /** Words that all differ. */
    public String[] distinctWords(int count, Supplier<String> word) {
        return distinctList(count, word).toArray(String[]::new);
    }

    /** Writes each character of {@code pieces} over a different cell of the board, whose rows have one length. */
    public void place(String[] board, String pieces) {
        int width = board.length == 0 ? 0 : board[0].length();
        int[] cells = distinct(pieces.length(), 0, board.length * width - 1);
        for (int i = 0; i < cells.length; i++) {
            char[] row = board[cells[i] / width].toCharArray();
            row[cells[i] % width] = pieces.charAt(i);
            board[cells[i] / width] = new String(row);
        }
    }

    public <T> List<T> list(int count, Supplier<T> item) {
        List<T> items = new ArrayList<>();
        while (items.size() < count) {
            items.add(item.get());
        }
        return items;
    }

    /** Items that all differ. Arrays are compared by their contents. */
    public <T> List<T> distinctList(int count, Supplier<T> item) {
        Map<String, T> items = new LinkedHashMap<>();
        for (long tries = 0; items.size() < count; tries++) {
            require(tries < (long) TRIES_FOR_EACH_ITEM * count);
            T next = item.get();
            items.putIfAbsent(Literal.of(next), next);
        }
        return new ArrayList<>(items.values());
    }

    /** Drops this input unless the condition holds. Use it for what is rare, since each drop costs a new try. */
    public void require(boolean condition) {
        if (!condition) {
            throw new Dropped(message("kata.requireFails"));
        }
    }
}
