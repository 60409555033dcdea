package workbook.katas.pillars;

import static workbook.text.Translations.say;

import workbook.text.BadInput;

/** Checks the numbers of an input. This runs for every command, so a number's name is translated only for an error. */
final class Ranges {
    private Ranges() {}

    /** {@code name} is in English, and {@code holes} fill it. */
    static void require(int value, int min, int max, String name, Object... holes) {
        if (value < min || value > max) {
            BadInput.unlessWithin(value, min, max, say(name, holes));
        }
    }
}
