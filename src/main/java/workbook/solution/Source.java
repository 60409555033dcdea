package workbook.solution;

import java.nio.file.Path;
import workbook.input.TextFile;

/** The text of a learner's file. {@code pasted} still has the no-break spaces that {@code text} has made plain. */
record Source(Path file, String text, String pasted) {
    private static final int MOST_MEGABYTES = 1;

    Source(Path file, String text) {
        this(file, text, text);
    }

    static Source read(Path file) {
        String pasted = TextFile.readAsPasted(file, MOST_MEGABYTES);
        return new Source(file, TextFile.plain(pasted), pasted);
    }

    SourceLine line(int line) {
        return line(line, 0);
    }

    /** The line, with the column of the character at {@code offset} of the whole text. */
    SourceLine at(long line, long offset) {
        return line((int) line, (int) offset - text.lastIndexOf('\n', (int) offset - 1));
    }

    private SourceLine line(int line, int column) {
        String code = line == 0 ? "" : text.lines().skip(line - 1).findFirst().orElse("");
        return new SourceLine(new Place(file, line, column), code.replace('\t', ' '));
    }
}
