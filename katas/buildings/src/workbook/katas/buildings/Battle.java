package workbook.katas.buildings;

import static workbook.kata.parts.Family.between;
import static workbook.kata.parts.Family.oftenAnEnd;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntSupplier;
import workbook.picture.Span;

/** Makes up skills for a board of one size, and then a board for the skills. */
record Battle(Random random, int rows, int columns) {

    /** Degrees and durabilities that take no notice of each other. */
    Object[] byChance(int count, int mostDegree) {
        int[][] board = new int[rows][columns];
        for (int[] row : board) {
            Arrays.setAll(row, c -> between(random, 1, 2 * mostDegree));
        }
        return new Object[] {board, skills(count, mostDegree)};
    }

    Object[] close(int count, int mostDegree) {
        return endingAt(() -> random.nextInt(2), skills(count, mostDegree));
    }

    /** Two such attacks bring the sturdiest building to the brink. */
    Object[] strongest(int count) {
        int[][] skills = skills(count, 1);
        for (int[] skill : skills) {
            skill[5] = Skill.STRONGEST - random.nextInt(2);
        }
        return endingAt(() -> random.nextInt(2), skills);
    }

    /** All but a few skills are undone by a later one, so that even very many leave the buildings on the brink. */
    Object[] undone(int count, IntSupplier end) {
        int[][] skills = skills(count, Skill.STRONGEST);
        int pairs = (count - 1) / 2;
        for (int i = 0; i < pairs; i++) {
            skills[pairs + i] = skills[i].clone();
            skills[pairs + i][0] = 3 - skills[i][0];
        }
        skills[count - 1] = whole(Reference.ATTACK, between(random, 1, Skill.STRONGEST));
        return endingAt(end, skills);
    }

    /** Attacks on the whole board, and then one heal fewer. */
    Object[] seesaw(int count, int degree, int end) {
        int[][] skills = new int[count][];
        Arrays.setAll(skills, i -> whole(i <= count / 2 ? Reference.ATTACK : Skill.HEAL, degree));
        return endingAt(() -> end, skills);
    }

    /** Each column takes fewer of the skills than the one on its left, so some total overflows any type too small. */
    Object[] piled(int count, int type) {
        int[][] skills = new int[count][];
        for (int i = 0; i < count; i++) {
            int right = Math.min(columns - 1, (int) (3 * Math.log((double) count / (i + 1))));
            skills[i] = new int[] {type, 0, 0, rows - 1, right, Skill.STRONGEST};
        }
        return endingAt(() -> 1, skills);
    }

    /**
     * The answer is only a count, which hides most errors. So wherever the limits allow, each building ends on the
     * brink, at 0 or 1, where the least error changes the count. With every end alike, errors cannot cancel out.
     */
    private Object[] endingAt(IntSupplier end, int[][] skills) {
        int[][] ends = new int[rows][columns];
        for (int[] row : ends) {
            Arrays.setAll(row, c -> end.getAsInt());
        }
        return new Object[] {Board.endingAt(ends, skills), skills};
    }

    private int[][] skills(int count, int mostDegree) {
        int[][] skills = new int[count][];
        Arrays.setAll(skills, i -> skill(mostDegree));
        return skills;
    }

    /** Mostly attacks, since only an attacked building can fall. */
    private int[] skill(int mostDegree) {
        Span down = span(rows);
        Span across = span(columns);
        int type = random.nextInt(5) < 3 ? Reference.ATTACK : Skill.HEAL;
        int degree = oftenAnEnd(random, 1, mostDegree);
        return new int[] {type, down.first(), across.first(), down.last(), across.last(), degree};
    }

    private Span span(int length) {
        int one = oftenAnEnd(random, 0, length - 1);
        int other = oftenAnEnd(random, 0, length - 1);
        return new Span(Math.min(one, other), Math.max(one, other));
    }

    private int[] whole(int type, int degree) {
        return new int[] {type, 0, 0, rows - 1, columns - 1, degree};
    }
}
