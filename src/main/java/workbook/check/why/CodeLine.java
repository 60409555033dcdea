package workbook.check.why;

import workbook.code.trace.Site;

/** A line of a solution, by the index of its source and its number. */
record CodeLine(int file, int number) {
    static CodeLine of(Site site) {
        return new CodeLine(site.file(), site.line());
    }
}
