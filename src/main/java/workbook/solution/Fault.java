package workbook.solution;

/** The learner's code gave no result to compare: it did not compile, crashed, or ran out of time. */
public final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Verdict verdict;
    private final String excerpt;
    private final boolean unwritten;

    public Fault(Verdict verdict, String sentence, String excerpt) {
        this(verdict, sentence, excerpt, false);
    }

    Fault(Verdict verdict, String sentence, String excerpt, boolean unwritten) {
        super(sentence);
        this.unwritten = unwritten;
        this.verdict = verdict;
        this.excerpt = excerpt;
    }

    public Verdict verdict() {
        return verdict;
    }

    public String sentence() {
        return String.valueOf(getMessage());
    }

    /** Whether the method is still as the starter has it. */
    public boolean isUnwritten() {
        return unwritten;
    }

    /** The lines of their file that it concerns, laid out; empty where that cannot be told. */
    public String excerpt() {
        return excerpt;
    }
}
