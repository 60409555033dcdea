package workbook.code;

/** Why some code gave no result. Its sentences are in {@code fault.properties}, with holes for a {@link Fault}'s details. */
public enum Reason {
    DOES_NOT_COMPILE(Verdict.COMPILE_ERROR),
    HELPER_OUTSIDE(Verdict.COMPILE_ERROR),
    CANNOT_MERGE(Verdict.COMPILE_ERROR),
    COMPILER_GAVE_UP(Verdict.COMPILE_ERROR),
    NO_CLASS(Verdict.COMPILE_ERROR),
    OTHER_LANGUAGE(Verdict.COMPILE_ERROR),
    LACKS_THE_METHOD(Verdict.NO_SOLUTION),
    FITS_NO_KATA(Verdict.NO_SOLUTION),
    SOLVES_ANOTHER_PUZZLE(Verdict.NO_SOLUTION),
    COMMENTED_OUT(Verdict.NO_SOLUTION),
    READS_STANDARD_INPUT(Verdict.NO_SOLUTION),
    SEVERAL_METHODS(Verdict.NO_SOLUTION),
    SEVERAL_CLASSES(Verdict.NO_SOLUTION),
    CLASS_REFUSED(Verdict.NO_SOLUTION),
    UNWRITTEN(Verdict.CRASH),
    NEEDED_BY_SCENARIO(Verdict.CRASH),
    /** The details are the name of the exception, the start of its message after a colon, its whole message, and its classes. */
    THREW(Verdict.CRASH),
    UNFIT_RESULT(Verdict.CRASH),
    NO_CONSTRUCTOR(Verdict.CRASH),
    READ_INPUT(Verdict.CRASH),
    RECURSED_TOO_DEEP(Verdict.CRASH),
    OUT_OF_MEMORY(Verdict.CRASH),
    EXITED(Verdict.CRASH),
    TIMED_OUT(Verdict.TIMEOUT),
    TIMED_OUT_PRINTING(Verdict.TIMEOUT),
    OUT_OF_STEPS(Verdict.TIMEOUT),
    UNREADABLE(Verdict.BAD_INPUT);

    final Verdict verdict;

    Reason(Verdict verdict) {
        this.verdict = verdict;
    }

    /** Whether the child JVM has to be replaced afterwards. */
    public boolean spoilsTheJvm() {
        return this == OUT_OF_MEMORY || this == EXITED || this == TIMED_OUT || this == TIMED_OUT_PRINTING;
    }
}
