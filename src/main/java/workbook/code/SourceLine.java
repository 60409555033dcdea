package workbook.code;

import workbook.text.TextWidth;

/** One line of a learner's file, and the place in it that a message is about. */
public record SourceLine(Place place, String code) {
    private static final int WIDTH = 68;

    String quoted() {
        return gutter() + TextWidth.cut(code.strip(), WIDTH);
    }

    /** The line, and under it a caret at the place's column. */
    String withCaret() {
        int column = Math.min(code.length(), place.column() - 1);
        int indent = code.length() - code.stripLeading().length();
        int start = Math.max(Math.min(indent, column), column - WIDTH * 3 / 4);
        String shown = code.substring(start, Math.min(code.length(), start + WIDTH));
        int caret = TextWidth.of(code.substring(start, column));
        return gutter() + shown + "\n" + " ".repeat(gutter().length() - 2) + "| " + " ".repeat(caret) + "^";
    }

    private String gutter() {
        return "  " + place.line() + " | ";
    }
}
