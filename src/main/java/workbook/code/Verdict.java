package workbook.code;

import static workbook.text.Messages.message;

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
    DIFFERS,
    /** With no trusted file, it crashes or gives no answer on an input that may be illegal. */
    SUSPECT,
    /** No fault was found, but the limits are not confirmed, or nobody knows the right answers. */
    AGREES;

    /** Whether a command ends well with it. */
    public boolean isFine() {
        return this == PASSED || this == AGREES;
    }

    /** The word on the screen. In English it is {@link #word}. */
    public String shown() {
        return message("fault.verdict." + this);
    }

    /** The word that scripts rely on. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
