package workbook.check;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.cli.Workbook;
import workbook.code.source.Declaration;
import workbook.code.source.Source;
import workbook.kata.Kata;
import workbook.kata.parts.KnownMistakes;
import workbook.kata.parts.Mistake;

/** Faulty files: the known mistakes, and faults that the catalogue does not know. */
final class Faults {
    private Faults() {}

    record Planted(String kata, String name, List<String> replacements) {
        Planted(String kata, String name, String... replacements) {
            this(kata, name, List.of(replacements));
        }

        String source() {
            return Workbook.reference(kata, replacements.toArray(String[]::new));
        }

        @Override
        public String toString() {
            return kata + ": " + name;
        }
    }

    /** The first form of each mistake. */
    static List<Mistake> known(Kata kata) {
        Set<String> names = new HashSet<>();
        return Stream.concat(kata.mistakes().stream(), kata.otherMistakes().stream())
                .filter(mistake -> names.add(mistake.name()))
                .toList();
    }

    /** A file whose {@code solution} is the mistake's, which it finds among the child JVM's own classes. */
    static String making(Kata kata, Mistake mistake) {
        if (mistake.solver().program().isPresent()) {
            return wrongFile(mistake);
        }
        if (mistake.shows() == Mistake.Shows.AS_SLOWNESS) {
            return SlowSolutions.of(kata, mistake);
        }
        boolean isGraded = kata.mistakes().contains(mistake);
        Declaration solution = Declaration.of(kata.solution());
        return """
                class Solution {
                    %s throws Exception {
                        var create = ClassLoader.getSystemClassLoader().loadClass("%s").getDeclaredConstructor();
                        create.setAccessible(true);
                        Object mistake = ((java.util.List<?>) get(create.newInstance(), "%s")).get(%d);
                        Object solver = get(mistake, "solution");
                        var method = solver.getClass().getMethod("solution", %s.class);
                        method.setAccessible(true);
                        return (%s) method.invoke(solver, %s);
                    }

                    Object get(Object owner, String name) throws Exception {
                        var method = owner.getClass().getMethod(name);
                        method.setAccessible(true);
                        return method.invoke(owner);
                    }
                }
                """.formatted(
                solution,
                kata.parts().find(KnownMistakes.class).orElseThrow().getClass().getName(),
                isGraded ? "graded" : "others",
                (isGraded ? kata.mistakes() : kata.otherMistakes()).indexOf(mistake),
                String.join(".class, ", solution.parameterTypes()),
                solution.result(),
                String.join(", ", solution.parameterNames()));
    }

    /** The file in wrong/ as the class Solution, joined with the reference that it extends. */
    private static String wrongFile(Mistake mistake) {
        List<Source> sources = mistake.solver().program().orElseThrow().sources();
        String both = sources.stream().skip(1).map(Source::text).collect(Collectors.joining())
                + sources.get(0).text().replaceFirst("(?m)^class \\w+", "class Solution");
        both = both.replaceAll("package [\\w.]+; ?", "");
        return both.lines()
                .sorted(Comparator.comparing(line -> !line.startsWith("import ")))
                .collect(Collectors.joining("\n"));
    }

