package workbook.code;

import java.util.Locale;

/** How a solver fared. */
public enum Verdict {
    PASSED,
    /** Nothing failed, but nothing ran either. */
    SKIPPED,
    WRONG,
    CRASH,
    /** No answer on a small input. */
    TIMEOUT,
    /** None in time on a large one. */
    SLOW,
    COMPILE_ERROR,
    NO_SOLUTION,
    /** A file that cannot be read, in a command that goes on without it. */
    BAD_INPUT,
    /** It does not answer as a trusted file does, on an input that was guessed and may be illegal. */
    DIFFERS;

    /** The word that scripts rely on. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
