package workbook.katas.blocks;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A board whose squares pop one after another, which chance would never make. It plays the game backwards: each new
 * square is pushed into two columns so that it splits the square before it.
 */
final class Cascade {
    private static final int TRIES = 30;

    private final Random random;
    private final int m;

    /** Each from the bottom up. */
    private final List<StringBuilder> columns;

    Cascade(Random random, int m, int n) {
        this.random = random;
        this.m = m;
        this.columns = Stream.generate(StringBuilder::new).limit(n).toList();
        // To and fro across the board, so that the columns fill evenly.
        int lap = Math.max(1, 2 * (n - 2));
        int start = random.nextInt(lap);
        for (int step = start; step < start + m * n / 4; step++) {
            pushSquare(Math.min(step % lap, lap - step % lap));
        }
    }

    List<String> rows() {
        return filledUp(IntStream.range(0, m).mapToObj(r -> row(m - 1 - r)).toList());
    }

    /** Puts a letter in each empty cell, never the same as its neighbour's. */
    static List<String> filledUp(List<String> rows) {
        List<String> full = new ArrayList<>();
        for (String row : rows) {
            char[] blocks = row.toCharArray();
            for (int c = 0; c < blocks.length; c++) {
                blocks[c] = blocks[c] == Solution.EMPTY ? (char) ('Z' - c % 4) : blocks[c];
            }
            full.add(new String(blocks));
        }
        return full;
    }

    private void pushSquare(int c) {
        StringBuilder left = columns.get(c);
        StringBuilder right = columns.get(c + 1);
        for (int tries = 0; tries < TRIES && Math.max(left.length(), right.length()) + 2 <= m; tries++) {
            int height = random.nextInt(Math.min(left.length(), right.length()) + 1);
            String pair = Character.toString('A' + random.nextInt(22)).repeat(2);
            left.insert(height, pair);
            right.insert(height, pair);
            if (squares() == 1) {
                return;
            }
            left.delete(height, height + 2);
            right.delete(height, height + 2);
        }
    }

    private int squares() {
        int squares = 0;
        for (int c = 1; c < columns.size(); c++) {
            StringBuilder left = columns.get(c - 1);
            StringBuilder right = columns.get(c);
            for (int h = 1; h < Math.min(left.length(), right.length()); h++) {
                char block = left.charAt(h);
                if (block == left.charAt(h - 1) && block == right.charAt(h) && block == right.charAt(h - 1)) {
                    squares++;
                }
            }
        }
        return squares;
    }

    private String row(int height) {
        StringBuilder row = new StringBuilder();
        columns.forEach(column -> row.append(height < column.length() ? column.charAt(height) : Solution.EMPTY));
        return row.toString();
    }
}
