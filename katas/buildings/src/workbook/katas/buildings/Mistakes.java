package workbook.katas.buildings;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.kata.parts.KnownMistakes;
import workbook.kata.parts.Mistake;
import workbook.kata.parts.Mistake.Shows;

/** The known ways to get this kata wrong, in the order of its rules. */
final class Mistakes implements KnownMistakes {
    // spotless:off
    static final Mistake PLAIN_LOOPS = new Mistake("plain-loops", "@both-sweeps",
            "visits every building of every skill", Shows.AS_SLOWNESS,
            new CellByCell((start, now, change) -> now + change));

    static final List<Mistake> ALL = List.of(
        new Mistake("zero-stands", "@stands-at-one",
                "counts a building at durability 0 as standing", new StandingFrom(0)),
        new Mistake("one-falls", "@stands-at-one",
                "counts a building at durability 1 as destroyed", new StandingFrom(2)),
        new Mistake("heal-attacks", "@heal-protects",
                "treats a heal as an attack",
                new Misreading(s -> new int[] {Reference.ATTACK, s[1], s[2], s[3], s[4], s[5]})),
        new Mistake("heal-is-capped", "@heal-protects",
                "never heals a building above its first durability",
                new CellByCell((start, now, change) -> Math.min(start, now + change))),
        new Mistake("stops-at-zero", "@final-value",
                "never lets durability fall below 0",
                new CellByCell((start, now, change) -> Math.max(0, now + change))),
        new Mistake("destroyed-for-good", "@final-value",
                "never heals a building once it is destroyed",
                new CellByCell((start, now, change) -> now <= 0 ? now : now + change)),
        new Mistake("last-row-left-out", "@reach",
                "leaves out the last row of each rectangle",
                new Misreading(s -> new int[] {s[0], s[1], s[2], s[3] - 1, s[4], s[5]})),
        new Mistake("last-column-left-out", "@reach",
                "leaves out the last column of each rectangle",
                new Misreading(s -> new int[] {s[0], s[1], s[2], s[3], s[4] - 1, s[5]})),
        new Mistake("fields-out-of-order", "@rows-and-columns",
                "reads a skill's corners as r1, r2, c1, c2",
                new Misreading(s -> new int[] {s[0], s[1], s[3], s[2], s[4], s[5]})),
        new Mistake("column-before-row", "@rows-and-columns",
                "reads each corner as a column and then a row",
                new Misreading(s -> new int[] {s[0], s[2], s[1], s[4], s[3], s[5]})),
        new Mistake("sides-swapped", "@rows-and-columns",
                "sweeps down only as many rows as the board has columns", new Reference() {
            @Override void sweepColumns(int[][] marks) {
                super.sweepColumns(Arrays.copyOf(marks, Math.min(marks.length, marks[0].length - 1)));
            }
        }),
        new Mistake("three-corners", "@four-corners",
                "leaves out the fourth mark, below and to the right of a rectangle", new Reference() {
            @Override void markCorners(int[][] marks, int[] skill) {
                int fourth = marks[skill[3] + 1][skill[4] + 1];
                super.markCorners(marks, skill);
                marks[skill[3] + 1][skill[4] + 1] = fourth;
            }
        }),
        new Mistake("no-spare-marks", "@spare-marks",
                "has no room for the marks past the board, and crashes", new Reference() {
            @Override void markCorners(int[][] marks, int[] skill) {
                Objects.checkIndex(skill[3] + 1, marks.length - 1);
                Objects.checkIndex(skill[4] + 1, marks[0].length - 1);
                super.markCorners(marks, skill);
            }
        }),
        new Mistake("marks-overwrite", "@marks-add-up",
                "writes each mark over the one that is there", new Reference() {
            @Override void markCorners(int[][] marks, int[] skill) {
                marks[skill[1]][skill[2]] = 0;
                marks[skill[1]][skill[4] + 1] = 0;
                marks[skill[3] + 1][skill[2]] = 0;
                marks[skill[3] + 1][skill[4] + 1] = 0;
                super.markCorners(marks, skill);
            }
        }),
        new Mistake("short-overflows", "@largest-values",
                "keeps the changes in a short, which overflows", Shows.ON_A_LARGE_INPUT, new Reference() {
            @Override void sweepColumns(int[][] marks) {
                super.sweepColumns(marks);
                Stream.of(marks).forEach(row -> Arrays.setAll(row, c -> (short) row[c]));
            }
        }),
        PLAIN_LOOPS);
    // spotless:on

    @Override
    public List<Mistake> graded() {
        return ALL;
    }

    @Override
    public List<Mistake> others() {
        return OtherMistakes.ALL;
    }

    private static final class StandingFrom extends Reference {
        private final int least;

        StandingFrom(int least) {
            this.least = least;
        }

        @Override
        int countStanding(int[][] durability) {
            return (int) Stream.of(durability)
                    .flatMapToInt(IntStream::of)
                    .filter(building -> building >= least)
                    .count();
        }
    }

    private static final class Misreading extends Reference {
        private final UnaryOperator<int[]> reading;

        Misreading(UnaryOperator<int[]> reading) {
            this.reading = reading;
        }

        @Override
        void markCorners(int[][] marks, int[] skill) {
            super.markCorners(marks, reading.apply(skill));
        }
    }

    private static final class CellByCell extends Reference {
        private final Board.Effect effect;

        CellByCell(Board.Effect effect) {
            this.effect = effect;
        }

        @Override
        int[][] durabilityAfter(int[][] board, int[][] skills) {
            return Board.cellByCell(board, skills, effect);
        }
    }
}
