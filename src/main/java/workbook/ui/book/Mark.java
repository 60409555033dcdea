package workbook.ui.book;

import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Stream;

/** How an example went. A rule or a chapter gets the first mark, in this order, that any of its examples has. */
enum Mark {
    /** The code breaks a rule. */
    FAILED("✗"),
    /** A file or a scenario has an error, so it says nothing about the rules. */
    BROKEN("⚠"),
    /** A method is not written yet, or the example did not run. */
    WAITING("○"),
    PASSED("✓"),
    /** The kata is not started. */
    IDLE("–");

    final String sign;

    /** The class in the style sheet. */
    final String style = name().toLowerCase(Locale.ROOT);

    Mark(String sign) {
        this.sign = sign;
    }

    static Mark of(Stream<Mark> marks) {
        return marks.min(Comparator.naturalOrder()).orElse(WAITING);
    }

    boolean needsWork() {
        return this == FAILED || this == BROKEN;
    }
}
