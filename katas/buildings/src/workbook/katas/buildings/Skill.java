package workbook.katas.buildings;

import static workbook.text.Translations.say;

import java.util.List;
import workbook.text.BadInput;
import workbook.text.Language;

/** One row of {@code skill}: an attack or a heal on a rectangle, borders included. */
record Skill(int type, int top, int left, int bottom, int right, int degree) {
    static final int MOST = 250_000;
    static final int HEAL = 2;
    static final int STRONGEST = 500;
    static final List<String> HEADER = List.of("skill", "degree", "from", "to");
    static final List<String> KOREAN_HEADER = List.of("스킬", "강도", "시작", "끝");

    static Skill of(int[] row) {
        if (row.length != 6) {
            throw new BadInput(say("A skill must have 6 numbers, [type, r1, c1, r2, c2, degree], not %d.", row.length));
        }
        return new Skill(row[0], row[1], row[2], row[3], row[4], row[5]);
    }

    static int typeNamed(String name) {
        return switch (name) {
            case "attack", "공격" -> Reference.ATTACK;
            case "heal", "회복" -> HEAL;
            default -> throw new BadInput(say("Write \"attack\" or \"heal\" in place of \"%s\".", name));
        };
    }

    /** Returns this skill if it is legal on a board of that size. */
    Skill within(int rows, int columns) {
        BadInput.unlessWithin(type, 1, 2, "The type (1 attack, 2 heal)");
        BadInput.unlessWithin(top, 0, rows - 1, "On this board, the first row (r1)");
        BadInput.unlessWithin(left, 0, columns - 1, "On this board, the first column (c1)");
        BadInput.unlessWithin(bottom, 0, rows - 1, "On this board, the last row (r2)");
        BadInput.unlessWithin(right, 0, columns - 1, "On this board, the last column (c2)");
        if (bottom < top || right < left) {
            throw new BadInput(say("The top left corner must come first: r1 <= r2 and c1 <= c2."));
        }
        BadInput.unlessWithin(degree, 1, STRONGEST, "The degree");
        return this;
    }

    int[] row() {
        return new int[] {type, top, left, bottom, right, degree};
    }

    /** As a row under {@link #HEADER}. */
    List<String> cells() {
        return List.of(
                type == HEAL ? "heal" : "attack", Integer.toString(degree), corner(top, left), corner(bottom, right));
    }

    private static String corner(int row, int column) {
        return "(" + row + ", " + column + ")";
    }

    /** In the learner's language. */
    String inWords() {
        return say(
                type == HEAL ? "a heal of %d on %s to %s" : "an attack of %d on %s to %s",
                degree,
                corner(top, left),
                corner(bottom, right));
    }

    /** As an English step has it. */
    @Override
    public String toString() {
        return Language.ENGLISH.during(this::inWords);
    }

    static void checkCount(int count) {
        BadInput.unlessWithin(count, 1, MOST, "The number of skills");
    }
}
