package workbook.code;

import java.nio.file.Path;

/** A place in a learner's file. Lines and columns count from 1, and are 0 where they are not known. */
public record Place(Path file, int line, int column) {
    /** In the form that terminals and IDEs turn into a link. */
    @Override
    public String toString() {
        return line == 0 ? file.toString() : file + ":" + line;
    }
}
