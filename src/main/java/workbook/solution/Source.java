package workbook.solution;

import java.nio.file.Path;
import workbook.contract.Literal;
import workbook.input.TextFile;

/** A learner's file, and the lines of it that messages quote. */
record Source(Path file, String text) {
    private static final int MOST_MEGABYTES = 1;
    private static final int WIDTH = 68;

    static Source read(Path file) {
        return new Source(file, TextFile.read(file, MOST_MEGABYTES));
    }

    /** In the form that terminals and IDEs turn into a link. */
    String place(long line) {
        return file + ":" + line;
    }

    String quote(long line) {
        return gutter(line) + Literal.cut(code(line).strip(), WIDTH);
    }

    /** The line, and a caret under the character at {@code offset} of the whole text. */
    String point(long line, int offset) {
        String code = code(line);
        int column = Math.min(code.length(), offset - (text.lastIndexOf('\n', offset - 1) + 1));
        int indent = code.length() - code.stripLeading().length();
        int start = Math.max(Math.min(indent, column), column - WIDTH * 3 / 4);
        String shown = code.substring(start, Math.min(code.length(), start + WIDTH));
        int caret = code.substring(start, column)
                .codePoints()
                .map(Source::cellsWide)
                .sum();
        return gutter(line) + shown + "\n" + " ".repeat(gutter(line).length() - 2) + "| " + " ".repeat(caret) + "^";
    }

    private String code(long line) {
        return text.lines().skip(line - 1).findFirst().orElse("").replace('\t', ' ');
    }

    private static String gutter(long line) {
        return "  " + line + " | ";
    }

    /** A terminal gives Korean, Chinese and Japanese characters two cells. */
    private static int cellsWide(int character) {
        return switch (Character.UnicodeScript.of(character)) {
            case HANGUL, HAN, HIRAGANA, KATAKANA -> 2;
            default -> 1;
        };
    }
}
