package workbook.solution;

import java.nio.file.Path;
import workbook.input.TextFile;

/** The text of a learner's file. */
record Source(Path file, String text) {
    private static final int MOST_MEGABYTES = 1;

    static Source read(Path file) {
        return new Source(file, TextFile.read(file, MOST_MEGABYTES));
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
