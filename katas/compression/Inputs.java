import workbook.dice.Dice;

class Inputs {
    static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";

    /** Random letters hardly ever repeat, so the text is made of runs, and is cut off at its length. */
    Object[] make(Dice dice) {
        int length = dice.length(1, 1_000);
        String letters = LETTERS.substring(0, dice.pick(2, 3, 26));
        StringBuilder s = new StringBuilder();
        while (s.length() < length) {
            String piece = dice.text(dice.number(1, dice.flip() ? length : 3), letters);
            s.append(piece.repeat(dice.number(1, dice.flip() ? length : 3)));
        }
        return new Object[] {s.substring(0, length)};
    }

    void check(String s) {
        if (!s.matches("[a-z]{1,1000}")) {
            throw new IllegalArgumentException("The text must have 1 to 1,000 letters from a to z, and nothing else.");
        }
    }
}
