package workbook.code;

/** Why a learner's code gave no result. Each reason has its whole sentence, with holes for a {@link Fault}'s details. */
public enum Reason {
    // spotless:off
    DOES_NOT_COMPILE(Verdict.COMPILE_ERROR, "Your file does not compile."),
    HELPER_OUTSIDE(Verdict.COMPILE_ERROR,
            "Your file needs %1$s.java. Outside the practice folder a file is compiled alone, as on the judge."
                    + " Copy the class %1$s into your file, or put both files in the kata's practice folder.",
            "needs %1$s.java, but is compiled alone"),
    CANNOT_MERGE(Verdict.COMPILE_ERROR,
            "Your files compile, but not as one file, in which all classes share their imports."
                    + " Find this line in your files, and write the class's name with its package there."),
    COMPILER_GAVE_UP(Verdict.COMPILE_ERROR,
            "The compiler could not finish %s. Split its longest or most deeply nested expression.",
            "The compiler could not finish %s"),
    NO_CLASS(Verdict.COMPILE_ERROR,
            "%s has no class. Put the method inside class Solution { ... }",
            "has no class"),
    OTHER_LANGUAGE(Verdict.COMPILE_ERROR,
            "%s is %s. Only Java is checked, so name a Java file.",
            "is %2$s, and only Java is checked"),

    LACKS_THE_METHOD(Verdict.NO_SOLUTION,
            "%s lacks the judge's method. Add it, or check that the file solves this puzzle.",
            "lacks the judge's method"),
    FITS_NO_KATA(Verdict.NO_SOLUTION,
            "%s has no method with the types of the judge's. Declare it as for your kata:",
            "has no method with the types of the judge's"),
    SOLVES_ANOTHER_PUZZLE(Verdict.NO_SOLUTION,
            "%1$s has the types of the kata %2$s, but its answers seem to be those of another puzzle."
                    + " To check it as that kata, add --kata %2$s",
            "seems to solve another puzzle"),
    COMMENTED_OUT(Verdict.NO_SOLUTION,
            "In %s, the method solution is commented out. Remove the comment marks around it.",
            "the code is commented out"),
    SEVERAL_METHODS(Verdict.NO_SOLUTION,
            "%s has several methods that could be the solution. Add one of these lines to the command:",
            "has several possible methods"),
    SEVERAL_CLASSES(Verdict.NO_SOLUTION,
            "%s has the judge's method in several classes. Name just one of them Solution.",
            "has the judge's method in several classes"),
    CLASS_REFUSED(Verdict.NO_SOLUTION,
            "Java will not load the class %s. Change or remove the package line.",
            "Java will not load the class %s"),

    UNWRITTEN(Verdict.CRASH, "Next, write %s."),
    /** The details are the method, and the file that lacks it. */
    NEEDED_BY_SCENARIO(Verdict.CRASH,
            "Your own scenario needs %s, and %s has no such method. Add the method, or change the scenario."),
    /** The details are the name of the exception, the start of its message after a colon, and its whole message. */
    THREW(Verdict.CRASH, "Your code threw %s%s"),
    UNFIT_RESULT(Verdict.CRASH, "Your code returned %s."),
    NO_CONSTRUCTOR(Verdict.CRASH, "Your class cannot be created. Give it a constructor without parameters."),
    READ_INPUT(Verdict.CRASH, "Your code read standard input. All the input is in the method's parameters."),
    RECURSED_TOO_DEEP(Verdict.CRASH,
            "Your code recursed too deep (StackOverflowError). Check when the recursion stops."),
    OUT_OF_MEMORY(Verdict.CRASH,
            "Your code ran out of memory. The limit of %s MB is ours, not the judge's.\n"
                    + "Look for a huge array, or a list that grows without end."),
    EXITED(Verdict.CRASH, "Your code ended the program, as System.exit does. Return the answer instead."),

    TIMED_OUT(Verdict.TIMEOUT,
            "Your code timed out: no answer in %s s.\nLook for an endless loop, or for work that is done over and over."),
    TIMED_OUT_PRINTING(Verdict.TIMEOUT,
            "Your code timed out: no answer in %s s, and it kept printing.\n"
                    + "Look for an endless loop, or for work that is done over and over."),

    OUT_OF_STEPS(Verdict.TIMEOUT,
            "Your code gave no answer in %s.\nLook for an endless loop, or for work that is done over and over."),
    /** The details are the sentence and its short form. */
    OTHER(Verdict.BAD_INPUT, "%1$s", "%2$s");
    // spotless:on

    final Verdict verdict;
    final String sentence;
    /** The short form, for a row of a table that names the file already. */
    final String brief;

    Reason(Verdict verdict, String sentence) {
        this(verdict, sentence, sentence);
    }

    Reason(Verdict verdict, String sentence, String brief) {
        this.verdict = verdict;
        this.sentence = sentence;
        this.brief = brief;
    }
}
