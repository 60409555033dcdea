package workbook.solution;

import java.util.Locale;

/** How a solver fared. */
public enum Verdict {
    PASSED,
    /** Nothing failed, but nothing ran either. */
    SKIPPED,
    WRONG,
    CRASH,
    TIMEOUT,
    COMPILE_ERROR,
    NO_SOLUTION;

    /** The word that scripts rely on. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
