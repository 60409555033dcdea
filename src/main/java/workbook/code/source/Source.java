package workbook.code.source;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import workbook.code.Place;
import workbook.code.SourceLine;
import workbook.code.source.JavaFile.Range;
import workbook.text.TextFile;

/** The text of a learner's file. {@code pasted} still has the no-break spaces that {@code text} has made plain. */
public record Source(Path file, String text, String pasted) {
    private static final int MOST_MEGABYTES = 1;

    /** Puts new text in the place of a range. An empty range inserts. */
    public record Edit(Range range, String text) {
        public static Edit insert(int offset, String text) {
            return new Edit(new Range(offset, offset), text);
        }
    }

    public Source(Path file, String text) {
        this(file, text, text);
    }

    public static Source read(Path file) {
        String pasted = TextFile.readAsPasted(file, MOST_MEGABYTES);
        return new Source(file, TextFile.plain(pasted), pasted);
    }

    /** The file's name, as a stack trace has it. */
    public String name() {
        return String.valueOf(file.getFileName());
    }

    public String text(Range range) {
        return text.substring(range.start(), range.end());
    }

    /** The edits must not overlap. Those at one place are made in the order given. */
    public Source with(List<Edit> edits) {
        StringBuilder edited = new StringBuilder();
        int copied = 0;
        for (Edit edit : edits.stream()
                .sorted(Comparator.comparingInt(each -> each.range().start()))
                .toList()) {
            edited.append(text, copied, edit.range().start()).append(edit.text());
            copied = edit.range().end();
        }
        return new Source(file, edited.append(text, copied, text.length()).toString());
    }

    /** The number of the line that holds the character at {@code offset}. */
    public int lineAt(int offset) {
        return 1
                + (int) text.chars()
                        .limit(offset)
                        .filter(letter -> letter == '\n')
                        .count();
    }

    /** The name that stack traces have for this source. From Java 21 on, it may have to be a class's name too. */
    public String compiledName() {
        return name().matches("[\\p{L}_][\\p{L}\\d_]*\\.java")
                ? name()
                : "File" + Integer.toHexString(name().hashCode()) + ".java";
    }

    public SourceLine line(int line) {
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

    /** The line of this character. A text that was not found has the offset -1, which gives the first line. */
    public Place placeAt(int offset) {
        return new Place(file, lineAt(Math.max(0, offset)), 0);
    }
}
