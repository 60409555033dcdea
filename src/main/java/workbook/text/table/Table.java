package workbook.text.table;

import java.util.List;

/** A table as a file has it. Its cells are still text. */
record Table(Line headings, List<Line> rows, boolean isHtml) {
    Table(Line headings, List<Line> rows) {
        this(headings, rows, false);
    }

    /** The cells of one row, and the number of the line on which it starts. */
    record Line(int number, List<String> cells) {}
}
