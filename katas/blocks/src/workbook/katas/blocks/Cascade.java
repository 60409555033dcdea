package workbook.katas.blocks;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Boards whose squares pop one after another, for up to 200 rounds. Chance would never make one. */
final class Cascade {
    private Cascade() {}

    /**
     * Plays the game backwards, pushing squares into the columns to and fro across the board. Each square shifts half
     * of the one before it, and each crossing goes in one cell higher, which splits the squares of the last.
     */
    static List<String> rows(Random random, int m, int n) {
        List<StringBuilder> columns =
                Stream.generate(StringBuilder::new).limit(n).toList(); // from the bottom up
        int firstLetter = random.nextInt(22);
        boolean rightwards = random.nextBoolean();
        for (int height = 0; columns.get(1).length() + (n == 2 ? 2 : 4) <= m; height++, rightwards = !rightwards) {
            for (int step = 0; step < n - 1; step++) {
                int c = rightwards ? step : n - 2 - step;
                // No other square that could come to lie beside this one has its letter.
                String pair = Character.toString('A' + (firstLetter + c % 3 * 7 + height % 7) % 22)
                        .repeat(2);
                columns.get(c).insert(height, pair);
                columns.get(c + 1).insert(height, pair);
            }
        }
        return filledUp(
                IntStream.range(0, m).mapToObj(r -> row(columns, m - 1 - r)).toList());
    }

    /** Puts a letter in each empty cell, never the same as its neighbour's. */
    static List<String> filledUp(List<String> rows) {
        List<String> full = new ArrayList<>();
        for (String row : rows) {
            char[] blocks = row.toCharArray();
            for (int c = 0; c < blocks.length; c++) {
                blocks[c] = blocks[c] == Reference.EMPTY ? (char) ('Z' - c % 4) : blocks[c];
            }
            full.add(new String(blocks));
        }
        return full;
    }

    private static String row(List<StringBuilder> columns, int height) {
        StringBuilder row = new StringBuilder();
        columns.forEach(column -> row.append(height < column.length() ? column.charAt(height) : Reference.EMPTY));
        return row.toString();
    }
}
