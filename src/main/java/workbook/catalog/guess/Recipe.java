package workbook.catalog.guess;

import workbook.text.Literal;

/** A Java expression that makes a value with the dice, and the same in words for the screen. */
record Recipe(String code, String words) {
    /** A Java string literal. */
    static String quoted(String text) {
        return Literal.of(text).replace("\r", "\\r").replace("\t", "\\t");
    }

    static String number(long value) {
        return value + (value == (int) value ? "" : "L");
    }
}
