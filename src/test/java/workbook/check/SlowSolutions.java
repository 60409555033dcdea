package workbook.check;

import workbook.cli.Workbook;
import workbook.kata.Kata;
import workbook.kata.parts.Mistake;

/** The slow mistakes as a learner would write them. Steps are counted only in the file itself, so these cannot call ours. */
final class SlowSolutions {
    private SlowSolutions() {}

    static String of(Kata kata, Mistake mistake) {
        // spotless:off
        String[] replacements = switch (kata.id() + " " + mistake.name()) {
            case "advert plain-loops" -> new String[] {
                "marks[start]++;", "for (int t = start; t < end; t++) marks[t]++;", "marks[end]--;", "", "sweepMarks(marks);", ""};
            case "advert adds-up-again" -> new String[] {
                "long bestGain = 0;", "long bestGain = Arrays.stream(viewers, 0, length).asLongStream().sum();",
                "gain += viewers[start + length - 1] - viewers[start - 1];", "gain = Arrays.stream(viewers, start, start + length).asLongStream().sum();"};
            case "buildings plain-loops" -> new String[] {
                "markCorners(marks, skill);", "for (int r = skill[1]; r <= skill[3]; r++) for (int c = skill[2]; c <= skill[4]; c++) marks[r][c] += (2 * skill[0] - 3) * skill[5];",
                "sweepRows(marks);", "", "sweepColumns(marks);", ""};
            case "buildings asks-every-skill" -> new String[] {
                "markCorners(marks, skill);", "for (int r = 0; r < board.length; r++) for (int c = 0; c < board[0].length; c++) if (skill[1] <= r && r <= skill[3] && skill[2] <= c && c <= skill[4]) marks[r][c] += (2 * skill[0] - 3) * skill[5];",
                "sweepRows(marks);", "", "sweepColumns(marks);", ""};
            case "sequence first-goes-back" -> new String[] {"firstThatFits(sums, first, last, k);", "firstThatFits(sums, 0, last, k);"};
            case "sequence adds-up-again" -> new String[] {
                "return sums[last + 1] - sums[first];", "int sum = 0; for (int i = first; i <= last; i++) sum += sums[i + 1] - sums[i]; return sum;"};
            case "blocks searches-every-path" -> new String[] {
                "if (isSquare(cells, r, c)) {", "if (paths(cells, r, c) > 0) {",
                "class Solution {", "class Solution { double paths(char[][] cells, int r, int c) { return r + 1 < cells.length && c + 1 < cells[0].length && isSquare(cells, r, c) ? 1 + paths(cells, r + 1, c) + paths(cells, r, c + 1) : 0; }"};
            default -> throw new IllegalArgumentException("Write a file for the slow mistake " + mistake.name());
        };
        // spotless:on
        return Workbook.reference(kata.id(), replacements);
    }
}