    static Stream<Planted> planted() {
        String has = "return 0 <= x && x < parts.length && 0 <= y && y < parts[x].length && parts[x][y];";
        String between = "has(beams, x - 1, y) && has(beams, x + 1, y)";
        String listed = "return parts.toArray(new int[0][]);";
        String stable = "if (!isStableAround(pillars, beams, x, y)) {";
        String change = "int change = skill[0] == ATTACK ? -skill[5] : skill[5];";
        String added = "board[r][c] + changes[r][c]";
        String skills = "for (int[] skill : skills) {";
        // spotless:off
        return Stream.of(
            new Planted("pillars", "blind to x = 100", has, has.replace("0 <= x", "0 <= x && x < 100")),
            new Planted("pillars", "blind to y = 100", has, has.replace("0 <= y", "0 <= y && y < 100")),
            new Planted("pillars", "blind to the corner (99, 100)", has, has.replace("0 <= y", "0 <= y && x + y < 199")),
            new Planted("pillars", "rows in a long, so y wraps at 64", has, has.replace("parts[x][y];", "(parts[x][y] || (y >= 64 && parts[x][y - 64]));")),
            new Planted("pillars", "keys 100x + y collide", has, has.replace("parts[x][y];", "(parts[x][y] || (y == 100 && x < 100 && parts[x + 1][0]));"), "has(pillars, nearX, nearY) &&", "nearY < 101 && has(pillars, nearX, nearY) &&"),
            new Planted("pillars", "the thousandth command is dropped", "command : build_frame", "command : java.util.Arrays.copyOf(build_frame, Math.min(999, build_frame.length))"),
            new Planted("pillars", "room for 512 parts", listed, "return parts.stream().limit(512).toArray(int[][]::new);"),
            new Planted("pillars", "room for 999 parts", listed, "return parts.stream().limit(999).toArray(int[][]::new);"),
            new Planted("pillars", "sorted by 10x + y", listed, "parts.sort(java.util.Comparator.comparingInt(p -> p[0] * 10 + p[1]));" + listed),
            new Planted("pillars", "sorted by 100x + y, then kind", listed, "parts.sort(java.util.Comparator.comparingInt(p -> (p[0] * 100 + p[1]) * 2 + p[2]));" + listed),
            new Planted("pillars", "no beam between beams on the top edge", between, "y < beams.length - 1 && " + between),
            new Planted("pillars", "a held beam needs a pillar within two joints", between, between + " && (has(pillars, x - 1, y - 1) || has(pillars, x + 2, y - 1) || has(pillars, x - 2, y - 1) || has(pillars, x + 3, y - 1))"),
            new Planted("pillars", "a held beam needs a pillar within twenty joints", between, between + " && java.util.stream.IntStream.range(x - 20, x + 21).anyMatch(at -> has(pillars, at, y - 1))"),
            new Planted("pillars", "a pillar on a beam holds it up", "boolean onPillar = has(pillars, x, y - 1) ||", "boolean onPillar = (has(pillars, x, y) && has(pillars, x + 1, y)) || has(pillars, x, y - 1) ||"),
            new Planted("pillars", "stops checking after 127 refusals", "class Solution {", "class Solution { int refused;", stable, "if (!isStableAround(pillars, beams, x, y) && refused++ < 127) {"),
            new Planted("buildings", "sums in a float", "sweepColumns(marks);", "sweepColumns(marks); float sum = 0; int exact = 0; for (int[] s : skills) if (s[1] + s[2] == 0) { sum += s[0] == 1 ? -s[5] : s[5]; exact += s[0] == 1 ? -s[5] : s[5]; } marks[0][0] += (int) sum - exact;"),
            new Planted("buildings", "changes in 24 bits", added, "board[r][c] + (changes[r][c] << 8 >> 8)"),
            new Planted("buildings", "a floor at minus a million", "marks[top][left] += change;", "marks[top][left] = Math.max(-1_000_000, marks[top][left] + change);"),
            new Planted("buildings", "the count in a char", "return standing;", "return (char) standing;"),
            new Planted("buildings", "the last of 250,000 skills is dropped", skills, "for (int[] skill : java.util.Arrays.copyOf(skills, Math.min(249_999, skills.length))) {"),
            new Planted("buildings", "row 999 is never swept", "r < marks.length; r++", "r < Math.min(999, marks.length); r++"),
            new Planted("buildings", "column 999 is never swept", "c < row.length; c++", "c < Math.min(999, row.length); c++"),
            new Planted("buildings", "the far corner of the largest board is skipped", added, "board[r][c] + (r + c == 1998 ? 0 : changes[r][c])"),
            new Planted("buildings", "all million standing is taken for none", "return standing;", "return standing % 1_000_000;"),
            new Planted("buildings", "durability 1000 is read as 999", added, "Math.min(999, board[r][c]) + changes[r][c]"),
            new Planted("buildings", "a repeated skill counts once", skills, "var seen = new java.util.HashSet<String>();" + skills + "if (!seen.add(java.util.Arrays.toString(skill))) continue;"),
            new Planted("buildings", "a heal of 500 is dropped", change, "int change = skill[0] == ATTACK ? -skill[5] : skill[5] % 500;"),
            new Planted("advert", "room for 99 hours", "int length = toSeconds(play_time);", "int length = toSeconds(play_time); int[] room = new int[99 * 3600 + 1]; room[length]++;"),
            new Planted("advert", "viewers in a short", "marks[second] += marks[second - 1];", "marks[second] = (short) (marks[second] + marks[second - 1]);"),
            new Planted("advert", "totals in a float", "long gain = 0;", "float gain = Arrays.stream(viewers, 0, length).asLongStream().sum();", "long bestGain = 0;", "float bestGain = gain;"),
            new Planted("advert", "totals in an int, with a second too many", "long gain = 0;", "int gain = Arrays.stream(viewers, 0, Math.min(length + 1, viewers.length)).sum();", "long bestGain = 0;", "int bestGain = gain;"),
            new Planted("advert", "the last of 300,000 logs is dropped", "log : logs", "log : Arrays.copyOf(logs, Math.min(299_999, logs.length))"),
            new Planted("advert", "a repeated log counts once", "log : logs", "log : new java.util.HashSet<>(Arrays.asList(logs))"),
            new Planted("sequence", "sums in a float", "sums[i] + sequence[i];", "(int) ((float) sums[i] + sequence[i]);"),
            new Planted("sequence", "the best starts 999,000 long", "{0, sequence.length}", "{0, 999_000}"),
            new Planted("sequence", "blind to the millionth value", "last < sequence.length;", "last < Math.min(999_999, sequence.length);"),
            new Planted("sequence", "sums compared as Integers", "sumOfRun(sums, first, last) == k", "(Object) sumOfRun(sums, first, last) == (Object) k"),
            new Planted("blocks", "at most 100 rounds", "while (true) {", "for (int round = 0; ; round++) {", "popped == 0", "popped == 0 || round == 100"),
            new Planted("blocks", "a round's count in a byte", "total += popped;", "total += popped & 255;"),
            new Planted("blocks", "no square in the far corner of the largest board", "if (isSquare(cells, r, c)) {", "if (r + c < 56 && isSquare(cells, r, c)) {"),
            new Planted("blocks", "a block falls at most 20 cells", "cells[landing][c] = block;", "landing = Math.min(landing, r + 20); cells[landing][c] = block;"),
            new Planted("blocks", "column 29 never falls", "c < cells[0].length; c++", "c < Math.min(29, cells[0].length); c++"),
            new Planted("blocks", "letters in four bits, so A is Q", "board[r].toCharArray()", "board[r].replace('Q', 'A').toCharArray()"),
            new Planted("blocks", "a square is told by its sum", "letter == cells[r][c + 1] && letter == cells[r + 1][c]", "2 * letter == cells[r][c + 1] + cells[r + 1][c]"));
        // spotless:on
    }
}
