package workbook.katas.blocks;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import workbook.picture.Figure.Look;
import workbook.picture.Grid;

/** Gives each letter one colour for a whole game. Letters that touch at any time get different colours, while six are enough. */
final class Tints {
    private static final List<Look> COLOURS =
            List.of(Look.TINT1, Look.TINT2, Look.TINT3, Look.TINT4, Look.TINT5, Look.PLAIN);

    private final Map<String, Set<String>> neighbours = new LinkedHashMap<>();
    private final Map<String, Look> chosen = new HashMap<>();

    Tints(List<Grid> boards) {
        boards.forEach(this::noteNeighbours);
        // The letters with the most neighbours have the least choice, so they choose first.
        neighbours.entrySet().stream()
                .sorted(Comparator.comparingInt(letter -> -letter.getValue().size()))
                .forEach(letter -> chosen.put(letter.getKey(), bestAmong(letter.getValue())));
    }

    /** A cell without a letter is faint. */
    Look of(String cell) {
        return chosen.getOrDefault(cell, Look.FAINT);
    }

    private void noteNeighbours(Grid board) {
        for (int r = 0; r < board.height(); r++) {
            for (int c = 0; c < board.width(); c++) {
                touch(board.cell(r, c), board.cell(Math.max(0, r - 1), c));
                touch(board.cell(r, c), board.cell(r, Math.max(0, c - 1)));
                touch(board.cell(r, c), board.cell(r, c));
            }
        }
    }

    private void touch(String one, String other) {
        if (Character.isLetter(one.charAt(0)) && Character.isLetter(other.charAt(0))) {
            neighbours.computeIfAbsent(one, added -> new HashSet<>()).add(other);
            neighbours.computeIfAbsent(other, added -> new HashSet<>()).add(one);
        }
    }

    private Look bestAmong(Set<String> others) {
        List<Look> near = others.stream().map(this::of).toList();
        return Collections.min(
                COLOURS,
                Comparator.<Look>comparingInt(colour -> Collections.frequency(near, colour))
                        .thenComparingInt(colour -> Collections.frequency(chosen.values(), colour)));
    }
}
